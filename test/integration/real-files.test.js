import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after, test } from 'node:test';
import { LEXICON_TABLES } from '../../core/lexicon/records.ts';
import { contentOf } from '../support/content.js';
import { data, needsData, startEngine, tempFolder } from '../support/kinword.js';

const kinword = await startEngine();
after(kinword.close);

const LEXICONS = [
  [
    'romance/ab-antiquo/romance-ortography.txt',
    { rows: 5419, words: 1506 + 3154 + 4012 + 3817 + 3442, sets: 5419, languages: 5 },
  ],
  ['romance/ab-antiquo/romance-ipa.txt', { rows: 5419, words: 15931, languages: 5 }],
  [
    'romance/fourrier-montariol/cognates_large_uniq_cog_manual.csv',
    { rows: 16448, sets: 0, links: 13877, repeats: 16448 - 13877 },
  ],
  ['romance/fourrier-montariol/cognates_large_uniq_bor_manual.csv', { rows: 2403, links: 2403 }],
  ['romance/cognet/CogNet-v0.tsv.gz', { rows: 55742, sets: 0, skipped: 8 }],
  ['romance/sharoff/fr-ro-cognates.txt', { rows: 16984, proposals: 16984, links: 0 }],
  ['romance/sharoff/fr-it-cognates.txt', { rows: 17476, proposals: 17476 }],
  [
    'romance/ro-cognate-samples/french_train_mrr.txt',
    { rows: 300, links: 300 },
    { options: { languages: ['ro', 'fr'] } },
  ],
  ['romance/uban-dinu-false-friends/es-ro.csv', { rows: 1647, links: 1647 }, { as: 'false-friends' }],
  ['wordlists/gold/D_test_Romance-110-43.tsv', { words: 4853, languages: 43, sets: 465, borrowings: 170 }],
  ['wordlists/gold/D_training_IndoEuropean-207-20.tsv', { words: 4393, languages: 20, sets: 1777, borrowings: 0 }],
  ['wordlists/gold/D_training_Austronesian-210-20.tsv', { words: 4358, languages: 20, sets: 2864, borrowings: 258 }],
  ['wordlists/gold/D_training_Bai-110-09.tsv', { words: 1028, languages: 9, sets: 285 }],
  ['wordlists/gold/ROM.csv', { words: 589, languages: 5, sets: 178, borrowings: 6 }],
  ['wordlists/gold/SLV.csv', { words: 454, languages: 4, sets: 165, borrowings: 2 }],
  ['wordlists/gold/GER.csv', { words: 814, languages: 7, sets: 200, borrowings: 35 }],
  ['wordlists/cldf/saenkoromance', { words: 4853, languages: 43, sets: 465, links: 4853, borrowings: 170 }],
  ['wordlists/cldf/iecor', { words: 25731, languages: 160, sets: 4981, links: 25741 }],
  ['wordlists/lift/Sena.lift', { words: 1462, languages: 1, sets: 0 }],
  ['wordlists/wide/chapacuran.xlsx', { rows: 285, languages: 10, sets: 285, words: 1037 }],
  ['wordlists/wide/chapacuran.Sheet1.csv', { rows: 285, languages: 10, sets: 285, words: 1037 }],
  ['wordlists/wide/japonic.Sheet1.csv', { languages: 59, words: 59 * 211 - 1085 + 1 }],
  [
    'vectors/muse-dictionaries/es-pt.txt.gz',
    { languages: 2, words: 0, rows: 107363 },
    { as: 'dictionary', skips: true },
  ],
];

for (const [file, expected, { skips, ...request } = {}] of LEXICONS)
  test(`${file} has its published counts`, needsData, async () => {
    const summary = await kinword.call('lexicon.preview', { files: [data(file)], ...request });
    assert.equal(summary.problem, undefined);
    const found = { ...summary, languages: summary.languages.length, skipped: summary.skipped.length };
    for (const [count, value] of Object.entries({ ...(!skips && { skipped: 0 }), ...expected }))
      assert.equal(found[count], value, count);
  });

const inside =
  (folder, pattern = /./) =>
  () =>
    fs
      .readdirSync(data(folder))
      .filter((name) => pattern.test(name))
      .map((name) => `${folder}/${name}`);
const FORMATS = 'parallel-formats';
const LISA = {
  '1A': 2,
  '1B': 1,
  '1C': 3,
  '1D': 3,
  '1G': 3,
  '1H': 3,
  '1I': 1,
  '1J_many': 3,
  '1K': 2,
  '1L': 1,
  '2A': 7,
  '2B': 7,
  '2C': 1,
};

const CORPORA = [
  ['NTREX', inside('corpora/ntrex', /txt$/), 1997, 17],
  ['Le Petit Prince', inside('corpora/petit-prince'), 875, 14],
  ['Europarl sample', inside('corpora/europarl-sample'), 600, 15],
  ['CoNLL-U', inside(`${FORMATS}/conllu`), 100, 3],
  ['Alice', inside(`${FORMATS}/moses/alice`), 746, 2],
  ['WMT09', inside(`${FORMATS}/moses/wmt09`), 502, 5],
  ['Latin-1', () => ['en', 'it'].map((tag) => `${FORMATS}/moses/europarl/${tag}/ep-00-01-17.al`), 718, 2],
  ['TMX joined through English', inside(`${FORMATS}/tmx/tico19`, /600/), 600, 4],
  ['zipped TMX', inside(`${FORMATS}/tmx/tico19`, /zip/), 3071, 2],
  ['OPUS', inside(`${FORMATS}/tmx/opus`), 600, 2],
  ['MyMemory', inside(`${FORMATS}/tmx/mymemory`), 113, 2],
  ['DGT 391', inside(`${FORMATS}/tmx/dgt`, /0391/), 25, 23],
  ['DGT 710', inside(`${FORMATS}/tmx/dgt`, /0710/), 39, 23],
  ...Object.entries(LISA).map(([name, units]) => [
    `LISA ${name}`,
    () => [`${FORMATS}/tmx/lisa-kit/ImportTest${name}.tmx`],
    units,
  ]),
];

for (const [name, files, sentences, languages] of CORPORA)
  test(`the corpus ${name} has its published counts`, needsData, async () => {
    const summary = await kinword.call('corpus.import', { name, files: files().map((file) => data(file)) });
    assert.equal(summary.sentences, sentences);
    if (languages) assert.equal(summary.languages.length, languages);
  });

test('the Bible’s misaligned books are found, and its sound ones left alone', needsData, async () => {
  const files = ['English-WEB', 'French', 'Italian', 'Bulgarian', 'Spanish'].map((name) =>
    data(`corpora/bible/${name}.txt.gz`),
  );
  const { sentences, misaligned } = await kinword.call('corpus.import', { name: 'Bible', files });
  assert.equal(sentences, 24562);
  const books = fs
    .readFileSync(data('corpora/bible/books.tsv'), 'utf8')
    .split('\n')
    .map((line) => line.split('\t'));
  const flagged = (language, book) => {
    const [first, length] = books
      .find((cells) => cells[0].endsWith(book))
      .slice(-2)
      .map(Number);
    const overlaps = misaligned
      .filter((stretch) => stretch.language === language)
      .map(({ from, to }) => Math.max(0, Math.min(to + 1, first + length) - Math.max(from, first)));
    return overlaps.reduce((a, b) => a + b, 0) / length;
  };
  assert.ok(flagged('it', 'PSA') > 0.6);
  assert.ok(flagged('bg', 'ACT') > 0.8);
  assert.equal(flagged('fr', 'PSA') + flagged('es', 'GEN') + flagged('it', 'MAT'), 0);
});

for (const [file, format, name] of [
  ['wordlists/cldf/iecor', 'cldf', 'iecor'],
  ['wordlists/cldf/saenkoromance', 'cldf', 'saenko.zip'],
  ['wordlists/gold/D_training_Bai-110-09.tsv', 'edictor', 'bai.tsv'],
  ['wordlists/gold/GER.csv', 'edictor', 'ger.tsv'],
  ['wordlists/gold/GER.csv', 'cldf', 'ger'],
  ['wordlists/gold/ROM.csv', 'xlsx', 'rom.xlsx'],
  ['wordlists/gold/SLV.csv', 'csv', 'slv.csv'],
])
  test(`${file} comes back whole from ${format}`, needsData, async (t) => {
    const [first, second] = [await startEngine(), await startEngine()];
    t.after(() => Promise.all([first.close(), second.close()]));
    const out = path.join(tempFolder(), name);
    await first.call('lexicon.import', { files: [data(file)] });
    await first.call('lexicon.export', { format, out });
    await second.call('lexicon.import', { files: [out] });
    // An export to CLDF gives languages and concepts the IDs that they lacked.
    const comparable = (project) =>
      Object.entries(contentOf(project.file, LEXICON_TABLES)).flatMap(([table, rows]) =>
        rows.map((row) => ({
          table,
          ...row,
          ...(['language', 'concept'].includes(table) && { sourceId: '' }),
          ...(table === 'document' && { body: JSON.parse(row.body).text }),
        })),
      );
    const [before, again] = [comparable(first), comparable(second)];
    before.forEach((row, i) => assert.deepEqual(again[i], row));
    assert.equal(again.length, before.length);
  });
