import { expect } from '../support/fixtures.js';
import { COMPOUNDS, importing, LIST } from './inputs.js';
import { follow } from './reader.js';

follow('basics', {}, async (reader) => {
  await reader.keys('Ctrl+/');
  await reader.see('Keyboard shortcuts');
  await reader.keys('Esc', 'Ctrl+k');
  await reader.picture();
  await reader.type('go to sets\n');
  await expect(reader.page.getByRole('heading', { level: 1 })).toHaveText('Sets');
});

follow('edit-words', {}, async (reader) => {
  await reader.press('Words');
  await reader.keys('Ctrl+f');
  await reader.type('night');
  await reader.keys('Enter', 'S');
  await reader.row('noapte');
  await reader.picture();
  await reader.keys('W');
  await reader.fill('Word', 'nottata');
  await reader.fill('Language', 'Italian');
  await reader.fill('Meanings', 'night');
  await reader.press('Add');
  await reader.row('nottata');
  await reader.keys('F2', 'Ctrl+a');
  await reader.type('nottolata\n');
  await reader.row('nottolata');
  await reader.keys('Shift+↑', 'G');
  await reader.see(/^Saved: .*set/);
});

follow('set-up-a-language', { from: 'empty' }, async (reader) => {
  await reader.press('Languages', 'Add a language');
  await reader.type('Swahili\n');
  await reader.fill('Tag', 'sw');
  await reader.fill('From spelling to segments', "ng' ŋ\nny ɲ\nch tʃ\nsh ʃ");
  await reader.fill('Affixes to ignore', 'mu- wa- ki- vi-');
  await reader.press('Tone and diacritics are distinctive');
  await reader.fill('Try a word', "ng'ombe");
  await reader.see(/^ŋ/);
  await reader.picture();
});

follow('start-a-word-list', { from: 'welcome' }, async (reader) => {
  await reader.save('Word list.kinword', () => reader.press('New word list'));
  await reader.fill('Languages to add', 'Italian, Spanish, French');
  await reader.press('Add');
  for (const word of ['tutto', 'todo', 'tout', 'cenere', 'ceniza', 'cendre', 'corteccia, scorza']) {
    await reader.type(word);
    await reader.keys('Tab');
  }
  await expect(reader.page.getByRole('row', { name: /^ashes/ })).toHaveText(/cenere\s*ceniza\s*cendre/);
  await reader.picture();
  await reader.press('Code');
  await reader.row();
  await reader.see('todo');
});

follow(
  'link-to-catalogues',
  { from: 'empty', prepare: importing(`${LIST}bark;scorza;corteza;écorce;scoarță\n`) },
  async (reader) => {
    await reader.press('Concepts', 'Link to Concepticon…');
    await reader.picture();
    await reader.keys('1');
    await reader.click(reader.page.getByRole('button', { name: /^Link \d+ concepts/ }));
    await reader.press('Languages', 'Search Glottolog…');
    await reader.keys('Ctrl+a');
    await reader.type('Sicilian');
    await reader.keys('Enter');
    await reader.see(/^Sicilian/);
    await reader.keys('Ctrl+z');
    await reader.press('Map');
    await reader.picture('map');
    await reader.fill('Latitude', '43°46′N');
    await reader.fill('Longitude', '11.25');
    await reader.keys('Enter');
    await expect(reader.page.locator('svg .own')).toHaveCount(1);
  },
);

follow('code-a-word-list', { from: 'empty', prepare: importing(LIST) }, async (reader) => {
  await reader.press('Concepts');
  await reader.row('dog');
  await reader.keys('Enter');
  await reader.row('chien');
  await reader.picture();
  await reader.keys('N', '1', 'D', 'Enter');
  await expect(reader.page.getByRole('row', { name: /^dog/ })).toContainText(/all|yes/);
});

follow('code-morphemes', { from: 'empty', prepare: importing(COMPOUNDS) }, async (reader) => {
  await reader.press('Concepts');
  await reader.row('hand');
  await reader.keys('Enter', 'Enter');
  await reader.row('glove');
  await reader.press('By morpheme');
  await reader.click(reader.page.getByRole('row', { name: /German/ }));
  await reader.keys('Shift+→', 'Shift+→', 'Shift+→', '+', '↓', '2');
  await reader.row('German');
  await reader.keys('G', 'L');
  await reader.type('hand\n');
  await reader.picture();
  await reader.keys('F');
  await reader.keys('Enter', 'Enter');
  await expect(reader.page.getByRole('row', { name: /^glove \d/ })).toContainText(/all|yes/);
});

async function openNight(reader) {
  await reader.press('Sets');
  await reader.fill('Search sets', 'nox');
  await reader.row();
  await reader.row('noapte');
}

follow('edit-sets', {}, async (reader) => {
  await openNight(reader);
  await reader.picture();
  await reader.keys('S');
  await reader.see(/^Saved: (Split|Move|Group)/);
  await reader.keys('Ctrl+z');
  await reader.row('noapte');
  await reader.keys('Delete');
  await reader.see(/4 words in 4 languages/);
});

follow('alignments', {}, async (reader) => {
  await openNight(reader);
  await reader.keys('→', '→', '-', 'Backspace');
  await reader.click(reader.page.getByRole('row', { name: /^Romanian noapte/ }).getByText('e', { exact: true }));
  await reader.keys('T');
  await reader.picture();
  await reader.press('Compute again');
  await reader.see('Alignment (computed)');
});

follow('review-pairs', {}, async (reader) => {
  await reader.press('Review');
  await reader.select('Corpus', 'UDHR');
  await reader.row();
  await reader.keys('A', 'E');
  await reader.picture();
  await reader.press('Refresh the queue', 'Judged');
  await reader.see('2 rows');
});

follow('sounds', { prepare: importing('Language\tForm\tSegments\nItalian\tcinque\tʧ i N k w e\n') }, async (reader) => {
  await reader.press('Sounds', 'Faulty segments');
  await reader.row('N');
  await reader.fill('Replace', 'ŋ');
  await reader.press('Replace', 'Inventory');
  await reader.row();
  await reader.press('Correspondences');
  await reader.row();
  await reader.picture();
  await reader.click(reader.page.getByRole('region', { name: 'Examples' }).getByRole('button'));
  await expect(reader.page.getByRole('heading', { level: 1 })).toHaveText('Sets');
});

follow('find-cognates', {}, async (reader) => {
  await reader.press('Proposals', 'Find cognates…');
  await reader.click('Find');
  await reader.row();
  await reader.picture();
  await reader.keys('A', 'R', 'S', 'Shift+A', 'Enter');
  await reader.see(/^Saved: Accept/);
  await reader.press('Audit', 'Accuracy');
  await reader.see('Precision');
});

follow('find-morphemes', { from: 'empty', prepare: importing(COMPOUNDS) }, async (reader) => {
  async function search(source, ...boxes) {
    await reader.press('Find cognates…');
    await reader.select('Search', source);
    for (const box of boxes) await reader.page.getByRole('checkbox', { name: box }).check();
    await reader.click('Find');
    await reader.row();
  }
  await reader.press('Proposals');
  await search('Each word, for morpheme boundaries');
  await reader.keys('A');
  await search('The word list', 'Partial cognates');
  await reader.picture();
  await reader.keys('Shift+A', 'Enter');
  await search('The word list', 'Partial cognates', 'Also join sets across concepts');
  await reader.keys('A');
  await reader.see(/^Saved: Accept/);
  await reader.keys('Ctrl+z');
  await search('Each language, for word families');
});
