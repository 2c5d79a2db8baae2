import { violations } from '../support/axe.js';
import { expect, test } from '@playwright/test';
import { startEngine, tempFile } from '../support/kinword.js';
import { launch } from '../support/window.js';

const ENGLISH = `The old man pulled his boat up the beach. Nobody was particularly interested in his extraordinary adventures.
He sat down and lit a fire. The administration subsequently investigated the situation.`;
const SPANISH = `El viejo arrastró su barca por la playa. A nadie le importaban sus aventuras.
Se sentó en la arena y encendió una hoguera. Luego el gobierno investigó el caso.`;

test('a text is measured, compared with its translation and kept for a report', async () => {
  const engine = await startEngine({ sample: true });
  await engine.close();
  const { page, go, choose, menu, errors, close } = await launch({ project: engine.file, home: engine.home });
  const slow = { timeout: 30_000 };
  await go('Density');
  await expect(page.getByRole('region', { name: 'Densest sentences' })).toContainText('The Wind', slow);
  for (const name of ['Fable in English', 'Fable in Spanish', 'Library rules']) {
    await expect(page.getByLabel('Name', { exact: true })).toHaveValue(`${name} (model-written)`);
    await page.getByRole('button', { name: 'Remove', exact: true }).press('Enter');
  }
  await page.getByLabel('Text to measure').fill(ENGLISH);
  await expect(page.getByText(/Reference: \d+ sentences of UDHR\. That is very small/)).toBeVisible(slow);
  await expect(page.getByRole('region', { name: 'Densest sentences' })).toContainText('lit a fire');
  expect(await violations(page)).toEqual([]);
  await page.getByRole('tab', { name: 'Shaded text' }).click();
  await expect(page.getByTitle(/denser than \d+%; 7 syllables/)).toHaveText('He sat down and lit a fire.');
  await expect(page.getByLabel('Language', { exact: true })).toHaveValue('en');

  // Neither keeping another text under the same name nor forgetting one loses a result for good.
  const keep = () => page.getByRole('button', { name: 'Keep for reports' }).click();
  const title = 'Text 1 (English), by random forest against UDHR';
  const keptSentences = async () => {
    await go('Reports');
    const table = page.getByRole('table', { name: /The text’s density/ });
    return table.getByRole('row').nth(1).getByRole('cell').first();
  };
  await keep();
  await expect(page.getByText('Kept. Reports show it')).toBeVisible();
  await page.getByLabel('Text to measure').fill(`${ENGLISH} Then he slept.`);
  await expect(page.getByTitle(/denser than \d+%; 3 syllables/)).toBeVisible(slow);
  await keep();
  await expect(page.getByText('Kept in place of the earlier result')).toBeVisible();
  await page.getByRole('tab', { name: 'Kept for reports' }).click();
  await page.getByRole('button', { name: `Forget ${title}` }).click();
  await expect(page.getByText('Nothing is kept yet')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByRole('article', { name: title })).toBeVisible();
  await expect(await keptSentences()).toHaveText('5', slow);
  await menu('undo');
  await expect(await keptSentences()).toHaveText('4', slow);

  await go('Density');
  await page.getByRole('tab', { name: 'Texts' }).click();
  await page.getByLabel('Text to measure').fill(ENGLISH);
  await page.getByLabel('Language', { exact: true }).selectOption('fr');
  await expect(page.getByRole('alert')).toContainText('seems to be English, but it was measured as French', slow);
  await page.getByRole('button', { name: 'Use the language that was found' }).click();

  await choose(tempFile('story.txt', SPANISH));
  await page.getByRole('button', { name: 'Open…' }).click();
  await expect(page.getByLabel('Language', { exact: true })).toHaveValue('es');
  await page.getByRole('button', { name: 'Text 1' }).click();
  await page.getByRole('tab', { name: 'Translation' }).click();
  await expect(page.getByRole('grid', { name: 'Original and translation' })).toContainText('una hoguera', slow);
  await page.getByRole('tab', { name: 'Compare' }).click();
  await expect(page.getByRole('row', { name: /Random forest and Shannon density 8/ })).toBeVisible(slow);

  await page.getByLabel('Measure', { exact: true }).selectOption('vectors');
  await expect(page.getByRole('button', { name: /the encoder/ })).toBeVisible();

  await page.getByRole('tab', { name: 'Languages' }).click();
  await expect(page.getByRole('grid', { name: 'Languages compared' }).getByRole('row').nth(1)).toContainText(
    'English',
    slow,
  );
  expect(errors).toEqual([]);
  await close();
});
