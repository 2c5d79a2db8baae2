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
  await engine.close();
  const { page, go, choose, errors, close } = await launch({ project: engine.file, home: engine.home });
  const type = async (label, text, nth = 0) => {
    await page.getByLabel(label).nth(nth).click();
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.type(text);
    await page.keyboard.press('Tab');
  };
  await go('Divergence');
  await page.getByLabel('First language').selectOption('es');
  await page.getByLabel('Second language').selectOption('it');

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
  await expect(page.getByLabel('Kind of shift')).toBeVisible();
  await page.keyboard.press('f');
  await type('Sense of burro', 'donkey');
  await type('Sense of burro', 'butter', 1);
  await type('Italian for burro', 'asino');
  await type('Spanish for burro', 'mantequilla');

  await go('Reports');
  await page.getByLabel('Start from').selectOption('handout');
  for (const [format, { extension }] of Object.entries(FORMATS)) {
    const out = path.join(tempFolder(), `handout.${extension}`);
    await choose(out);
    await page.getByLabel('Format').selectOption(format);
    await page.getByRole('button', { name: 'Export…' }).click();
    await expect(page.getByText(`Exported handout.${extension}.`)).toBeVisible({ timeout: 30_000 });
    const text = await exportedText(out);
    expect(text, format).toContain('Spanish burro ‘donkey’ Italian asino ‘donkey’');
    expect(text, format).toContain('Italian burro ‘butter’ Spanish mantequilla ‘butter’');
  }
  expect(errors).toEqual([]);
  await close();
});
