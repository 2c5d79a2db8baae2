import { violations } from '../support/axe.js';
import { WORD_LIST } from '../support/content.js';
import { expect, projectWith, test } from '../support/fixtures.js';
import { tempFile } from '../support/kinword.js';
import { visitEveryView } from '../support/tour.js';

test('axe-core finds no serious violation on any screen or dialog, in either theme', async ({ start }) => {
  test.slow();
  const list = tempFile('list.tsv', WORD_LIST);
  const window = await start(
    await projectWith(({ call }) => call('lexicon.import', { files: [list] }), { sample: true }),
  );
  const { page } = window;
  await expect(page.getByRole('navigation')).toBeVisible();
  const found = [];
  async function check(view) {
    for (const [colorScheme, options] of [
      ['light', {}],
      ['dark', { runOnly: ['color-contrast'] }],
    ]) {
      await page.emulateMedia({ colorScheme });
      for (const line of await violations(page, options))
        if (/^(serious|critical)/.test(line)) found.push(`${view}, ${colorScheme}: ${line}`);
    }
  }
  await visitEveryView(window, check);
  await window.choose(list);
  for (const dialog of [
    'import-lexicon',
    'import-corpus',
    'export',
    'copy',
    'backups',
    'palette',
    'shortcuts',
    'name',
  ]) {
    await window.menu(dialog);
    await expect(page.getByRole('dialog')).toBeVisible();
    if (dialog.startsWith('import')) await expect(page.getByRole('dialog').getByRole('row').nth(1)).toBeVisible();
    await check(dialog);
    await page.keyboard.press('Escape');
  }
  await window.menu('close');
  await expect(page.getByRole('heading', { name: 'Kinword' })).toBeVisible();
  await check('welcome');
  expect(found).toEqual([]);
});
