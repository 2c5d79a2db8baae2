import fs from 'node:fs';
import { expect } from '../support/fixtures.js';
import { tempFile } from '../support/kinword.js';
import { articles } from './inputs.js';
import { follow } from './reader.js';

async function compare(reader, first, second) {
  await reader.select('First language', first);
  await reader.select('Second language', second);
}

follow('find-false-friends', { from: 'welcome' }, async (reader) => {
  await reader.save('False friends.kinword', () => reader.press('Compare two languages'));
  await compare(reader, 'Spanish', 'Italian');
  await reader.row();
  await reader.keys('F', 'F');
  await reader.picture();
  await reader.keys('Enter');
  await reader.see('Kind of shift');
});

async function openCase(reader) {
  await reader.go('Divergence');
  await compare(reader, 'Spanish', 'Italian');
  await reader.row('salir');
  await reader.keys('Enter');
}

follow('record-a-case', {}, async (reader) => {
  await openCase(reader);
  await reader.keys('F');
  await reader.picture();
  await reader.keys('S', 'J', 'K');
  await reader.press('Concordance');
  await reader.keys('Esc');
  await reader.see('Open the case');
});

follow('make-a-handout', {}, async (reader) => {
  await reader.press('Reports');
  await reader.select('Start from', 'False-friends handout');
  await reader.picture();
  await reader.save('handout.pdf', () => reader.press('Export…'));
  await reader.press('Divergence', 'Flash cards…');
  const file = await reader.save('cards.txt', () => reader.click('Export'));
  expect(fs.readFileSync(file, 'utf8')).toContain('false-friend');
});

// The scores are made up, so no picture shows them.
const HUMAN = 'listener,speaker,score\nes,pt,40\npt,es,70\nit,es,60\nes,it,45\nfr,ro,10\nro,it,50\n';

follow('measure-intelligibility', {}, async (reader) => {
  await reader.press('Intelligibility', 'Compute the scores');
  await reader.picture();
  await reader.press('Keep for reports');
  await reader.click(reader.page.getByRole('button', { name: /Spanish for Italian listeners: 0\./ }));
  await reader.row();
  await reader.picture('pairs');
  await reader.keys('R');
  await reader.press('Recompute', 'Validation');
  await reader.choose(tempFile('cloze.csv', HUMAN));
  await reader.press('Import human scores…');
  await reader.see('Spearman');
});

follow('measure-density', { from: 'empty' }, async (reader) => {
  await reader.press('Density');
  await reader.fill('Text to measure', articles('fra').flat().slice(0, 24).join('\n'));
  await reader.see('Densest sentences');
  await reader.select('Measure', 'Random forest');
  await reader.picture();
  await reader.press('Shaded text', 'Sentences', 'Keep for reports');
  await reader.click(reader.page.getByRole('tab', { name: 'Languages' }));
  await reader.see('As a ratio to');
});
