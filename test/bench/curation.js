import path from 'node:path';
import { median } from '../../core/stats/basic.ts';
import { tempFile } from '../support/kinword.js';
import mapping from './curation/mapping.js';
import { wordList } from './inputs.js';
import { memoryOf, timed, timedCommandLine } from './measure.js';
import { timeToShow } from './start.js';

/** In the page: the seconds from typing a search, or from Enter on an edited cell, until the table shows it. */
async function timeInPage({ action, text }) {
  const grid = document.querySelector('[role=grid]');
  const press = (target) =>
    target.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, cancelable: true }));
  const forms = () => [...grid.querySelectorAll('[role=gridcell]:nth-child(2) span')].map((cell) => cell.textContent);
  const done = () =>
    action === 'edit'
      ? forms().includes(text)
      : forms().filter((form) => form.includes(text)).length > forms().length / 2;
  if (action === 'edit') {
    grid.focus();
    press(grid);
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  const field = document.querySelector(action === 'edit' ? '[role=grid] textarea' : 'input[type=search]');
  const shown = new Promise((resolve) =>
    new MutationObserver((_, observer) => done() && resolve(observer.disconnect())).observe(grid, {
      subtree: true,
      childList: true,
      characterData: true,
    }),
  );
  const start = performance.now();
  field.value = text;
  field.dispatchEvent(new Event('input', { bubbles: true }));
  if (action === 'edit') press(field);
  await Promise.race([
    shown,
    new Promise((_, reject) => setTimeout(reject, 10_000, new Error(`"${text}" never showed`))),
  ]);
  await new Promise(requestAnimationFrame);
  return (performance.now() - start) / 1000;
}

async function interact(bench, page, label) {
  const texts = {
    search: ['pa', 'kil', 'mune', 'so', 'bat', 'ligo', 'ru', 'dem', 'havi'],
    edit: Array.from({ length: 15 }, (_, i) => `havi ${label} ${i}`),
  };
  for (const [action, list] of Object.entries(texts)) {
    const times = [];
    for (const text of list) {
      times.push(await page.evaluate(timeInPage, { action, text }));
      await page.waitForTimeout(250);
    }
    bench.report(`${action}, ${label}`, { seconds: median(times), slowest: Math.max(...times) });
  }
}

export default async function (bench) {
  await mapping(bench);
  for (const concepts of [200, 2000]) {
    const size = `${concepts * 100} words`;
    const kinword = timedCommandLine();
    await kinword('new', 'p.kinword');
    bench.report(
      `import, ${size}`,
      await kinword('import', 'lexicon', 'p.kinword', tempFile('list.tsv', wordList(100, concepts))),
    );
    for (const command of ['undo', 'redo'])
      bench.report(`${command} of that import`, await kinword(command, 'p.kinword'));
    await kinword('copy', 'p.kinword', 'other.kinword');
    await kinword('add', 'other.kinword', 'language', 'ro');
    bench.report(`merge, ${size}`, await kinword('merge', 'p.kinword', 'other.kinword'));

    const { window, seconds } = await timeToShow(
      { project: path.join(kinword.cwd, 'p.kinword'), home: kinword.home },
      '[role=gridcell] .form',
    );
    const { page, app } = window;
    bench.report(`start to a usable table, ${size}`, { seconds, megabytes: memoryOf(app.process().pid) });
    await page.waitForTimeout(3000);
    await interact(bench, page, size);

    await window.choose(tempFile('more.tsv', wordList(100, 2000, 2).replaceAll('Variety', 'Dialect')));
    await page.evaluate(async () => {
      const [{ handle }] = await window.kinword.pick({ mode: 'file', title: '' });
      const { promise, resolve } = Promise.withResolvers();
      window.kinword.listen(({ message }) => message === 'Writing to the project' && resolve());
      window.importing = window.kinword.call('lexicon.import', { files: [handle] }, 'import');
      await promise;
    });
    await interact(bench, page, `${size}, while an import writes`);
    await page.evaluate(() => (window.kinword.cancel('import'), window.importing));

    for (const [screen, selector] of [
      ['Concepts', '[aria-busy=false] .sounds'],
      ['Sets', '.sounds'],
      ['Review', 'aside kbd'],
      ['Sounds', '[aria-label=Correspondences] [role=gridcell]'],
    ])
      bench.report(
        `${screen} screen, ${size}`,
        await timed(() => window.go(screen).then(() => page.locator(selector).first().waitFor()), app.process().pid),
      );
    await window.close();
  }
}
