import assert from 'node:assert/strict';
import { test } from 'node:test';
import { extremesOf } from '#core/density/summary.ts';
import * as fc from 'fast-check';
import { range } from '#core/collections.ts';
import { compareLanguages } from '#core/density/efficiency.ts';
import { trainForest } from '#core/density/forest-predictor.ts';
import { growForest, predictForest } from '#core/density/forest.ts';
import { accuracyOf, percentileOf, stretchOf, translationScores } from '#core/density/reference.ts';
import { products, solveRidge } from '#core/density/ridge.ts';
import { paragraphsOf, sentencesOf } from '#core/text/sentences.ts';
import { syllablesByLetters } from '#core/density/syllables.ts';
import { alignPassages } from '#core/density/translation.ts';
import { trainVectors } from '#core/density/vector-predictor.ts';
import { seeded } from '#core/stats/random.ts';
import { syllableCounter } from '#models/syllables.ts';

const runs = { seed: 11, numRuns: 200 };
const counterFor = (tag) => syllableCounter({ tag, voice: '' });

const SPOKEN = {
  en: {
    media: 3,
    million: 2,
    1984: 5,
    3.5: 3,
    '50%': 4,
    BBC: 3,
    NATO: 2,
    'U.S.': 2,
    'Dr. Smith': 3,
    '5km': 5,
    XIV: 2,
    "don't": 1,
    'THE END IS NEAR': 4,
  },
  fr: { nuit: 1, 'l’homme': 1, "l'UE": 2, 'M. Dupont': 4, '10 000': 2, XIXe: 3, 'y a-t-il': 3, rien: 1 },
  es: { país: 2, ciruela: 3, 'EE.UU.': 6, y: 1, 'Sr.': 2 },
  it: { nazione: 3, "dell'acqua": 3, può: 1, mio: 2, nei: 1 },
  pt: { é: 1, muito: 2, porta: 2, escola: 3, história: 3 },
  ro: { 'mi-a': 1, îi: 1, prieten: 3, piatră: 2, şcoală: 2, lupi: 1 },
  pl: { 'w domu': 2, 'np.': 3, nie: 1 },
  cs: { vlk: 1, 'v Praze': 2, čtvrthrst: 2, sedm: 2, ČR: 2 },
  hr: { crkva: 2 },
  az: { инсанлар: 3 },
};

test('words, numbers, abbreviations, elisions and capitals count as spoken', async () => {
  for (const [tag, expected] of Object.entries(SPOKEN)) {
    const counter = await counterFor(tag);
    for (const form of ['NFC', 'NFD'])
      assert.deepEqual(
        Object.fromEntries(Object.keys(expected).map((text) => [text, counter.count(text.normalize(form))])),
        expected,
      );
  }
});

test('any text has a whole number of syllables', async () => {
  const unit = fc.oneof(fc.constantFrom(..."aIVXe'-., 019[]%éř"), fc.string({ unit: 'binary', maxLength: 1 }));
  for (const tag of ['en', 'fr', 'cs', 'qaa']) {
    const counter = await counterFor(tag);
    await fc.assert(
      fc.property(fc.string({ unit }), (text) => Number.isInteger(counter.count(text)) && counter.count(text) >= 0),
      runs,
    );
    assert.ok(counter.count(`${'ab'.repeat(3000)} ${'7'.repeat(3000)}`) > 0);
  }
});

test('the letter rules are the published ones', () => {
  const counts = [
    ['make', 'en'],
    ['reading', 'en'],
    ['the', 'en'],
    ['nazione', 'it'],
    ['cuento', 'es'],
  ].map((args) => syllablesByLetters(...args));
  assert.deepEqual(counts, [1, 2, 1, 4, 2]);
});

test('sentences end at marks, but not at abbreviations, initials or wrapped lines', async () => {
  assert.deepEqual(sentencesOf('Mr. J. Smith paid 3.5 euros. “Why?” he asked. No!', 'en'), [
    'Mr. J. Smith paid 3.5 euros.',
    '“Why?” he asked.',
    'No!',
  ]);
  const split = {
    de: 'Am 3. Oktober kam Dipl.-Ing. Maier.|Das 19. Jahrhundert endete.|Er wurde 30.|Dann kam er am 1. 5. 2020.',
    cs: 'Přišel Ing. Novák s MUDr. Malou.|Vládl Karel IV. Lucemburský.|Bylo jich 12.|Pak odešli do St. Louis.',
    en: 'He was 3.|October came.|It didn’t.|It was 5 m.|So it goes.',
    'de-AT': 'Er kam z. B. mit u. a. Hans.|Das ist i. d. R. Montag.',
    ru: 'Это т. е. Москва в г. Туле и т. д.|Было в 1990 г.|Это я.|Да.',
    fr: 'Il y en a.|Bien.',
  };
  for (const [tag, text] of Object.entries(split))
    assert.deepEqual(sentencesOf(text.replaceAll('|', ' '), tag), text.split('|'));
  assert.deepEqual(paragraphsOf('It was a very dark and\r\nstormy night, or so\r\nthey say.\r\n\r\nThe end.'), [
    'It was a very dark and stormy night, or so they say.',
    'The end.',
  ]);
  assert.deepEqual(paragraphsOf('A title\nOne line.\nand another.'), ['A title', 'One line.', 'and another.']);
  const letters = (text) => text.replace(/[^a-z\d]/gi, '');
  const text = fc.string({ unit: fc.constantFrom(...'aB1 .!”') });
  await fc.assert(
    fc.property(text, (given) => letters(sentencesOf(given, 'en').join('')) === letters(given)),
    runs,
  );
});

test('a line shorter than its translations is dense, whatever their languages’ means', () => {
  const scores = translationScores([10, 20, 15, 10, 0], [[30, 30, 30, 0, 20]]);
  assert.ok(scores[0] > scores[2] && scores[2] > scores[1]);
  assert.deepEqual(scores.slice(3), [NaN, NaN]);
  assert.deepEqual(translationScores([10, 20, 15], [[60, 60, 60]]), scores.slice(0, 3));
  assert.deepEqual(
    [0, 2, 9].map((score) => percentileOf([1, 2, 2, 3], score)),
    [0, 0.5, 1],
  );
});

test('a forest learns an interaction, and ridge regression a plane', () => {
  const random = seeded(1);
  const rows = range(2001).map(() => Float32Array.of(1, random(), random()));
  const truth = ([, x, y]) => (x > 0.5 === y > 0.3 ? 1 : -1);
  const forest = growForest(rows, rows.map(truth), { trees: 30, leaf: 3, random });
  const probes = [
    [1, 0.2, 0.1],
    [1, 0.2, 0.9],
    [1, 0.8, 0.1],
    [1, 0.8, 0.9],
  ];
  predictForest(forest, probes).forEach((guess, i) => assert.ok(Math.abs(guess - truth(probes[i])) < 0.25));
  const weights = solveRidge(
    [
      products(
        rows,
        rows.map(([, x, y]) => 3 + 2 * x - y),
        3,
      ),
    ],
    1e-9,
    1,
  );
  assert.deepEqual(
    [...weights].map((weight) => Number(weight.toFixed(4))),
    [3, 2, -1],
  );
});

test('predictors beat the baseline on a signal, and never on noise', () => {
  const random = seeded(2);
  const sentences = range(600).map((i) => {
    const words = range(6).map(() => `w${Math.floor(random() * 200)}`);
    const vector = Float32Array.from(range(8), () => random() - 0.5);
    const signal = words.filter((word) => word.length < 4).length - 3 + 4 * vector[0];
    const syllables = 10 + Math.floor(random() * 9);
    return {
      text: '',
      words,
      lengths: words.map(() => 2),
      syllables,
      characters: 30,
      group: stretchOf(i, 600),
      vector,
      signal,
    };
  });
  for (const train of [
    (examples) => trainForest(examples),
    (examples) =>
      trainVectors(
        examples,
        examples.map(({ vector }) => vector),
      ),
  ]) {
    const accuracy = (target) => {
      const examples = sentences.map((sentence) => ({ ...sentence, target: target(sentence) }));
      return accuracyOf(examples, train(examples).heldOut);
    };
    assert.equal(accuracy(({ signal }) => signal).verdict, 'better');
    const noise = accuracy(() => random());
    assert.ok(noise.verdict !== 'better' && noise.r2 < 0.02);
  }
});

test('languages are compared by their totals', () => {
  const side = (language, lines) => {
    const counts = Uint32Array.from(lines);
    return { language, counts: { syllables: counts, characters: counts, words: counts, sentences: counts } };
  };
  const [en, es] = [side('en', [10, 20, 30]), side('es', [10, 30, 40])];
  const [first, second] = compareLanguages([es, en], en);
  assert.deepEqual([first.language, first.unitLength, second.syllables.ratio], ['en', 0.6, 80 / 60]);
  assert.ok(second.syllables.low >= 1 && second.syllables.low < 80 / 60 && second.syllables.high <= 1.5);
  assert.equal(second.published.toFixed(3), '1.331');
});

test('a translation is aligned across a split sentence, in order', async () => {
  const passages = alignPassages([[10, 40, 8, 25]], [[15, 28, 32, 12, 38]]);
  assert.deepEqual(
    passages.map(({ target }) => target),
    [
      [0, 1],
      [1, 3],
      [3, 4],
      [4, 5],
    ],
  );
  const counts = fc.array(fc.nat(80), { maxLength: 200, size: 'max' });
  await fc.assert(
    fc.property(counts, counts, (a, b) =>
      alignPassages([a], [b]).every(
        ({ source, target }, i, all) => !i || (source[0] >= all[i - 1].source[1] && target[0] >= all[i - 1].target[1]),
      ),
    ),
    { ...runs, numRuns: 40 },
  );
});

test('a sentence that a text repeats is listed once among the densest', () => {
  const sentences = ['a', 'a', 'b', 'c', 'd'].map((text, i) => ({ text, words: 5, score: 9 - Math.max(1, i) }));
  assert.deepEqual(
    extremesOf(sentences, 2).densest.map(({ text }) => text),
    ['a', 'b'],
  );
});
