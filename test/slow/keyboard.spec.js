import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '../support/fixtures.js';
import { data, needsData, tempFolder } from '../support/kinword.js';
import { settled } from '../support/tour.js';

test('a new user studies Germanic languages by keyboard alone', async ({ start }) => {
  test.skip(Boolean(needsData.skip));
  const { page, choose, call } = await start({ theme: 'dark' });
  const folder = tempFolder();
  const press = (key) => page.keyboard.press(key).then(() => settled(page));
  async function command(text) {
    await press('ControlOrMeta+k');
    await page.keyboard.type(text);
    await press('Enter');
  }
  /** Tabs to a button, as someone would who knows no shortcut, and presses it. */
  async function reach(name) {
    const focused = page.getByRole('button', { name }).and(page.locator(':focus'));
    for (let tabs = 0; !(await focused.count()); tabs++) {
      expect(tabs, `${name} is within reach`).toBeLessThan(90);
      await page.keyboard.press('Tab');
    }
    await press('Enter');
  }

  await choose(path.join(folder, 'Germanic.kinword'));
  await reach(/^New project/);
  await choose(data('wordlists/gold/GER.csv'));
  await press('ControlOrMeta+i');
  await reach(/^Import$/);
  await choose(...['de', 'nl', 'sv'].map((tag) => data(`corpora/europarl-sample/${tag}_sents.txt`)));
  await press('ControlOrMeta+Shift+I');
  await reach(/^Import$/);

  await command('go proposals');
  await press('f');
  // The word list is coded already, so the search is in the corpus.
  await press('ArrowDown');
  await reach(/^Find$/);
  await press('a');
  await press('Shift+A');
  await reach(/^Accept [\d,]+ proposals/);

  await command('go intelligibility');
  await press('ControlOrMeta+Enter');
  await expect(page.getByRole('button', { name: /listeners: 0\.\d/ })).toHaveCount(12);
  await reach(/listeners: 0\.\d/);
  await press('ArrowDown');
  await press('f');
  expect(await call('pairs.list', { cases: true })).toHaveLength(1);

  await command('go reports');
  await choose(path.join(folder, 'report.pdf'));
  await reach('Export…');
  expect(fs.readFileSync(path.join(folder, 'report.pdf'), 'latin1')).toMatch(/^%PDF/);
});
