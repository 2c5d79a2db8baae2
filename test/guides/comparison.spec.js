import fs from 'node:fs';
import { expect } from '../support/fixtures.js';
import { importing } from './inputs.js';
import { follow } from './reader.js';

follow('work-out-sound-laws', {}, async (reader) => {
  await reader.press('Comparison', 'Patterns');
  await reader.row();
  await reader.keys('N', 'Enter');
  await reader.see(/^Saved: Name/);
  await reader.picture();
  await reader.keys('X');
  await reader.press('Irregular words');
  await reader.row();
  await reader.picture('irregular');
  await reader.keys('E');
  await reader.type('analogy\n');
  await reader.keys('K', 'P');
  await expect(reader.page.getByRole('tab', { name: 'Patterns' })).toHaveAttribute('aria-selected', 'true');
});

follow('reconstruct', {}, async (reader) => {
  await reader.press('Comparison', 'Proto-forms');
  await reader.keys('P');
  await reader.type('Proto-Romance\n');
  await reader.row();
  await reader.picture();
  await reader.keys('A', 'E', 'Enter');
  await reader.press('Sound changes');
  await reader.row();
  await reader.keys('Enter', 'E');
  await reader.type('analogy\n');
  await reader.see(/^Saved: Explain/);
});

follow('predict-words', {}, async (reader) => {
  await reader.press('Comparison', 'Predictions');
  await reader.row();
  await reader.picture();
  await reader.save('elicit.xlsx', () => reader.keys('E'));
  await reader.select('Show', 'Like a word of another meaning');
  await reader.row();
  await reader.keys('A');
  await reader.see(/^Saved: (?!Add the sample)/);
});

follow('build-a-tree', {}, async (reader) => {
  await reader.press('Comparison', 'Shared cognates');
  await reader.click(reader.page.getByRole('gridcell', { name: /^\d+$/ }));
  await reader.press('Tree');
  await reader.select('Root', 'Romanian');
  await reader.click(reader.page.getByLabel('Tree', { exact: true }));
  await reader.keys('↓');
  await reader.picture();
  const file = await reader.save('tree.nwk', () => reader.keys('N'));
  expect(fs.readFileSync(file, 'utf8')).toMatch(/Romanian.*;/);
  await reader.press('Network');
  await reader.keys('↓', 'Z');
});

const BASQUE = `Language	Concept	Form	IPA
Basque	sky	zeru	seɾu
Basque	flower	lore	loɾe
Basque	lake	laku	laku
Basque	green	berde	beɾde
Basque	dog	txakur	tʃakur
Basque	water	ur	ur
Basque	night	gau	ɡau
Basque	hand	esku	esku
Basque	blood	odol	odol
Basque	bone	hezur	esur
Basque	eye	begi	beɡi
Basque	ear	belarri	belari
Basque	fire	su	su
Basque	head	buru	buɾu
Basque	heart	bihotz	biots
Basque	house	etxe	etʃe
Basque	mountain	mendi	mendi
Basque	name	izen	isen
Basque	rain	euri	euɾi
Basque	red	gorri	ɡori
Basque	salt	gatz	ɡats
Basque	star	izar	isar
Basque	stone	harri	ari
Basque	three	hiru	iɾu
Basque	white	zuri	suɾi
Basque	year	urte	urte
`;

follow('find-loans', { prepare: importing(BASQUE) }, async (reader) => {
  await reader.press('Comparison', 'Loans');
  await reader.keys('F');
  await reader.click('Spanish');
  await reader.press('Find');
  await reader.keys('R');
  await reader.row();
  await reader.picture();
  await reader.keys('A');
  await reader.press('Comparison', 'Loans');
  await reader.see('Basque');
});

follow('write-a-comparative-appendix', {}, async (reader) => {
  await reader.press('Comparison', 'Tree');
  await reader.keys('W');
  await expect(reader.page.getByRole('heading', { level: 1 }).first()).toHaveText('Reports');
  await reader.picture();
  await reader.save('appendix.pdf', () => reader.press('Export'));
});
