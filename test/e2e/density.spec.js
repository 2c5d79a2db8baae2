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
  const { page, go, choose, errors, close } = await launch({ project: engine.file, home: engine.home });
  const slow = { timeout: 30_000 };
  await go('Density');
  await page.getByLabel('Text to measure').fill(ENGLISH);
  await expect(page.getByText(/Reference: \d+ sentences of UDHR\. That is very small/)).toBeVisible(slow);
  await expect(page.getByRole('region', { name: 'Densest sentences' })).toContainText('lit a fire');
  expect(await violations(page)).toEqual([]);
  await page.getByRole('tab', { name: 'Shaded text' }).click();
  await expect(page.getByTitle(/denser than \d+%; 7 syllables/)).toHaveText('He sat down and lit a fire.');
  await page.getByRole('button', { name: 'Keep for reports' }).click();

  await choose(tempFile('story.es.txt', SPANISH));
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
  await go('Reports');
  await expect(page.getByRole('heading', { name: 'Text 1 (en): Random forest' })).toBeVisible(slow);
  expect(errors).toEqual([]);
  await close();
});
