import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { best, range, unique } from '../../core/collections.ts';
import { LetterModel } from '../../core/proposals/mining/letter-model.ts';
import { choosePairs, findCandidates, MINING_WEIGHTS } from '../../core/proposals/mining/mine.ts';
import { WordTree } from '../../core/proposals/mining/search.ts';
import { MiningVocabulary } from '../../core/proposals/mining/vocabulary.ts';
import { learnRanking } from '../../core/proposals/ranking.ts';
import { seeded } from '../../core/stats/random.ts';
import { inherited, inventedWord } from '../support/families.js';

const vocabulary = (keys, tag = '', names = []) =>
  new MiningVocabulary({ tag, keys, stems: keys, names: new Set(names) });
const mine = (first, second, evidence = {}) =>
  choosePairs(findCandidates(first, second, evidence), MINING_WEIGHTS.vocabulary, 0.6);

function kinVocabularies(size) {
  const random = seeded(1);
  const words = range(size).map(() => inventedWord(random, 3 + Math.floor(random() * 2)));
  return [
    vocabulary(words.map((word) => word.join(''))),
    vocabulary(words.map((word) => inherited(word, 'Bera').join(''))),
  ];
}

test('correspondences are learned from two bare vocabularies', () => {
  const pairs = mine(...kinVocabularies(1500));
  const right = pairs.filter(({ a, b }) => a === b).length;
  assert.ok(right > 1400 && right / pairs.length > 0.97, `${right} of ${pairs.length}`);
});

test('the tree search finds the word that scoring all of them finds', () => {
  const [first, second] = kinVocabularies(400);
  const [a, b] = [first.alphabet.words, second.alphabet.words];
  const untaught = new LetterModel(first.alphabet, second.alphabet);
  const model = new LetterModel(
    first.alphabet,
    second.alphabet,
    range(300).map((n) => untaught.align(a[n], b[n])),
  );
  const tree = new WordTree(b, second.searched);
  for (const word of a.slice(300))
    assert.equal(
      tree.nearest(model, word, 1)[0],
      best(second.searched, (n) => model.score(word, b[n])),
    );
});

test('Greek and Cyrillic words are compared with Latin ones', () => {
  const latin = vocabulary(['telefono', 'democrazia', 'biblioteca', 'cane'], 'it');
  const found = (keys, tag) => mine(vocabulary(keys, tag), latin).map(({ a, b }) => `${keys[a]} ${latin.keys[b]}`);
  assert.deepEqual(found(['σκύλος', 'δημοκρατία', 'τηλέφωνο'], 'el'), ['δημοκρατία democrazia', 'τηλέφωνο telefono']);
  assert.deepEqual(found(['куче', 'библиотека'], 'bg'), ['библиотека biblioteca']);
});

test('numbers are not searched, but words that resemble Roman numerals are', () => {
  const { searched, numbers } = vocabulary(['1984', '3rd', 'xiv', 'vi', 'casa'], 'it', [2]);
  assert.deepEqual({ searched, numbers }, { searched: [3, 4], numbers: 3 });
});

test('meaning decides between equally good look-alikes', () => {
  const [first, second] = [vocabulary(['portale']), vocabulary(['portali', 'portalo'])];
  for (const wanted of [0, 1])
    assert.equal(
      best(mine(first, second, { meaningOf: (_, b) => Number(b === wanted) }), (pair) => pair.confidence).b,
      wanted,
    );
});

test('any two vocabularies give finite evidence, and an alignment spells both its words', () => {
  const keys = fc
    .array(
      fc.oneof(fc.string({ unit: fc.constantFrom(...'abtéжλ 1-'), maxLength: 40 }), fc.string({ unit: 'binary' })),
      { maxLength: 12 },
    )
    .map(unique);
  return fc.assert(
    fc.property(keys, keys, (a, b) => {
      const [first, second] = [vocabulary(a), vocabulary(b)];
      const model = new LetterModel(first.alphabet, second.alphabet);
      for (const pair of findCandidates(first, second, {}).flat()) {
        assert.ok(Object.values(pair.features).every(Number.isFinite));
        const [x, y] = [first.alphabet.words[pair.a], second.alphabet.words[pair.b]];
        const columns = model.align(x, y);
        assert.deepEqual(columns.map((column) => Math.floor(column / second.alphabet.size)).filter(Boolean), [...x]);
        assert.deepEqual(columns.map((column) => column % second.alphabet.size).filter(Boolean), [...y]);
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('the ranking learns from verdicts, and not from bulk acceptance', () => {
  const proposal = (name, status) => ({ initial: name ? 0.9 : 0.8, features: name ? { name } : {}, status });
  const waiting = [proposal(1, ''), proposal(0, '')];
  const given = (name, other) =>
    waiting.map(learnRanking([...waiting, ...range(20).flatMap(() => [proposal(1, name), proposal(0, other)])]));
  assert.deepEqual(given('bulk', 'bulk'), [0.9, 0.8]);
  const [name, other] = given('rejected', 'accepted');
  const [afterOne] = waiting.map(learnRanking([...waiting, proposal(1, 'rejected')]));
  assert.ok(afterOne > 0.8 && afterOne < 0.9);
  assert.ok(name < 0.5 && other > 0.8, `${name} ${other}`);
});
