import fs from 'node:fs';
import path from 'node:path';
import { violations } from '../support/axe.js';
import { expect, test } from '../support/fixtures.js';
import { tempFolder } from '../support/kinword.js';

test('a task is seen in the sample, whose made-up answers stay marked, or begun in a new project', async ({
  start,
}) => {
  const { page, choose, menu } = await start();
  const folder = tempFolder();
  const begin = (task, name) => page.getByRole('group', { name: task }).getByRole('button', { name }).click();
  await expect(page.getByRole('heading', { level: 3 })).toHaveCount(5);
  expect(await violations(page)).toEqual([]);

  await choose(path.join(folder, 'Romance sample.kinword'));
  await begin('Measure a text', 'See it in the sample');
  await expect(page.getByLabel('Text to measure')).toHaveValue(/^The North Wind/);
  const screen = (name) => page.getByRole('navigation').getByRole('button', { name });
  await page.getByRole('navigation').getByText('Lexicon').click();
  await expect(screen('Words')).toBeHidden();
  await page.keyboard.press('ControlOrMeta+2');
  await expect(screen('Concepts')).toBeVisible();

  // The sample is opened again: a second one could not take its name.
  await menu('close');
  await begin('Run an experiment', 'See it in the sample');
  await expect(page.getByRole('note')).toContainText('Made-up answers');
  await page.getByRole('tab', { name: 'Statistics' }).click();
  for (const [name, file] of [
    ['Save the table Coefficients as CSV', 'table.csv'],
    ['Save context against fitted as SVG', 'chart.svg'],
  ]) {
    await choose(path.join(folder, file));
    await page.getByRole('button', { name }).click();
    await expect(page.getByText(`Saved ${file}.`)).toBeVisible();
    expect(fs.readFileSync(path.join(folder, file), 'utf8')).toContain('Made-up answers');
  }

  await menu('close');
  await choose(path.join(folder, 'Own.kinword'));
  await begin('Run an experiment', 'Use your own stimuli');
  await expect(page.getByText('No stimuli yet')).toBeVisible();
});
