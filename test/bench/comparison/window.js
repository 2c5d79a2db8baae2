// The Comparison screen on Polynesian: each tab's first showing, and how soon a verdict shows in the figures.
import { median } from '#core/stats/basic.ts';
import { settled } from '../../support/tour.js';
import { launch } from '../../support/window.js';
import { timeSteps } from '../window-steps.js';
import { importing } from './commands.js';

/** In the page: the seconds from the next key until the text of an element has changed and is drawn. */
function untilChanged(selector) {
  const text = () => document.querySelector(selector).textContent;
  const before = text();
  window.changed = new Promise((resolve, reject) => {
    let start;
    document.addEventListener('keydown', () => (start = performance.now()), { capture: true, once: true });
    new MutationObserver((_, observer) => {
      if (text() === before) return;
      observer.disconnect();
      requestAnimationFrame(() => resolve((performance.now() - start) / 1000));
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    setTimeout(reject, 20_000, new Error(`${selector} never changed`));
  });
}

export async function screen(bench) {
  const { project, home } = await importing('walworthpolynesian.zip');
  const window = await launch({ project, home });
  const { page } = window;
  const press = (key) => page.keyboard.press(key).then(() => settled(page));
  try {
    await settled(page);
    await timeSteps(bench, window, 'Polynesian', { Patterns: () => window.go('Comparison') });
    const [, ...tabs] = await page.getByRole('tablist', { name: 'View' }).getByRole('tab').all();
    for (const tab of tabs)
      await timeSteps(bench, window, 'Polynesian', { [await tab.innerText()]: () => tab.click() });
    // The queue's row leaves at once, so what is timed is its total, which the engine must count again.
    for (const [verdict, tab, opening, key, selector] of [
      ['Naming a pattern', '1', ['ArrowDown', 'n'], 'Enter', '[aria-label=Patterns]'],
      ['Splitting off a site', '1', ['ArrowDown', 'ArrowDown'], 'o', '[aria-label=Patterns]'],
      ['Keeping an irregular word', '2', [], 'k', '[data-total]'],
      ['Marking a loan', '2', [], 'b', '[data-total]'],
      ['Moving a word to its own set', '2', [], 'n', '[data-total]'],
    ]) {
      await press(tab);
      const times = [];
      while (times.length < 5) {
        for (const own of opening) await press(own);
        await page.evaluate(untilChanged, selector);
        await press(key);
        times.push(await page.evaluate(() => window.changed));
      }
      bench.report(`${verdict}, Polynesian, window`, { seconds: median(times), slowest: Math.max(...times) });
    }
  } finally {
    await window.close();
  }
}
