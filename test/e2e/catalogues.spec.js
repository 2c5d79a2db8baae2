import fs from 'node:fs';
import path from 'node:path';
import { wordsOf } from '../support/content.js';
import { expect, test } from '../support/fixtures.js';
import { tempFolder } from '../support/kinword.js';

test('a word list starts from Swadesh, is typed in, linked to the catalogues, placed on the map and exported', async ({
  start,
}) => {
  const window = await start();
  const { page, app, call } = window;
  const { keyboard, mouse } = page;
  const folder = tempFolder();
  await window.choose(path.join(folder, 'list.kinword'));
  await page.getByRole('button', { name: 'New word list' }).click();
  await page.getByLabel('Languages to add').fill('seh, Tete village');
  await keyboard.press('Enter');

  await expect(page.getByLabel('Sena for all')).toBeFocused();
  await keyboard.type('onse\ndotha, phulusa\n\nmimba');
  await keyboard.press('Tab');
  await keyboard.type('m’mimba\n');
  await app.evaluate(({ clipboard }) => clipboard.writeText('kulu\n\nluma\n'));
  await keyboard.press('ControlOrMeta+v');
  const typed = async () => (await wordsOf(window)).map(({ conceptName, form }) => `${conceptName} ${form}`);
  const five = ['all onse', 'ashes dotha', 'ashes phulusa', 'belly mimba', 'belly m’mimba'];
  await expect.poll(typed).toEqual([...five, 'big kulu', 'bite luma']);
  await expect(page.getByLabel('Tete village for big')).toHaveValue('kulu');
  await keyboard.press('ControlOrMeta+z');
  await expect(page.getByLabel('Tete village for big')).toHaveValue('');

  for (const name of ['the pot', 'to hunt', 'hide', 'maize porridge']) await call('concepts.add', { name });
  await page.getByRole('button', { name: 'Link to Concepticon…' }).click();
  const proposed = page.getByRole('grid', { name: 'Proposed links' });
  await expect(proposed.getByRole('row').last()).toHaveText(/to hunt\s*sure\s*HUNT/);
  await expect(proposed).toBeFocused();
  await proposed.getByText('maize porridge').click();
  await keyboard.press('Enter');
  await keyboard.type('porridge\n');
  await expect(proposed.getByRole('row', { name: 'maize porridge' })).toContainText('your choice');
  await page.getByRole('button', { name: /^Link \d concepts$/ }).click();
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.getByRole('tab', { name: 'Code' }).click();
  await page.getByRole('searchbox').fill('hide');
  await page.getByRole('button', { name: 'Edit the concept' }).click();
  await page.getByRole('button', { name: 'Search Concepticon…' }).click();
  await keyboard.type('Leder\n');
  await expect(page.getByRole('dialog', { name: 'Link “hide” to Concepticon' })).toBeHidden();
  await expect(page.getByRole('dialog', { name: 'Edit the concept' })).toContainText('LEATHER');
  await keyboard.press('Escape');

  await window.go('Languages');
  await expect(page.getByText('Sena, a language (found by the tag)')).toBeVisible();
  await page.getByRole('tab', { name: 'Map' }).click();
  const map = page.getByRole('img', { name: /^Map of/ });
  await expect(map.locator('text')).toHaveText(['Sena']);
  await page.getByRole('grid', { name: 'Languages' }).getByText('Tete village').click();
  await page.getByRole('button', { name: 'Search Glottolog…' }).click();
  await keyboard.type('Nyungwe\n');
  await expect(map.locator('text')).toHaveText(['Sena', 'Tete village']);
  const { place: listed } = (await call('languages.places'))[1];
  const dot = await map.locator('.chosen circle').boundingBox();
  await mouse.move(dot.x + 7, dot.y + 7);
  await mouse.down();
  await mouse.move(dot.x + 47, dot.y + 37, { steps: 2 });
  await mouse.up();
  await expect(page.getByLabel('Latitude')).not.toHaveValue('');
  const { place } = (await call('languages.places'))[1];
  expect([place.latitude < listed.latitude, place.longitude > listed.longitude]).toEqual([true, true]);
  await page.getByLabel('Latitude').fill('16°09′S');
  await keyboard.press('Enter');
  await expect(page.getByLabel('Latitude')).toHaveValue('-16.15');

  await window.choose(path.join(folder, 'cldf'));
  const [{ handle }] = await page.evaluate(() => window.kinword.pick({ mode: 'save', title: '' }));
  await call('lexicon.export', { format: 'cldf', out: handle });
  const table = (name) => fs.readFileSync(path.join(folder, 'cldf', name), 'utf8');
  expect(table('languages.csv')).toContain(`Tete village,nyun1248,nyu,-16.15,${place.longitude}`);
  expect(table('languages.csv')).toMatch(/Sena,nucl1396,seh,-1\d\.\d+,3\d\.\d+/);
  for (const row of ['ashes,,646', 'to hunt,,1435', 'hide,,629']) expect(table('parameters.csv')).toContain(row);
});
