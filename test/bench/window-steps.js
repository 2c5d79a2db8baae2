import path from 'node:path';
import { settled } from '../support/tour.js';
import { timed } from './measure.js';

/** Times each step until the page comes to rest, with the window's longest stall meanwhile. */
export async function timeSteps(bench, window, label, steps) {
  const { page } = window;
  await page.evaluate(() =>
    new PerformanceObserver(
      (tasks) => (window.stall = Math.max(window.stall, ...tasks.getEntries().map(({ duration }) => duration))),
    ).observe({ type: 'longtask' }),
  );
  for (const [step, work] of Object.entries(steps)) {
    await page.evaluate(() => (window.stall = 0));
    const { seconds, megabytes } = await timed(() => work().then(() => settled(page)), window.app.process().pid);
    const [problem] = [...window.errors, ...(await page.getByRole('alert').allInnerTexts())];
    if (problem) throw new Error(`${step}: ${problem}`);
    if (bench.pictures) await page.screenshot({ path: path.join(bench.pictures, `${label} ${step}.png`) });
    bench.report(`${step}, ${label}, window`, {
      seconds,
      megabytes,
      longestStall: (await page.evaluate(() => window.stall)) / 1000,
    });
  }
}
