import path from 'node:path';
import { groupsOf, idsOf, WORD_LIST, wordsOf } from '../support/content.js';
import { expect, projectWith, test } from '../support/fixtures.js';
import { root, tempFile } from '../support/kinword.js';

const edition = (name) => path.join(root, 'test/fixtures/lexicons', `${name}.csv`);

test('a list is imported, doubted and brought up to date from its later editions', async ({ start }) => {
  const window = await start(await projectWith(async () => {}));
  const { page, call } = window;
  const dialog = page.getByRole('dialog');
  const button = dialog.getByRole('button', { name: 'Import', exact: true });
  async function open(file) {
    await window.choose(file);
    await page.getByRole('button', { name: 'Import a lexicon…' }).first().click();
    await expect(dialog.locator('.notice').first()).toBeVisible();
  }
  /** One click, as slow as a person's, with no waiting for the button to be ready. */
  async function clickImport() {
    const { x, y } = await button.boundingBox();
    await page.mouse.click(x + 10, y + 10, { delay: 150 });
    await expect(dialog).toBeHidden();
  }
  await window.go('Data');

  await open(edition('romance'));
  await dialog.getByLabel('Language of Portugese').click({ clickCount: 3 });
  await page.keyboard.type('Portuguese');
  await clickImport();
  await expect(page.getByText('Added 72 words.')).toBeVisible();
  const ids = await idsOf(window);
  await call('sets.code', { groups: [[ids.notte, ids.noite]] });

  await open(edition('romance'));
  await expect(dialog).toContainText('This adds nothing new in Italian, Spanish, Portuguese, French, Rumanian');
  await page.keyboard.press('Escape');

  await open(edition('romance-insert'));
  await expect(dialog).toContainText('This adds 5 words');
  await expect(dialog.getByRole('heading', { name: '1 difference' })).toBeVisible();
  await expect(dialog.getByText('Spanish lehce is spelt “leche” in the file.')).toBeVisible();
  await page.keyboard.press('Escape');

  await open(edition('romance-v2'));
  await dialog.getByRole('button', { name: 'Correct all' }).click();
  await clickImport();
  await expect(page.getByText('Added 1 word. Made 3 corrections.')).toBeVisible();
  expect((await wordsOf(window, { search: 'noite' })).map(({ conceptName }) => conceptName)).toEqual([
    'night',
    'midnight',
  ]);
  expect(await groupsOf(window)).toEqual(['noite notte']);

  await call('records.remove', { table: 'word', ids: [ids.lehce] });
  await open(edition('romance-v2'));
  await dialog.getByText('"leche" was deleted from this project by hand').click();
  await expect(dialog).toContainText('This adds nothing new');
  await page.keyboard.press('Escape');

  // The button is disabled until the language is known, and the first click must count all the same.
  await open(tempFile('lexicon.db', '\\lx kuri\n\\ge dog\n\n\\lx laa\n\\ge sun\n'));
  await expect(button).toBeDisabled();
  await dialog.getByLabel('Language').click();
  await page.keyboard.type('Tavu');
  await clickImport();
  await expect(page.getByText('Added 2 words.')).toBeVisible();

  await open(tempFile('unclear.csv', ',Aru,Beko\nCimu,pala,tiko\nDovi,sum,weng\n'));
  await expect(dialog.getByRole('alert')).toContainText('along the top or down the side');
  await expect(button).toBeDisabled();
  await dialog.getByLabel('Languages in rows').check();
  await expect(dialog).toContainText('4 words in Cimu, Dovi');
  await expect(button).toBeEnabled();
  await page.keyboard.press('Escape');

  await open(tempFile('coded.tsv', WORD_LIST));
  await clickImport();
  await expect(page.getByText(/^Added .* sets/)).toBeVisible();
  await open(tempFile('coded.tsv', WORD_LIST.replace('pero\t3', 'pero\t2')));
  await expect(dialog.getByText('Spanish perro is with cane and câine in the file')).toBeVisible();
  await dialog.getByLabel('Correct Spanish perro').check();
  await clickImport();
  await expect(page.getByText('Added nothing new. Made 1 correction.')).toBeVisible();
  expect(await groupsOf(window)).toContain('cane câine perro');
  expect((await call('backups.list'))[0].reason).toBe('before-import');
});
