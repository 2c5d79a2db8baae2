import fs from 'node:fs';
import { expect } from '../support/fixtures.js';
import { commandLine } from '../support/kinword.js';
import { annotator, UNCODED_LIST } from '../support/team.js';
import { importing } from './inputs.js';
import { follow } from './reader.js';

const scored = async ({ call }) => void (await call('intelligibility.score', {}));

follow('keep-results', { prepare: scored }, async (reader) => {
  await reader.press('Reports', 'Runs…', 'Name…');
  await reader.type('Table 2\n');
  await reader.picture();
  await reader.press('Method');
  await reader.click('Close');
  await reader.press('Forget');
  await reader.see(/^Saved: Forget/);
});

follow('write-a-report', { prepare: scored }, async (reader) => {
  await reader.press('Reports');
  await reader.click('Remove Cognate sets');
  await reader.click(reader.page.getByLabel('Sections').getByRole('button', { name: /^Intelligibility/ }));
  await reader.fill('Heading', 'Who understands whom');
  await reader.picture();
  await reader.press('Save…');
  await reader.type('Chapter 3\n');
  await reader.select('Format', 'Word');
  await reader.save('chapter.docx', () => reader.press('Export…'));
});

follow('cite-kinword', { prepare: scored }, async (reader) => {
  await reader.press('Reports');
  for (const name of ['Methods', 'References'])
    await expect(reader.page.getByRole('heading', { name, exact: true })).toBeVisible();
});

follow('work-with-a-colleague', { from: 'empty', prepare: importing(UNCODED_LIST) }, async (reader) => {
  await reader.menu('File → Save a copy');
  await reader.press('Blind');
  const file = await reader.save('Bea.kinword', () => reader.press('Save'));
  const bea = await annotator({ file, annotator: 'Bea' });
  await bea.code('testa tête', 'capo cap', 'cabeza cabeça');
  await bea.code('cane chien perro');
  await bea.type('testa', { note: 'From Latin testa, a pot.' });
  await bea.close();
  await reader.row('testa');
  await reader.fill('Note', 'Also capo.');
  await reader.keys('Enter');
  await reader.press('Concepts');
  await reader.row('head');
  await reader.keys('Enter');
  await reader.row('cap');
  await reader.keys('N');
  await reader.row('dog');
  await reader.keys('Enter');
  await reader.row('perro');
  await reader.keys('N', 'Enter');
  await reader.choose(file);
  await reader.menu("File → Merge a colleague's copy");
  await reader.press('Merge', 'Team');
  await reader.row('head');
  await reader.picture();
  await reader.keys('2');
  await reader.click(reader.page.getByRole('row', { name: /Also capo/ }).getByRole('gridcell'));
  await reader.press('Keep both');
  await reader.row('dog');
  await reader.press('Regroup the words');
  await reader.row('chien');
  await reader.keys('N');
  await reader.press('Settle with this grouping', 'Team', 'Agreement');
  await reader.see('Ana and Bea');
});

follow('send-a-project-with-its-data', {}, async (reader) => {
  await reader.menu('File → Save a copy');
  await reader.press('Save a copy with its data');
  await reader.picture();
  const file = await reader.save('whole.kinword', () => reader.press('Save…'));
  expect(commandLine().json('storage', file).data).toMatchObject([{ about: 'UDHR' }]);
  await reader.press('Data');
  await reader.see('Imported data takes');
});

follow('keep-your-work-safe', { from: 'empty', prepare: importing(UNCODED_LIST) }, async (reader, { project }) => {
  await reader.keys('Ctrl+Shift+S');
  const file = await reader.save('Bea.kinword', () => reader.click('Save'));
  const bea = await annotator({ file, annotator: 'Bea' });
  await bea.type('cane', { note: 'From canis.' });
  await bea.close();
  await reader.row('perro');
  await reader.keys('G');
  fs.writeFileSync(project, fs.readFileSync(file));
  await reader.press('Merge the two versions', 'Merge');
  await reader.see('From canis.');
  await reader.menu('File → Restore a backup');
  await reader.row('before merge');
  await reader.picture();
  await reader.press('Restore');
  await expect(reader.page.getByText('From canis.')).toBeHidden();
});

follow('report-a-bug', { from: 'welcome' }, async (reader) => {
  await reader.menu('Help → Copy diagnostics');
  expect(await reader.app.evaluate(({ clipboard }) => clipboard.readText())).toMatch(/^kinword: \d/);
});
