import fs from 'node:fs';
import { pdfFile, wordFile } from '../support/documents.js';
import { expect, projectWith, test } from '../support/fixtures.js';
import { tempFile } from '../support/kinword.js';
import { declaration } from '../support/translations.js';

test('two translations are aligned, and a doubtful place is corrected by keyboard', async ({ start }) => {
  // With a second corpus, the corrections must know which one they are for.
  const files = [tempFile('other.es', 'La casa.'), tempFile('other.it', 'La casa.')];
  const project = await projectWith((kinword) =>
    kinword.call('corpus.import', { name: 'other', languages: ['es', 'it'], files }),
  );
  const { page, choose, menu, go, call } = await start(project);
  const rows = declaration('fra', 'ita');
  const italian = rows.map(([, text]) => text).toSpliced(5, 1, 'Nota del traduttore.');
  await choose(
    tempFile('rights.fr.docx', await wordFile(rows.map(([text]) => text))),
    tempFile('rights.it.txt', italian.join('\n')),
  );
  await expect(page.getByText('No words yet')).toBeVisible();
  await menu('import-corpus');
  await expect(page.getByLabel('Translations')).toContainText('by aligning their sentences');
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await expect(page.getByText(/The Data screen shows \d+ doubtful place/)).toBeVisible();
  await go('Data');
  await page.getByRole('button', { name: 'Check the alignment…' }).click();
  const grid = page.getByRole('grid');
  await expect(grid.getByRole('row', { name: /doubtful/ }).first()).toBeInViewport();
  const before = await call('corpus.lines', { corpus: 'rights', from: 1, count: 2 });
  await page.getByLabel('Line', { exact: true }).fill('1');
  await page.keyboard.press('Enter');
  await expect(grid).toBeFocused();
  for (const key of ['j', 'Backspace', 'ArrowRight', 'd']) await page.keyboard.press(key);
  await expect(grid.getByRole('gridcell', { selected: true })).toHaveText('No translation');
  await page.keyboard.press('n');
  while (await page.getByText(/doubtful places? left/).isVisible()) await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('region', { name: 'rights' })).toContainText('No line is doubtful.');
  expect(await call('corpus.lines', { corpus: 'rights', from: 1, count: 2 })).toEqual([
    [before[0][0], ''],
    [before[1][0], `${before[0][1]} ${before[1][1]}`],
  ]);
  await menu('undo');
  await expect(page.getByRole('region', { name: 'rights' })).toContainText(/\d+ places? (is|are) doubtful/);
});

test('a PDF is previewed, and the export dialog says what a format cannot hold', async ({ start }) => {
  const { page, choose, menu } = await start(await projectWith(async () => {}, { sample: true }));
  await expect(page.getByRole('grid')).toBeVisible();
  await choose(tempFile('English.pdf', pdfFile([[[700, 'The cat sat on the mat.']]])));
  await menu('import-corpus');
  await expect(page.getByRole('dialog')).toContainText('The cat sat on the mat.');
  await page.keyboard.press('Escape');
  await menu('export');
  const losses = page.getByRole('region', { name: 'What the export will not hold' });
  await page.getByRole('radio', { name: /NEXUS/ }).check();
  await expect(losses).toContainText('NEXUS has only the sets');
  await page.getByLabel('For', { exact: true }).selectOption('MrBayes');
  await expect(losses).toContainText('NEXUS has only the sets');
  const out = tempFile('tree.nex', '');
  await choose(out);
  await page.getByRole('button', { name: 'Export…' }).click();
  await expect(page.getByText('Exported tree.nex.')).toBeVisible();
  expect(fs.readFileSync(out, 'utf8')).toContain('BEGIN MRBAYES;');
});
