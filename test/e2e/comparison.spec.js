import fs from 'node:fs';
import path from 'node:path';
import { violations } from '../support/axe.js';
import { exportedText } from '../support/exported-text.js';
import { expect, test } from '../support/fixtures.js';
import { tempFile, tempFolder } from '../support/kinword.js';
import { lawfulFamily, tableOf, withDonor } from '../support/sound-laws.js';

test('an uncoded list becomes a comparative appendix, by keyboard alone', async ({ start }) => {
  const words = withDonor(lawfulFamily());
  const sporadic = words.find(({ language, concept }) => language === 'Bera' && concept === 'c3');
  sporadic.sounds = sporadic.sounds.with(2, 'ʒ');
  const { page, choose } = await start();
  const { keyboard } = page;
  const [folder, dialog] = [tempFolder(), page.getByRole('dialog')];
  const button = (name) => page.getByRole('button', { name, disabled: false });
  const grid = (name) => page.getByRole('grid', { name, exact: true });
  /** Presses a key once this is on the screen. */
  async function on(locator, key) {
    await expect(locator.first()).toBeVisible();
    await keyboard.press(key);
  }
  async function tabTo(locator, key = 'Enter') {
    await expect(locator).toBeVisible();
    for (let tabs = 0; !(await locator.and(page.locator(':focus')).count()); tabs++) {
      expect(tabs).toBeLessThan(90);
      await keyboard.press('Tab');
    }
    await keyboard.press(key);
    if (key === 'Enter') await expect(dialog).toBeHidden();
  }
  async function answer(text, isAlone = true) {
    await expect(dialog).toBeVisible();
    await keyboard.type(text);
    await (isAlone ? keyboard.press('Enter') : on(dialog.getByRole('option', { name: RegExp(text, 'i') }), 'Enter'));
    await expect(dialog).toBeHidden();
  }
  const go = (screen) => keyboard.press('ControlOrMeta+k').then(() => answer(screen, false));
  async function acceptInBulk() {
    await on(button('Accept in bulk…'), 'Shift+A');
    await tabTo(dialog.getByRole('slider'), 'Home');
    await tabTo(button(/^Accept \d+ proposals/));
    await expect(page.getByText(/^No (such )?proposals/)).toBeVisible();
  }

  await choose(path.join(folder, 'Avan.kinword'));
  await tabTo(button(/^New project/));
  await choose(tempFile('words.tsv', tableOf(words, false)));
  await on(button('Import a lexicon…'), 'ControlOrMeta+i');
  await tabTo(button(/^Import$/));
  await go('Proposals');
  await on(button(/^Find cognates/), 'f');
  await tabTo(button(/^Find$/));
  await acceptInBulk();

  await go('Comparison');
  await on(grid('Patterns'), '6');
  await on(button(/^Find loans/), 'f');
  await tabTo(dialog.getByRole('checkbox', { name: 'Xeno' }), 'Space');
  await tabTo(button(/^Find$/));
  await on(button(/^Review 20 proposals/), 'r');
  await on(page.getByText(/times likelier in a loan of that word/), 'a');
  await acceptInBulk();

  await go('Comparison');
  await on(grid('Loans'), '2');
  const irregular = grid('Irregular words').getByRole('row', { name: sporadic.sounds.join('') });
  await expect(irregular).toContainText('ʒ for');
  // Above it are words of Xeno that resemble a set by chance.
  for (let row = await irregular.getAttribute('aria-rowindex'); row > 2; row--) await keyboard.press('ArrowDown');
  await keyboard.press('e');
  await answer('A nursery word');
  await expect(irregular).toBeHidden();
  await keyboard.press('1');
  await on(grid('Patterns'), 'ControlOrMeta+f');
  await keyboard.type('f');
  await keyboard.press('ArrowDown');
  await on(page.getByText('f (Bera)'), 'n');
  await expect(dialog).toContainText('Kinword suggests *p');
  await answer('');
  await expect(grid('Patterns')).toContainText('*p');
  expect(await violations(page)).toEqual([]);

  await keyboard.press('3');
  await on(page.getByText(/^Kinword expects/), '4');
  await on(button(/^Mark a proto-language/), 'p');
  await answer('Proto-Avan');
  const etymon = (await grid('Proposed proto-forms').getByText(/^\*/).first().innerText()).trim();
  await on(button(/^Accept A$/), 'a');
  await keyboard.press('8');
  await expect(page.getByRole('group', { name: 'Tree', exact: true })).toContainText('Eska');
  await choose(path.join(folder, 'tree.png'));
  await on(button(/^PNG/), 'p');
  await expect(page.getByText('Saved tree.png.')).toBeVisible();
  expect(fs.readFileSync(path.join(folder, 'tree.png'), 'latin1')).toMatch(/^.PNG/);
  expect(await violations(page)).toEqual([]);

  const appendix = path.join(folder, 'appendix.pdf');
  await choose(appendix);
  await keyboard.press('w');
  await on(page.getByRole('heading', { name: 'Reports' }), 'ControlOrMeta+Enter');
  await expect(page.getByText('Exported appendix.pdf.')).toBeVisible();
  const text = await exportedText(appendix);
  const loan = words.find(({ isLoan }) => isLoan).sounds.join('');
  for (const part of [
    /\*p (p )+f p p p/,
    /Cora \*k > tʃ( \(proposed\))? before front vowels/,
    /Neighbour-joining tree/,
    RegExp(`Ava ${loan} c0 Xeno`),
    RegExp(`Proto-Avan \\${etymon}`),
    /has ʒ for .: A nursery word/,
    /Saitou/,
  ])
    expect(text).toMatch(part);
});
