import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from '@playwright/test';
import { data, needsData, startEngine } from '../support/kinword.js';

test.skip(Boolean(needsData.skip), needsData.skip || '');

let kinword;
test.beforeAll(async () => (kinword = await startEngine()));
test.afterAll(() => kinword.close());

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
  test(`the corpus ${name} has its published counts`, async () => {
    const summary = await kinword.call('corpus.import', { name, files: files().map((file) => data(file)) });
    assert.equal(summary.sentences, sentences);
    if (languages) assert.equal(summary.languages.length, languages);
  });

test('the Bible’s misaligned books are found, and its sound ones left alone', async () => {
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
