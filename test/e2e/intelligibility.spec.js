import fs from 'node:fs';
import { expect, test } from '@playwright/test';
import { tempFile } from '../support/kinword.js';
import { smallStudy } from '../support/small-study.js';
import { launch } from '../support/window.js';

test('a score opens its words and sentences, goes stale on a verdict, and is compared, read and validated', async () => {
  const project = await smallStudy();
  await project.close();
  const { page, go, choose, errors, close } = await launch({ project: project.file, home: project.home });
  const tab = (name) => page.getByRole('tab', { name, exact: true }).click();
  const cell = (score) => page.getByRole('button', { name: `Spanish for Italian listeners: ${score}` });

  await go('Intelligibility');
  await page.getByRole('button', { name: 'Compute the scores' }).click();
  const picture = tempFile('matrix.svg', '');
  await choose(picture);
  await page.getByRole('button', { name: 'Save the heat map as SVG' }).click();
  await expect.poll(() => fs.readFileSync(picture, 'utf8')).toContain('0.357');
  const listener = page.getByRole('region', { name: 'Listener index' });
  await expect(listener).toContainText('How much of a spoken text');
  await listener.getByRole('button', { name: /^Listener index, Spanish for Italian/ }).click();
  await expect(page.getByRole('row', { name: /^Listener index 0\.\d+/ })).toBeVisible();
  await page.keyboard.press('Escape');
  await cell('0.357').press('Enter');
  await expect(page.locator('mark')).toHaveText(['casa', 'casa']);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('heading', { name: 'burro – burro' })).toBeVisible();
  await page.keyboard.press('f');
  await expect(page.getByText('Stale: 2 of 6 scores')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(cell('0.315')).toBeVisible();

  await tab('Compare');
  await expect(page.getByRole('grid').getByRole('row').nth(1)).toContainText(/burro\s*burro.*−4\.233/s);

  await tab('Reading');
  await page.getByLabel('Text to read').fill('El burro de noche.');
  await expect(page.locator('rt')).toHaveText(['≠ burro', 'notte']);

  await tab('To learn');
  await expect(page.getByRole('grid').getByRole('row').nth(1)).toContainText(/perro.*14\.29/s);

  await tab('Validation');
  await choose(tempFile('people.csv', 'listener,test_language,correct\nit,es,50\nes,it,40\npt,es,60\nes,pt,\n'));
  await page.getByRole('button', { name: 'Import human scores…' }).click();
  await expect(page.getByRole('row', { name: /baseline 3 / })).toHaveCount(2);
  await expect(page.getByRole('row', { name: /^Listener index \(fitted, not a test\) 3 / })).toBeVisible();
  await expect(page.getByText('is not an independent test')).toBeVisible();

  await tab('Tree and map');
  await expect(page.getByRole('img', { name: 'Map of the languages', exact: true })).toBeVisible();
  await tab('Runs');
  await page.getByRole('button', { name: 'Repeat' }).last().click();
  await expect(page.getByText('every number is the same')).toBeVisible();
  expect(errors).toEqual([]);
  await close();
});

test('a computer without the corpus shows the saved scores', async () => {
  const project = await smallStudy();
  const { scores } = await project.score();
  await project.close();
  const { page, go, close } = await launch({ project: project.file });
  await go('Intelligibility');
  const { score } = scores.find(({ speaker, listener }) => speaker === 'es' && listener === 'it');
  await expect(page.getByRole('button', { name: `Spanish for Italian listeners: ${score.toFixed(3)}` })).toBeVisible();
  await expect(page.getByText(/is not on this computer/)).toBeVisible();
  await close();
});
