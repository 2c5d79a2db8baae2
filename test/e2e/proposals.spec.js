import { violations } from '../support/axe.js';
import { expect, test } from '@playwright/test';
import { compoundList } from '../support/compounds.js';
import { asTable, inventedFamily } from '../support/families.js';
import { startEngine, tempFile } from '../support/kinword.js';
import { launch } from '../support/window.js';

test('proposals are found, judged by keyboard, accepted in bulk and undone', async () => {
  const engine = await startEngine();
  await engine.close();
  const { page, go, call, choose, errors, close } = await launch({ project: engine.file, home: engine.home });
  const slow = { timeout: 30_000 };
  const count = async (status) => (await call('proposals.queue', { status, limit: 0 })).total;
  await go('Proposals');
  await expect(page.getByText('Nothing to search yet')).toBeVisible();

  await choose(
    tempFile(
      'family.tsv',
      asTable(inventedFamily(), ({ concept }) => concept.length === 2),
    ),
  );
  await page.getByRole('button', { name: 'Import a lexicon…' }).click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Import/ })
    .click(slow);
  await expect(page.getByRole('dialog')).toBeHidden(slow);
  await go('Proposals');
  await expect(page.getByText('No proposals are waiting')).toBeVisible(slow);
  await page.keyboard.press('f');
  await page.getByRole('button', { name: 'Find', exact: true }).click();
  const panel = page.getByRole('complementary', { name: 'The proposal' });
  await expect(panel).toContainText('likely to belong', slow);
  expect(await violations(page)).toEqual([]);

  // Keys pressed faster than the queue reloads still fall on different proposals.
  const waiting = await count('pending');
  for (const key of 'aasr') await page.keyboard.press(key);
  await expect(page.getByText('Ranking learned from 3 verdicts')).toBeVisible();
  expect([await count('accepted'), await count('rejected')]).toEqual([2, 1]);

  await page.keyboard.press('Shift+A');
  await page.getByRole('slider').fill('0');
  await page.getByRole('button', { name: `Accept ${waiting - 3} proposals` }).click();
  await expect(page.getByText('No proposals are waiting')).toBeVisible(slow);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByText(`${waiting - 3} rows`)).toBeVisible();

  await page.getByRole('tab', { name: 'Accuracy' }).click();
  await expect(page.getByRole('row', { name: /^Detection/ })).toContainText(/0\.9\d\d|1\.000/, slow);
  await page.getByRole('tab', { name: 'Audit' }).click();
  await expect(page.getByText(/contradict/)).toBeVisible(slow);
  expect(errors).toEqual([]);
  await close();
});

test('boundaries, cognates across concepts and word families are found and reviewed', async () => {
  const engine = await startEngine();
  await engine.call('lexicon.import', { files: [tempFile('words.tsv', compoundList({ marked: ['Ava'] }))] });
  await engine.close();
  const { page, go, errors, close } = await launch({ project: engine.file, home: engine.home });
  const slow = { timeout: 30_000 };
  const panel = page.getByRole('complementary', { name: 'The proposal' });
  const find = async (source, ...options) => {
    await page
      .getByRole('button', { name: /^Find cognates/ })
      .first()
      .click();
    await page.getByRole('dialog').getByLabel('Search', { exact: true }).selectOption({ label: source });
    for (const option of options) await page.getByLabel(option).check();
    await page.getByRole('button', { name: 'Find', exact: true }).click();
  };
  await go('Proposals');
  await find('Each word, for morpheme boundaries');
  await expect(panel).toContainText('One part is a word of the language by itself.', slow);
  await expect(page.getByRole('row', { name: /miro \+ lungo/ })).toBeVisible();
  for (const key of 'aaaaaa') await page.keyboard.press(key);
  await expect(page.getByText('No proposals are waiting')).toBeVisible(slow);

  await find('Each language, for word families');
  await page.getByRole('row', { name: /lungo.*mirolungo/ }).click(slow);
  await expect(panel).toContainText(/water.*tear/s);
  await find('The word list', /Partial cognates/, /across concepts/);
  await page.getByRole('row', { name: /across water, tear/ }).click(slow);
  await expect(panel).toContainText('In 4 languages, one form stands for two of these meanings.');
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press('a');
  await go('Sets');
  await expect(page.getByText('8 words in 4 languages')).toBeVisible(slow);
  expect(errors).toEqual([]);
  await close();
});
