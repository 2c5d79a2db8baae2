import { expect, test } from '@playwright/test';
import { violations } from '../support/axe.js';
import { startEngine, tempFile } from '../support/kinword.js';
import { launch } from '../support/window.js';

const ROWS = [
  'DOCULECT|CONCEPT|TOKENS|COGID',
  'Ava|finger|pʰ r @ s t|1',
  'Bera|finger|pʰ ə r s t i|1',
  'Ava|two|p a+ Q|2',
  'Bera|two|p a|2',
];

test('segments are fixed, an affix is trimmed and metathesis is marked, and the correspondences follow', async () => {
  const engine = await startEngine();
  await engine.call('lexicon.import', { files: [tempFile('words.tsv', ROWS.join('\n').replaceAll('|', '\t'))] });
  await engine.close();
  const { page, go, errors, close } = await launch({ project: engine.file, home: engine.home });
  const slow = { timeout: 30_000 };
  const rowsOf = (name) => page.getByRole('grid', { name }).getByRole('row');

  await go('Sounds');
  await page.getByRole('tab', { name: 'Faulty segments (3)' }).click(slow);
  await expect(page.getByLabel('Replace @ with')).toHaveValue('ə');
  expect(await violations(page)).toEqual([]);
  await page.getByRole('button', { name: 'Replace in 1 word' }).click();
  await expect(page.getByLabel('Replace a+ with')).toHaveValue('a +', slow);
  await rowsOf('Faulty segments').filter({ hasText: 'no such sound' }).click();
  await page.keyboard.press('Enter');
  await page.keyboard.type('k');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('tab', { name: 'Faulty segments (1)' })).toBeVisible(slow);
  await page.getByRole('tab', { name: 'Inventory' }).click();
  await expect(rowsOf('Inventory').filter({ hasText: 'bilabial' })).toHaveText(
    [/^\s*p\s*voiceless/, /^\s*pʰ\s*aspirated/],
    slow,
  );
  await expect(rowsOf('Inventory').filter({ hasText: 'velar stop' })).toHaveCount(1);

  await page.getByRole('tab', { name: 'Correspondences' }).click();
  await rowsOf('Correspondences').filter({ hasText: 'pʰ' }).click(slow);
  await page.getByRole('region', { name: 'Examples' }).getByRole('button').click();
  await rowsOf('Words of the set').filter({ hasText: 'Bera' }).getByText('i', { exact: true }).click();
  await page.keyboard.press('t');
  await expect(page.getByTitle('trimmed as an affix')).toHaveText('i');
  for (let n = 0; n < 5; n++) await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('x');
  await expect(page.getByTitle('moved by metathesis')).toHaveText('ə');
  await expect(page.getByText('Alignment (saved)')).toBeVisible();

  await go('Sounds');
  await expect(rowsOf('Correspondences').filter({ hasText: 'ə' })).toHaveText([/ə\s*ə\s*1/], slow);
  await expect(rowsOf('Correspondences').filter({ hasText: /\bi\b/ })).toHaveCount(0);
  expect(errors).toEqual([]);
  await close();
});
