import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import Papa from 'papaparse';
import { range } from '#core/collections.ts';
import { caseOf, scoredPair } from '#core/divergence/cases.ts';
import { differences, likenesses } from '#core/divergence/correspondences.ts';
import { weigh } from '#core/divergence/evidence.ts';
import { ankiDeck } from '#core/divergence/flash-cards.ts';
import { estimatePrevalence } from '#core/divergence/prevalence.ts';
import { suggest } from '#core/divergence/senses.ts';
import { lessonOf, NONE } from '#core/divergence/teaching.ts';
import { DEFAULTS } from '#core/lexicon/records.ts';
import { entryLine, formsLine, parseEntry, parseForms } from '#core/meaning/dictionary-format.ts';
import { GlossDictionary } from '#core/meaning/gloss-dictionary.ts';
import { sigmoid } from '#core/stats/basic.ts';
import { seeded } from '#core/stats/random.ts';
import { levenshtein } from '#core/text/levenshtein.ts';

const runs = { seed: 1, numRuns: 200 };
const word = fc.stringMatching(/^[a-dñ]{1,14}$/);

const spelling = { form: 1, identical: true, length: 6 };
const met = (first, second, both, chance = (first * second) / 20_000) => ({
  ...spelling,
  corpus: { first, second, both, chance },
});

test('the score follows the evidence, and is null without any', () => {
  assert.equal(weigh(spelling).score, null);
  assert.ok(weigh(met(80, 60, 0)).score > 0.8);
  assert.ok(weigh(met(80, 60, 50)).score < 0.3);
  assert.ok(weigh(met(80, 60, 0)).score > weigh(met(1, 1, 0)).score);
  // Very common words that always meet are translations, though chance would often join them too.
  assert.equal(weigh(met(900, 900, 900, 810)).score, weigh(met(900, 900, 900, 1)).score);
  assert.ok(weigh(met(900, 900, 810, 810)).score > 0.5);
});

test('the score is a probability that falls as the cosine rises', async () => {
  const share = fc.double({ min: 0, max: 1, noNaN: true });
  await fc.assert(
    fc.property(share, share, share, fc.nat(500), fc.nat(500), (form, x, y, first, second) => {
      const score = (encoder) => weigh({ ...met(first, second, Math.min(first, second) >> 1), form, encoder }).score;
      const [low, high] = [score(Math.max(x, y)), score(Math.min(x, y))];
      assert.ok(low >= 0 && low <= high + 1e-12 && high <= 1);
    }),
    runs,
  );
});

test('the share of false friends in a list is recovered from its scores', () => {
  const random = seeded(1);
  const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  // Where evidence is normal around ±1.5, the log-odds are three times the evidence.
  const scores = (share) => range(5000).map((i) => sigmoid(3 * (normal() + (i < share * 5000 ? 1.5 : -1.5))));
  for (const share of [0.02, 0.2]) assert.ok(Math.abs(estimatePrevalence(scores(share)) - share) < 0.01);
  assert.deepEqual([estimatePrevalence(scores(0.9)), estimatePrevalence([])], [0.5, 0.5]);
});

test('a flag allows for the list, an override replaces the score, and a verdict does not', () => {
  const base = {
    a: 'a',
    b: 'b',
    keys: ['a', 'b'],
    words: ['', ''],
    form: 1,
    evidence: [],
    frequency: [0, 0],
    together: 0,
  };
  const pair = scoredPair.parse({ ...base, computed: { meaning: 0.2, score: 0.8 }, prevalence: 0.1 });
  const judged = (values) => caseOf(pair, { ...DEFAULTS.pair, ...values });
  assert.deepEqual([judged({ meaning: 'false-friend' }).score, judged({}).falseFriend], [0.8, false]);
  assert.equal(judged({}).probability.toFixed(3), (0.08 / 0.26).toFixed(3));
  const { meaning, falseFriend, basis } = judged({ override: 0.25 });
  assert.deepEqual([meaning, falseFriend, basis], [0.25, true, 'override']);
  assert.equal(judged({ override: 0.25, relation: 'unrelated' }).falseFriend, false);
  assert.equal(caseOf({ ...pair, computed: { meaning: null, score: null } }).falseFriend, null);
});

test('the differences of two words add up to their edit distance', async () => {
  assert.deepEqual(
    differences('nacion', 'nazione').map(({ name }) => name),
    ['c>z', '>e$'],
  );
  await fc.assert(
    fc.property(word, word, (a, b) =>
      assert.equal(
        differences(a, b).reduce((n, { edits }) => n + edits, 0),
        levenshtein(a, b),
      ),
    ),
    runs,
  );
});

test('a regular correspondence makes words more alike than a chance one', () => {
  const shape = (letters) => ({ letters, sounds: [...letters] });
  const stems = range(200).map(
    (i) => `${'bdfklmnprt'[i % 10]}a${'bdfklmnprt'[Math.floor(i / 10) % 10]}${i < 100 ? 'o' : 'e'}`,
  );
  const pairs = stems.flatMap((stem) => [
    [`${stem}ga`, `${stem}ha`],
    [`${stem}ga`, `${stem}sa`],
  ]);
  const found = likenesses(
    pairs.map((pair) => pair.map(shape)),
    pairs.map((_, i) => i > 0 && i % 2 === 0),
  );
  assert.ok(found[0] > 0.9 && found[1] < 0.1);
});

const sense = (pos, glosses) => ({
  pos,
  glosses: new Map(Object.entries(glosses)),
  definition: '',
  example: '',
  broader: [],
});
const dictionary = (words, forms = []) =>
  new GlossDictionary(
    Object.entries(words)
      .map(([key, senses]) => entryLine({ key, capitalised: false, zipf: 4.5, attested: 20, senses }))
      .sort(),
    () => new Map(forms),
  );

test('entries and forms are read as they were written', async () => {
  const senses = [
    {
      ...sense('n', { gift: 81, 'free thing': 4 }),
      definition: 'a thing, given',
      example: 'a gift',
      broader: ['a', 'b c'],
    },
    sense('', { x: 1 }),
  ];
  const entry = { key: 'gift', capitalised: true, zipf: 4.3, attested: 12, senses };
  assert.deepEqual(parseEntry(entryLine(entry)), entry);
  await fc.assert(
    fc.property(word, fc.array(word), (lemma, forms) =>
      assert.deepEqual(parseForms(formsLine(lemma, forms)).get(lemma), forms.toSorted()),
    ),
    runs,
  );
});

test('senses tell full from partial false friends, and give the word to use instead', () => {
  const [letter, paper] = [sense('n', { letter: 81 }), sense('n', { paper: 81 })];
  const spanish = dictionary(
    { burro: [sense('n', { donkey: 81 })], carta: [letter], mantequilla: [sense('n', { butter: 81 })], papel: [paper] },
    [['burro', ['burros']]],
  );
  const italian = dictionary({
    burro: [sense('n', { butter: 81 })],
    carta: [paper, sense('n', { letter: 49 })],
    asino: [sense('n', { donkey: 81 })],
  });
  const suggested = (...keys) => Object.values(suggest(keys, [spanish, italian], dictionary({}))).slice(0, 6);
  assert.deepEqual(suggested('burros', 'burro'), ['false-friend', 'donkey', 'butter', 'asino', 'mantequilla', '']);
  assert.deepEqual(suggested('carta', 'carta'), ['partial', 'letter', 'paper', '', 'papel', 'broadening']);
  assert.deepEqual(suggested('burro', 'asino'), ['equivalent', 'donkey', 'donkey', '', '', '']);
  assert.deepEqual(suggested('burro', 'unknown'), ['', 'donkey', '', '', '', '']);
});

test('a suggested word to use instead stands only beside the sense that it translates', () => {
  const suggestions = {
    senseA: 'donkey, ass',
    senseB: 'butter',
    insteadA: 'asino',
    insteadB: 'mantequilla',
    glosses: [['jackass'], []],
  };
  const taught = (values, glosses = ['', '']) =>
    lessonOf({ ...DEFAULTS.pair, ...values }, glosses, suggestions)
      .flatMap(Object.values)
      .map(({ text, unchecked }) => text + (unchecked ? '†' : ''));
  assert.deepEqual(taught({}), ['donkey, ass†', 'asino†', 'butter†', 'mantequilla†']);
  assert.equal(taught({ senseA: 'Jackass' })[1], 'asino†');
  assert.deepEqual(taught({ senseA: 'fool', insteadB: NONE }), ['fool', '', 'butter†', '']);
  assert.deepEqual(taught({ senseB: 'butter', bases: { senseB: 'model' } }, ['donkey', 'fat']), [
    'donkey',
    'asino†',
    'butter†',
    'mantequilla†',
  ]);
});

test('whatever is typed stays text on a flash card', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'a<>&"\t\n#'), minLength: 1 }), (text) => {
      const own = { language: 'Wari’', form: text, meaning: text, instead: text, examples: [text] };
      const deck = ankiDeck('Deck', [{ words: [own, own], partial: false, unchecked: false }]);
      const rows = Papa.parse(deck.split('\n').slice(6).join('\n'), {
        delimiter: '\t',
        newline: '\n',
        skipEmptyLines: true,
      }).data;
      assert.deepEqual(
        rows.map(({ length }) => length),
        [4, 4],
      );
      assert.doesNotMatch(
        rows[0]
          .slice(1)
          .join()
          .replace(/<\/?(b|i|br)>|&#\d+;/g, ''),
        /[<>&]/,
      );
    }),
    runs,
  );
});
