import path from 'node:path';
import { expect, test } from '@playwright/test';
import { FORMATS } from '#core/reports/recipe.ts';
import { exportedText } from '../support/exported-text.js';
import { startEngine, tempFile, tempFolder } from '../support/kinword.js';
import { launch } from '../support/window.js';

test('a case typed into the form is what the handout teaches, in every format', async () => {
  const engine = await startEngine();
  const list = 'Italian\tSpanish\nsalire\tsalir\n';
  await engine.call('lexicon.import', { files: [tempFile('words.tsv', list)] });
  const proposed = tempFile('proposed.tsv', 'Spanish\tItalian\tscore\nlargo\tlargo\t0.9\n');
  await engine.call('lexicon.import', { files: [proposed] });
  await engine.call('proposals.acceptAll');
  await engine.close();
  const { page, go, choose, errors, close } = await launch({ project: engine.file, home: engine.home });
  const type = async (label, text) => {
    await page.getByLabel(label).click();
    await page.keyboard.type(text);
    await page.keyboard.press('Tab');
  };
  await go('Divergence');
  await page.getByLabel('First language').selectOption('es');
  await page.getByLabel('Second language').selectOption('it');

  await test.step('a verdict on meaning leaves the kinship accepted in bulk', async () => {
    await page.getByLabel('Search the pairs').fill('largo');
    await page.getByRole('row', { name: /largo largo/ }).click();
    await page.keyboard.press('f');
    await expect(page.getByRole('row', { name: /largo largo/ })).toContainText('false friend');
    await expect(page.getByText(/^The verdict/)).toHaveText('The verdict on kinship was accepted in bulk.');
    await page.getByLabel('Search the pairs').fill('');
  });

  await test.step('a rejected pair loses its flag and counts as judged', async () => {
    const row = page.getByRole('row', { name: /salir salire/ });
    await expect(row).toContainText('⚑');
    await row.click();
    await page.keyboard.press('r');
    await expect(row).toContainText('not cognate');
    await expect(row).not.toContainText('⚑');
    await page.getByLabel('Show').selectOption('Flagged, not judged');
    await expect(row).toBeHidden();
    await page.getByLabel('Show').selectOption('Judged');
    await row.click();
  });

  await page.keyboard.press('c');
  await type('Spanish word', 'burro');
  await type('Italian word', 'burro');
  await page.getByRole('button', { name: 'Compare', exact: true }).click();
  await expect(page.getByLabel('Italian for burro')).toHaveValue('asino');
  await page.keyboard.press('f');
  await type('Sense of burro (Spanish)', 'donkey');
  await type('Sense of burro (Italian)', 'butter');
  await type('Italian for burro', 'asino');
  await type('Spanish for burro', 'mantequilla');

  await go('Reports');
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText(
    /false friend \[Ana, [\d-]+\]; \w+ \[machine proposal, accepted in bulk/,
    { timeout: 30_000 },
  );
  await page.getByLabel('Start from').selectOption('handout');
  for (const [format, { extension }] of Object.entries(FORMATS)) {
    const out = path.join(tempFolder(), `handout.${extension}`);
    await choose(out);
    await page.getByLabel('Format').selectOption(format);
    await page.getByRole('button', { name: 'Export…' }).click();
    await expect(page.getByText(`Exported handout.${extension}.`)).toBeVisible({ timeout: 30_000 });
    const text = await exportedText(out);
    expect(text, format).toContain('Spanish burro ‘donkey’ Italian asino');
    expect(text, format).toContain('Italian burro ‘butter’ Spanish mantequilla');
    expect(text, format).toMatch(/Spanish largo ‘long’† Italian lungo† .*not checked by a linguist/);
  }
  expect(errors).toEqual([]);
  await close();
});
