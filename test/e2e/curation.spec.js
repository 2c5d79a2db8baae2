import { groupsOf, WORD_LIST, wordsOf } from '../support/content.js';
import { expect, projectWith, test } from '../support/fixtures.js';
import { tempFile } from '../support/kinword.js';

const importing = (text) => (kinword) => kinword.call('lexicon.import', { files: [tempFile('list.tsv', text)] });
const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};

test('the word table is searched, sorted, edited and pasted into by keyboard, and remembers its view', async ({
  start,
}) => {
  const options = await projectWith(importing(WORD_LIST));
  const window = await start(options);
  const { page, app } = window;
  const forms = () => page.getByRole('grid', { name: 'Words' }).locator('[role=gridcell]:nth-child(2)');
  await expect(forms()).toHaveCount(9);
  await press(page, 'ControlOrMeta+f');
  await page.keyboard.type('DOG');
  await expect(forms()).toHaveText(['cane', 'câine', 'perro']);
  await press(page, 'Enter', 's');
  await expect(forms()).toHaveText(['câine', 'cane', 'perro']);

  await press(page, 'End', 'Enter');
  await page.keyboard.type('can');
  await press(page, 'Enter');
  await expect(forms().last()).toHaveText('can');
  await press(page, 'Shift+ArrowUp', 'Shift+M');
  await expect.poll(() => groupsOf(window)).toContain('can cane câine');
  await press(page, 'ControlOrMeta+z', 'ControlOrMeta+z');
  await expect(forms().last()).toHaveText('perro');

  await app.evaluate(({ clipboard }) => clipboard.writeText('hound\t=1+1\r\ncur\t"two\nlines"\r\n'));
  await press(page, 'Home', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ControlOrMeta+v');
  await expect(page.getByText('Pasted into 2 words.')).toBeVisible();
  expect((await wordsOf(window, { search: 'dog' })).map(({ senses, note }) => [senses[0]?.gloss, note])).toEqual([
    ['cur', 'two\nlines'],
    ['hound', '=1+1'],
    [undefined, ''],
  ]);

  await press(page, 'j', 'f');
  await expect(page.getByRole('region', { name: 'Relatives' })).toContainText('false friend');
  // Text that is still being typed goes to its own word when the cursor moves on.
  await page.getByLabel('Segments').fill('k ɨ j n e');
  await page.getByRole('gridcell', { name: 'perro' }).click();
  await expect
    .poll(async () => (await wordsOf(window, { search: 'dog' })).map(({ segments }) => segments))
    .toEqual(['', 'k ɨ j n e', '']);
  await window.close();

  const again = await start(options);
  await expect(again.page.getByLabel('Search words')).toHaveValue('DOG');
  await expect(again.page.getByRole('columnheader', { name: 'Word' })).toHaveAttribute('aria-sort', 'ascending');
});

test('a set is aligned by hand and split, and the queue takes one key a verdict', async ({ start }) => {
  const window = await start(await projectWith(importing(WORD_LIST)));
  const { page, call } = window;
  await expect(page.getByRole('gridcell', { name: 'notte', exact: true })).toBeVisible();
  await press(page, 'ControlOrMeta+k');
  await page.keyboard.type('go sets');
  await press(page, 'Enter');
  await expect(page.getByRole('grid', { name: 'Words of the set' })).toContainText('noapte');
  await press(page, 'Enter', '-');
  await expect(page.getByText('Alignment (saved)')).toBeVisible();
  const [notte] = await wordsOf(window, { search: 'notte' });
  expect((await call('set.get', { id: notte.sets[0].id })).alignment.map((row) => row[0])).toEqual(['-', 'n', 'n']);
  await press(page, 'End', 's');
  await expect.poll(() => groupsOf(window)).toContain('noche');

  await window.go('Review');
  await expect(page.getByRole('complementary')).toContainText('noapte');
  await press(page, 'a', 'r');
  await expect(page.getByRole('grid').getByRole('row').filter({ hasText: 'cane' })).toContainText('not cognate');
  expect((await call('pairs.list')).map(({ verdict }) => verdict.relation)).toEqual(['related', 'unrelated']);

  await window.go('Sounds');
  await expect(page.getByRole('region', { name: 'Examples' })).toContainText('noapte');
});
