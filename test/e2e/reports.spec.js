import fs from 'node:fs';
import path from 'node:path';
import { violations } from '../support/axe.js';
import { expect, test } from '@playwright/test';
import { startEngine, tempFolder } from '../support/kinword.js';
import { annotate, AWKWARD } from '../support/report-samples.js';
import { launch } from '../support/window.js';

test('a report is built with a live preview, saved and exported', async () => {
  const engine = await startEngine({ sample: true });
  await annotate(engine.call);
  await engine.call('intelligibility.score', { languages: ['es', 'it', 'fr'] });
  await engine.close();
  const { page, go, choose, errors, close } = await launch({ project: engine.file, home: engine.home });
  await go('Reports');
  const preview = page.getByRole('region', { name: 'Preview' });
  await expect(preview.getByRole('img', { name: /Computed intelligibility/ })).toBeVisible({ timeout: 30_000 });
  await expect(preview.getByText(AWKWARD[0], { exact: true })).toBeVisible();
  expect(await violations(page)).toEqual([]);

  await page.getByRole('button', { name: 'Methods', exact: true }).click();
  await expect(preview.getByRole('heading', { name: 'Methods' })).toBeInViewport();
  await page.getByRole('button', { name: 'Move Intelligibility up' }).click();
  await expect(preview.getByRole('heading', { level: 2 }).first()).toHaveText('Intelligibility');

  await page.getByLabel('Start from').selectOption('handout');
  await page.getByRole('button', { name: 'Discard', exact: true }).click();
  await page.getByRole('button', { name: 'Words to watch', exact: true }).click();
  await page.getByLabel('Wording of “Meaning”').fill('Significado');
  await page.getByText('Tags all').click();
  await page.getByLabel('checked').check();
  await expect(preview.getByRole('columnheader', { name: 'Significado' }).first()).toBeVisible();
  await expect(preview.locator('tbody tr')).toHaveCount(2 * AWKWARD.length);

  await page.getByRole('button', { name: 'Save…' }).click();
  await page.getByLabel('Name').fill('Class 3');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Start from').locator('option:checked')).toHaveText('Saved: Class 3');

  const out = path.join(tempFolder(), 'handout.pdf');
  await choose(out);
  await page.getByRole('button', { name: 'Export…' }).click();
  await expect(page.getByText('Exported handout.pdf.')).toBeVisible({ timeout: 30_000 });
  expect(fs.readFileSync(out, 'latin1')).toMatch(/^%PDF.*CharisSIL/s);
  expect(errors).toEqual([]);
  await close();
});
