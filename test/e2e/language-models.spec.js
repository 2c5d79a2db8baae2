import { violations } from '../support/axe.js';
import { expect, test } from '@playwright/test';
import { startEngine, tempFile } from '../support/kinword.js';
import { PYTORCH, standInTrainer } from '../support/language-models.js';
import { launch } from '../support/window.js';

const CZECH = ['Žena byla doma.', 'Muž byl doma.', 'Žena má psa.', 'Pes byl malý.']
  .map((line) => `${line}\n`)
  .join('')
  .repeat(5);

test('models are trained, and their curves are compared with an edited reader', async () => {
  const { file, home, close: closeEngine } = await startEngine();
  await closeEngine();
  const { page, go, choose, close, errors } = await launch({
    project: file,
    home,
    env: { KINWORD_PYTHON: standInTrainer() },
  });
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const accessible = async () => expect(await violations(page)).toEqual([]);
  async function describe(name, kind) {
    await press('Train a model…');
    const dialog = page.getByRole('dialog');
    await dialog.getByLabel('Name').fill(name);
    await dialog.getByLabel('Kind').selectOption(kind);
    await choose(tempFile('czech.txt', CZECH));
    await dialog.getByRole('button', { name: 'Choose files…' }).click();
    await expect(dialog).toContainText('czech.txt');
  }
  try {
    await go('Comprehension');
    await page.getByRole('tab', { name: 'Language models' }).click();
    await describe('czech', 'n-gram');
    await press('Train');
    await expect(page.getByText('Trained on 20 sentences.')).toBeVisible();

    await describe('network', 'LSTM');
    await choose(tempFile('held.txt', PYTORCH.sentences.join('\n')));
    await press('Held-out text…');
    await expect(page.getByRole('dialog')).toContainText('held.txt');
    await press('Train');
    await expect(page.getByRole('img', { name: 'Loss curve' })).toBeVisible();
    await press('Stop training');
    await press('Continue');
    await expect(page.getByRole('row', { name: /^Unigram baseline/ })).toBeVisible();
    await expect(page.getByRole('row', { name: /^network LSTM/ })).toBeVisible();
    await accessible();

    await page.getByRole('tab', { name: 'Surprisal' }).click();
    await page
      .getByLabel('Sentences, one a line')
      .fill('Żena była doma. | Žena byla doma.\nPes był mały. | Pes byl malý.');
    await page.keyboard.press('Enter');
    await press('Add a curve');
    await page.getByRole('group', { name: 'Curve 1' }).getByLabel('Text').selectOption('As the reader sees it');
    const gaps = () =>
      page
        .getByRole('grid', { name: 'Surprisal by sentence and model' })
        .getByRole('row')
        .locator(':scope > :nth-child(6)')
        .allInnerTexts();
    // The preset turns the first sentence into its translation, and only an edit does so for the second.
    await expect.poll(gaps).toEqual(['SE', '0.00', expect.stringMatching(/^[1-9]/)]);
    await press('Edit the letter map…');
    await press('Add a letter');
    await page.getByLabel('Written 9').fill('ały');
    await page.getByLabel('Seen 9').fill('alý');
    await press('Save');
    await expect.poll(gaps).toEqual(['SE', '0.00', '0.00']);
    await accessible();
  } finally {
    await close();
  }
  expect(errors).toEqual([]);
});
