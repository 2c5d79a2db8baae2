import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from '@playwright/test';
import { LEXICON_TABLES } from '../../core/lexicon/records.ts';
import { contentOf } from '../support/content.js';
import { data, needsData, startEngine, tempFolder } from '../support/kinword.js';

test.skip(Boolean(needsData.skip), needsData.skip || '');

let kinword;
test.beforeAll(async () => (kinword = await startEngine()));
test.afterAll(() => kinword.close());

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
  ['raw-wordlists/ainu.xlsx', { languages: 19, words: 4011, sets: 350 }],
  ['raw-wordlists/aslian.tsv', { languages: 32, words: 4562, sets: 1130 }],
  ['raw-wordlists/aslian.xls', { languages: 32, words: 4562, sets: 1130 }],
  ['raw-wordlists/bantu.csv', { languages: 424, words: 37831, skipped: 5 }],
  ['raw-wordlists/sino-tibetan.tsv', { languages: 50, words: 12048, borrowings: 533, skipped: 10 }],
  ['raw-wordlists/tungusic.csv', { languages: 21, words: 6139, sets: 1127 }],
  ['comparative/grollemundbantu.zip', { languages: 424, words: 37730 }],
  ['comparative/liusinitic.zip', { languages: 19, sets: 832, links: 5909 }],
  ['comparative/mannburmish.zip', { languages: 7, words: 2076, links: 2502 }],
  ['comparative/seabor.zip', { languages: 48, words: 11476, links: 11476 }],
  ['comparative/walworthpolynesian.zip', { languages: 31, words: 7518 }],
  ['comparative/loans', { languages: 5, borrowings: 892 }],
  ['comparative/reflexes/allenbai/training.tsv', { languages: 9, sets: 872 }],
  ['comparative/reconstruction/yanglalo.tsv', { languages: 8, words: 8505 }],
  ['false-friends/it-es.tsv', { languages: 2, links: 906 }],
  [
    'vectors/muse-dictionaries/es-pt.txt.gz',
    { languages: 2, words: 0, rows: 107363 },
    { as: 'dictionary', skips: true },
  ],
];

for (const [file, expected, { skips, ...request } = {}] of LEXICONS)
  test(`${file} has its published counts`, async () => {
    const summary = await kinword.call('lexicon.preview', { files: [data(file)], ...request });
    assert.deepEqual([summary.problem, summary.questions], [undefined, []]);
    const found = { ...summary, languages: summary.languages.length, skipped: summary.skipped.length };
    for (const [count, value] of Object.entries({ ...(!skips && { skipped: 0 }), ...expected }))
      assert.equal(found[count], value, count);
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
  test(`${file} comes back whole from ${format}`, async () => {
    const [first, second] = [await startEngine(), await startEngine()];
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
    await Promise.all([first.close(), second.close()]);
    const [before, again] = [comparable(first), comparable(second)];
    before.forEach((row, i) => assert.deepEqual(again[i], row));
    assert.equal(again.length, before.length);
  });
