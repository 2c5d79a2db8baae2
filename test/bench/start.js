import path from 'node:path';
import { median } from '../../core/stats/basic.ts';
import { launch } from '../support/window.js';
import { timedCommandLine } from './measure.js';

export async function medianOf(times, measure) {
  const seconds = [];
  while (seconds.length < times) seconds.push(await measure());
  return { seconds: median(seconds) };
}

/** From launching Electron until the window shows some element. It includes Playwright's attaching to the app. */
export async function timeToShow(options, selector) {
  const started = Date.now();
  const window = await launch(options);
  const shown = await window.page.evaluate(async (wanted) => {
    while (!document.querySelector(wanted)) await new Promise(requestAnimationFrame);
    return Date.now();
  }, selector);
  return { window, seconds: (shown - started) / 1000 };
}

export default async function (bench) {
  const kinword = timedCommandLine();
  bench.report('new --sample', await kinword('new', 'sample.kinword', '--sample'));
  for (const command of [
    ['--version'],
    ['info', 'sample.kinword'],
    ['judge', 'sample.kinword', 'ro:apă', 'it:acqua', 'accept'],
  ])
    bench.report(command[0], await medianOf(7, async () => (await kinword(...command)).seconds));
  for (const [name, project, selector] of [
    ['welcome screen', undefined, 'main button'],
    ['sample’s word table', path.join(kinword.cwd, 'sample.kinword'), '[role=gridcell] .form'],
  ])
    bench.report(
      `start to the ${name}`,
      await medianOf(5, async () => {
        const { window, seconds } = await timeToShow({ project, home: kinword.home }, selector);
        await window.close();
        return seconds;
      }),
    );
}
