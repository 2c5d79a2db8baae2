import { violations } from '../support/axe.js';
import { expect, test } from '@playwright/test';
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
