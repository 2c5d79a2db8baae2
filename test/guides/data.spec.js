import fs from 'node:fs';
import http from 'node:http';
import { WORD_LIST } from '../support/content.js';
import { tinyEncoder } from '../support/encoders.js';
import { expect, test } from '../support/fixtures.js';
import { tempFile } from '../support/kinword.js';
import { listen, startHub } from '../support/servers.js';
import { articles, declaration, fixture, importing, LIST } from './inputs.js';
import { follow } from './reader.js';

const servers = [];
test.afterAll(() => servers.forEach((stop) => stop()));

follow('import-a-word-list', { from: 'empty' }, async (reader) => {
  await reader.choose(tempFile('Romance.csv', LIST));
  await reader.menu('File → Import a lexicon');
  await reader.see('How it was read');
  await reader.picture();
  await reader.press('Import');
  await reader.see('25 words');
  const twice = WORD_LIST.replace('COGID', 'COGID\tLEXSTATID').replace(/(\d)$/gm, '$1\t$1');
  await reader.choose(tempFile('coded.tsv', twice));
  await reader.menu('File → Import a lexicon');
  await reader.see('Cognate sets from');
  await reader.press('Import');
});

follow(
  'import-a-new-edition',
  { from: 'empty', prepare: importing(LIST.replace('leche', 'lehce')) },
  async (reader) => {
    await reader.choose(tempFile('list.tsv', `${LIST}sun;sole;sol;soleil;soare\n`));
    await reader.menu('File → Import a lexicon');
    await reader.press('Correct all');
    await reader.picture();
    await reader.press('Import');
    await reader.see('leche');
  },
);

follow('cite-sources', {}, async (reader) => {
  const entry = '@book{Penny2002, author = {Penny, Ralph}, title = {A history of the Spanish language}, year = {2002}}';
  await reader.choose(tempFile('sources.bib', entry));
  await reader.press('Data', 'Bibliography', 'Import BibTeX…', 'Import');
  await reader.see('Penny, Ralph. 2002.');
  await reader.picture();
  await reader.press('Words');
  await reader.row();
  await reader.press('Cite…');
  await reader.type('Penny');
  await reader.keys('Enter');
  await expect(reader.page.getByRole('textbox', { name: 'Sources' })).toHaveValue(/Penny2002$/);
});

follow('import-a-corpus', { from: 'empty' }, async (reader) => {
  await reader.choose(declaration('ita', 'it'), declaration('spa', 'es'), declaration('cat', 'ca'));
  await reader.menu('File → Import a corpus');
  await reader.picture();
  await reader.press('Import', 'Data', 'Read');
  await reader.see(/Tutti gli esseri umani/);
});

follow('align-two-translations', { from: 'empty' }, async (reader) => {
  const lines = articles('ita').flat();
  await reader.choose(
    declaration('fra', 'fr'),
    tempFile('declaration.it', lines.filter((_, i) => i % 9 !== 4).join('\n')),
  );
  await reader.keys('Ctrl+Shift+I');
  await reader.press('Import');
  await reader.press('Data', 'Check the alignment…');
  await reader.picture();
  await reader.keys('Enter', 'J', 'Backspace', 'D');
  await reader.click('Close');
});

async function mirror() {
  const server = http.createServer(({ url }, response) => {
    const body = fs.readFileSync(declaration(/ita/.test(url) ? 'ita' : 'spa', 'txt'));
    response.writeHead(200, { 'content-length': body.length }).end(body);
  });
  return { launch: { env: { KINWORD_MIRROR: await listen(server, (stop) => servers.push(stop)) } } };
}

follow('get-public-data', { from: 'empty', prepare: mirror }, async (reader) => {
  await reader.press('Data', 'Catalogue');
  for (const language of ['Italian', 'Spanish']) await reader.click(language);
  await reader.picture();
  await reader.press('Get…', 'Download', 'Import');
  await reader.click('In this project');
  await reader.see(/30 lines in Italian, Spanish/);
});

async function hub() {
  const { address } = await startHub(tinyEncoder(), (stop) => servers.push(stop));
  return { launch: { env: { HF_ENDPOINT: address } } };
}

// A stand-in serves the model, and CUDA needs a graphics card.
follow('get-a-model', { prepare: hub }, async (reader) => {
  await reader.press('Models');
  await reader.picture();
  await reader.press('Download by name…');
  await reader.type('owner/tiny\n');
  await reader.press('Download', 'Check');
  await reader.see('in use');
  await reader.choose(tempFile('wiki.it.align.vec', '2 3\nnotte 1 0 0\ncane 0 1 0\n'));
  await reader.press('Import vectors…');
  await reader.click('Import');
  await expect(reader.page.getByRole('table', { name: 'Word vectors' })).toContainText('2');
});

follow('export-the-lexicon', {}, async (reader) => {
  await reader.menu('File → Export the lexicon');
  await reader.press('NEXUS');
  await reader.select('For', 'MrBayes');
  await reader.picture();
  const file = await reader.save('sets.nex', () => reader.press('Export…'));
  expect(fs.readFileSync(file, 'utf8')).toMatch(/^#NEXUS/);
});

follow('go-back-to-fieldworks', { from: 'empty' }, async (reader) => {
  await reader.choose(fixture('fieldworks.lift'));
  await reader.keys('Ctrl+i');
  await reader.click('Import');
  await reader.keys('Ctrl+e');
  await reader.press('LIFT');
  await reader.picture();
  const file = await reader.save('back.lift', () => reader.press('Export'));
  expect(fs.readFileSync(file, 'utf8')).toBe(fs.readFileSync(fixture('fieldworks.lift'), 'utf8'));
});
