import path from 'node:path';
import { contentOf, idsOf, WORD_LIST, wordsOf } from '../support/content.js';
import { expect, projectWith, test } from '../support/fixtures.js';
import { foreignKeyboard, whileHeld } from '../support/keyboard.js';
import { tempFile, tempFolder } from '../support/kinword.js';

const withWords = () => projectWith(({ call }) => call('lexicon.import', { files: [tempFile('l.tsv', WORD_LIST)] }));
const notteIn = (file) => contentOf(file, ['word']).word.find(({ form }) => form === 'notte');

test('typed text survives Esc, other records and screens, closing, opening and quitting', async ({ start }) => {
  const options = await withWords();
  const window = await start(options);
  const { page, app, menu, choose, go } = window;
  const notte = async () => (await wordsOf(window, { search: 'notte' }))[0];
  const cell = (name) => page.getByRole('gridcell', { name, exact: true }).first();
  const field = (label) => page.getByRole('textbox', { name: label, exact: true });
  async function type(label, text) {
    await field(label).click();
    await page.keyboard.type(text);
  }

  await test.step('Esc saves, and undo takes it back', async () => {
    await type('Note', 'old');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('grid')).toBeFocused();
    await expect.poll(notte).toMatchObject({ note: 'old' });
    await page.keyboard.press('ControlOrMeta+z');
    await expect(field('Note')).toHaveValue('');
  });

  await test.step('Enter and Esc belong to an input method while it composes', async () => {
    const keyboard = await foreignKeyboard(page);
    await field('Note').click();
    await keyboard.compose('よる');
    for (const key of ['Escape Escape', 'Enter Enter']) await keyboard.press(key, { windowsVirtualKeyCode: 229 });
    await expect(field('Note')).toBeFocused();
    await keyboard.commit('夜');
    await page.keyboard.press('Enter');
    await expect.poll(notte).toMatchObject({ note: '夜' });
  });

  await test.step('senses typed faster than they are saved all arrive, even as the screen is left', async () => {
    await whileHeld(window, 'engine', async () => {
      await type('New sense', 'night\ndark\n');
      await type('Gloss of sense 1', 'time');
      await type('New sense', 'sleep');
      await page.keyboard.press('ControlOrMeta+3');
    });
    await expect.poll(notte).toMatchObject({ senses: ['nighttime', 'dark', 'sleep'].map((gloss) => ({ gloss })) });
    await go('Words');
    await type('New sense', 'evening');
    await page.getByRole('button', { name: 'Add to a set…' }).click({ delay: 80 });
    await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
    await expect(field('Gloss of sense 4')).toHaveValue('evening');
  });

  await test.step('a comment that was not posted waits with its word, and is posted once', async () => {
    await type('New comment', 'Ask Bea');
    await cell('noche').click();
    await expect(field('New comment')).toHaveValue('');
    await cell('notte').click();
    await expect(field('New comment')).toHaveValue('Ask Bea');
    await whileHeld(window, 'engine', () => type('New comment', '\n\n'));
    await expect(page.getByRole('region', { name: 'Comments' })).toContainText('Ask Bea');
    expect(await window.call('comments.list', { target: (await idsOf(window)).notte })).toHaveLength(1);
  });

  await test.step('Esc leaves a cell as it was, and offers the text back', async () => {
    await cell('nɔtte').dblclick();
    await page.keyboard.type('ˈnɔtte');
    await page.keyboard.press('Escape');
    await expect(cell('nɔtte')).toBeVisible();
    await page.getByRole('button', { name: 'Save it' }).click();
    await expect(cell('ˈnɔtte')).toBeVisible();
  });

  await test.step('a dialog keeps its text through one Esc, and the menu cannot act behind it', async () => {
    await page.getByRole('button', { name: 'Add words' }).click();
    await type('Word', 'sera');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toContainText('Press Esc again');
    await page.getByRole('button', { name: 'Cancel' }).focus();
    for (const id of ['undo', 'close']) await menu(id);
    await expect(page.getByText('Close the dialog first.')).toBeVisible();
    await expect(field('Word')).toHaveValue('sera');
    expect((await notte()).ipa).toBe('ˈnɔtte');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  });

  await test.step('refused text is kept, and its error covers nothing and stays on its screen', async () => {
    await go('Languages');
    await type('Affixes to ignore', 'mu ba\n');
    const [error, form] = [page.getByRole('alert'), page.locator('main .split')];
    await expect(error).toContainText('Write a prefix as mu-');
    const below = await form.boundingBox().then(({ y, height }) => y + height);
    expect((await error.boundingBox()).y).toBeGreaterThanOrEqual(below);
    await expect(field('Affixes to ignore')).toHaveValue('mu ba');
    await go('Words');
    await expect(error).toBeHidden();
    await expect(page.getByRole('region', { name: 'Unsaved text' })).toContainText('“mu ba”');
  });

  await test.step('closing the project, making another and a request to open one all save first', async () => {
    const other = path.join(tempFolder(), 'other.kinword');
    async function reopen() {
      await choose(options.project);
      await menu('open');
      await expect(cell('noche')).toBeVisible();
    }
    await type('Note', ' closed');
    await menu('close');
    await expect(page.getByText('Try the sample')).toBeVisible();
    await reopen();
    await cell('notte').dblclick();
    await page.keyboard.type('notti');
    await choose(other);
    await page.keyboard.press('ControlOrMeta+n');
    await expect(page.getByText('No words yet')).toBeVisible();
    await reopen();
    await cell('notti').dblclick();
    await page.keyboard.type('notte\n');
    await type('Note', ' opened');
    await app.evaluate(({ app }, file) => app.emit('second-instance', {}, [file], '.'), other);
    await expect(page.getByText('No words yet')).toBeVisible();
    expect(notteIn(options.project).note).toBe('夜 closed opened');
    await reopen();
  });

  await test.step('quitting saves too, and what had no place in the project is there at the next start', async () => {
    await go('Density');
    await type('Text to measure', 'A dense text.');
    await go('Words');
    await type('Note', ' quit');
    await window.close();
    expect(notteIn(options.project).note).toBe('夜 closed opened quit');
    const again = await start(options);
    const unsaved = again.page.getByRole('region', { name: 'Unsaved text' });
    await expect(unsaved).toContainText('Affixes to ignore');
    await unsaved.getByRole('button', { name: 'Discard' }).click();
    await expect(unsaved).toBeHidden();
    await again.page.getByRole('button', { name: 'Add words' }).click();
    await again.page.getByRole('textbox', { name: 'Word', exact: true }).pressSequentially('sera');
    await again.page.reload();
    await expect(unsaved).toContainText('Add words: “sera”');
    await again.go('Density');
    await expect(again.page.getByLabel('Text to measure')).toHaveValue('A dense text.');
  });
});

test('a case keeps its note and both of two quick pins, and Enter gives the keys back', async ({ start }) => {
  const window = await start(await projectWith(async () => undefined, { sample: true }));
  const { page, go } = window;
  await go('Divergence');
  await page.getByLabel('First language').selectOption('es');
  await page.getByLabel('Second language').selectOption('it');
  await expect(page.getByRole('row', { name: /salir salire/ })).toBeVisible();
  await page.keyboard.press('c');
  await page.getByLabel('Or paste a list').fill('persona\tpersona\nderecho\tdiritto');
  await page.getByRole('button', { name: 'Compare', exact: true }).click();
  await expect(page.getByRole('grid').getByRole('row')).toHaveCount(3);
  await page.getByRole('gridcell', { name: 'derecho', exact: true }).dblclick();
  const [note, title] = [page.getByLabel('Note'), page.getByRole('heading', { level: 2, name: /derecho/ })];
  await expect(page.getByRole('button', { name: 'Back to the list' })).toBeFocused();

  await page.keyboard.type('nlaw');
  await page.keyboard.press('Escape');
  await expect(title).toBeVisible();
  await page.keyboard.press('n');
  await page.keyboard.type(', right\nfk');
  await expect(title).toBeHidden();
  await page.keyboard.press('j');
  await expect(note).toHaveValue('law, right');
  await expect(page.getByRole('button', { name: 'False friend' })).toHaveAttribute('aria-pressed', 'true');

  await page.getByRole('tab', { name: 'Concordance' }).click();
  await page.getByRole('tab', { name: /^Both/ }).click();
  await expect(page.locator('mark').last()).toHaveText(/^diritt/);
  const pins = page.getByRole('button', { name: /^Pin line/ });
  await whileHeld(window, 'engine', async () => {
    await pins.nth(0).click();
    await pins.nth(1).dblclick();
  });
  await expect(page.getByRole('button', { name: /^Unpin/ })).toHaveCount(2);
});
