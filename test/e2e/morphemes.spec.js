import { wordsOf } from '../support/content.js';
import { expect, projectWith, test } from '../support/fixtures.js';
import { tempFile } from '../support/kinword.js';

const LIST = `language,concept,form
de,hand,hand
nl,hand,hand
sv,hand,hand
de,glove,handschuh
nl,glove,handschoen
sv,glove,handske
de,shoe,schuh
nl,shoe,schoen
sv,shoe,sko`;

test('words are split at the caret, and their morphemes glossed and grouped within and across concepts', async ({
  start,
}) => {
  const window = await start(
    await projectWith(({ call }) => call('lexicon.import', { files: [tempFile('list.csv', LIST)] })),
  );
  const { page } = window;
  const coding = page.getByRole('region', { name: 'Coding' });
  async function press(...keys) {
    for (const key of keys) {
      await expect(coding).toHaveAttribute('aria-busy', 'false');
      await page.keyboard.press(key);
    }
  }
  const rows = page.getByRole('grid', { name: 'Morphemes by set' }).getByRole('rowgroup').getByRole('row');
  const column = (n) => rows.locator(`[role=gridcell]:nth-child(${n})`);
  const expectMorphemes = (expected) =>
    expect.poll(async () => (await column(3).locator('.own').allTextContents()).join(' ')).toBe(expected);

  await window.go('Concepts');
  await expect(page.getByRole('grid', { name: 'Words by set' })).toBeFocused();
  await press('p');
  await expectMorphemes('hand hand hand');
  await press('Enter');
  await expectMorphemes('handschuh handschoen handske');

  // A split in the wrong place is taken back with the same key.
  await press('Shift+ArrowRight', '+');
  await expect(page.getByRole('button', { name: 'Join after ha', exact: true })).toBeVisible();
  await press('+', 'Shift+ArrowRight', 'Shift+ArrowRight', '+');
  for (const form of ['handschoen', 'handske']) {
    await rows
      .filter({ has: page.getByTitle(form) })
      .first()
      .click();
    await page.getByRole('button', { name: 'Split after hand', exact: true }).click();
    await expect(page.getByRole('button', { name: 'Join after hand', exact: true })).toBeVisible();
  }
  await press('End', '2', 'Home', 'g', 'l');
  await expectMorphemes('hand hand hand schuh schoen ske');
  await page.keyboard.type('hand\n');
  await expect(column(4)).toHaveText(['hand', 'hand', 'hand', '', '', '']);
  await page.getByLabel('Gloss of schuh').fill('shoe');
  await page.keyboard.press('Enter');
  await expect(column(4).nth(3)).toHaveText('shoe');
  const colours = await rows
    .locator('.own')
    .evaluateAll((all) => all.map((own) => getComputedStyle(own).backgroundColor));
  expect(colours.map((colour) => colours.indexOf(colour))).toEqual([0, 0, 0, 3, 3, 3]);

  await press('f');
  await expect(page.getByRole('option').first()).toContainText('in hand');
  await page.keyboard.press('Enter');
  await expect(column(1).nth(1)).toContainText('also in hand');
  // A second set is joined to the first, and does not take its place.
  const sko = (await wordsOf(window)).find(({ form }) => form === 'sko');
  await window.call('sets.code', { groups: [[{ word: sko.id, morpheme: 1 }]] });
  await press('f');
  await page.getByRole('option').filter({ hasText: 'in shoe' }).click();
  await expect(column(1).nth(1)).toContainText('also in hand, shoe');
  await press('ControlOrMeta+z');
  await expect(column(1).nth(1)).not.toContainText('shoe');
  await window.call('history.undo');
  await press('End', 'u');
  await page.keyboard.type('reduced\n');
  await expect(column(3).last()).toContainText('reduced');

  // What is parted from a set of several concepts leaves it, also if it is the whole group.
  await press('Home', 'g', 'n');
  await expect(column(1).nth(1)).not.toContainText('also in');
  await press('ControlOrMeta+z');
  await expect(column(1).nth(1)).toContainText('also in hand');
  await press('Home', 'Shift+ArrowDown', 'n');
  await expectMorphemes('hand hand schuh schoen ske hand');
  await expect(column(1).last()).toContainText('+1');

  await press('ArrowRight', 's');
  const members = page.getByRole('grid', { name: 'Words of the set' });
  await expect(members.getByRole('row').last()).toHaveText(/reduced\s*Swedish\s*handske\s*part 2/);
});
