import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { bCubed } from '../../core/stats/agreement.ts';
import { alignPair } from '../../core/phonology/alignment/pairwise.ts';
import { range } from '../../core/collections.ts';
import { rootChances } from '../../core/proposals/wordlist/affixes.ts';
import { Aligner, WIDTH } from '../../core/proposals/wordlist/aligner.ts';
import { cluster } from '../../core/proposals/wordlist/cluster.ts';
import {
  DETECTION_WEIGHTS,
  detectCognates,
  groupWordlist,
  NOTHING_DECIDED,
} from '../../core/proposals/wordlist/detect.ts';
import { comparePairs, joinPairs } from '../../core/proposals/wordlist/evidence.ts';
import { partialBCubed } from '../../core/proposals/wordlist/partial-scores.ts';
import { encodeWordlist } from '../../core/proposals/wordlist/wordlist.ts';
import { seeded } from '../../core/stats/random.ts';
import { manyVarieties } from '../support/dialects.js';
import { inventedFamily } from '../support/families.js';

const quick = { seed: 1, numRuns: 60 };

function scoreOf(words, groups = detectCognates(words)) {
  const labels = [];
  for (const { entries } of groups) for (const entry of entries) labels[entry] = entries[0];
  return bCubed(words.map(({ language, gold }, i) => ({ language, gold, test: labels[i] })));
}

test('regular sound changes are learned from the list', () => {
  assert.ok(scoreOf(inventedFamily(120)).f > 0.96);
});

test('unrelated languages are left nearly ungrouped', () => {
  const words = range(4).flatMap((n) =>
    inventedFamily(100, n + 2)
      .filter(({ language }) => language === 'Ava')
      .map((word) => ({ ...word, language: `L${n}` })),
  );
  assert.ok(detectCognates(words).length > 0.95 * words.length);
});

test('a list too long to compare whole is grouped from a share of its pairs, however the cores share the work', () => {
  const words = manyVarieties(60, 25, { syllables: 3 });
  const list = encodeWordlist(words);
  const compare = (part) => comparePairs(list, DETECTION_WEIGHTS.pairs, { enough: 1, part });
  const [whole, parts] = [compare(), range(3).map((part) => compare([part, 3]))];
  assert.ok(whole[0].length < (60 * 59) / 2 - 500);
  whole.forEach((pairs, n) => assert.deepEqual(joinPairs(parts.map((own) => own[n])), joinPairs([pairs])));
  assert.ok(scoreOf(words, groupWordlist(list, whole, NOTHING_DECIDED)).f > 0.95);
});

test('morphemes are scored as LingPy scores them', () => {
  const rows = ['a 1 1', 'a 1 2', 'b 1 1', 'b 2 2', 'c 2 2', 'd 2 3', 'd 3 3'].map((row) => row.split(' '));
  const { precision, recall } = partialBCubed(rows.map(([word, gold, test]) => ({ word, gold, test })));
  // From partial_bcubes of LingPy 2.6.14.
  assert.deepEqual([precision.toFixed(6), recall.toFixed(6)], ['0.629630', '0.585185']);
});

test('any sounds give each word one group and a confidence', () => {
  const sound = fc.oneof(
    fc.constantFrom('a', 'ã', 'ai', 't', 'tʰ', '⁵⁵', '+', 'Q', 'ʔ', '\u0301'),
    fc.string({ unit: 'binary', minLength: 1, maxLength: 2 }),
  );
  const entry = fc.record({
    language: fc.constantFrom('A', 'B', 'C'),
    concept: fc.constantFrom('x', 'y'),
    sounds: fc
      .array(sound, { minLength: 1, maxLength: 40, size: 'medium' })
      .filter((sounds) => sounds.some((own) => own !== '+')),
  });
  return fc.assert(
    fc.property(fc.array(entry, { maxLength: 30, size: 'max' }), (words) => {
      const groups = detectCognates(words);
      assert.deepEqual(
        groups.flatMap(({ entries }) => entries).sort((a, b) => a - b),
        range(words.length),
      );
      for (const { entries, confidence } of groups) {
        assert.ok(confidence >= 0 && confidence <= 1);
        assert.equal(new Set(entries.map((i) => words[i].concept)).size, 1);
      }
    }),
    quick,
  );
});

test('the quick aligner finds the score that the general one does', () => {
  const length = fc.integer({ min: 1, max: 9 });
  return fc.assert(
    fc.property(length, length, fc.integer(), (n, m, seed) => {
      const random = seeded(seed);
      const aligner = new Aligner();
      const scores = aligner.scores.map((_, at) => (at % WIDTH && at > WIDTH ? 6 * random() - 3 : -2 * random()));
      aligner.scores.set(scores);
      const [a, b] = [n, m].map((size) => range(size).map(random));
      const { score } = alignPair(n, m, {
        match: (i, j) => (scores[(i + 1) * WIDTH + j + 1] * (a[i] + b[j])) / 2,
        skipFirst: (i, j) => scores[(i + 1) * WIDTH] * a[i] * (j % m ? 1 : 0.5),
        skipSecond: (i, j) => scores[j + 1] * b[j] * (i % n ? 1 : 0.5),
      });
      assert.ok(Math.abs(aligner.align({ weights: a }, { weights: b }) - score) < 1e-9);
    }),
    quick,
  );
});

test('clustering follows the chances, within what is decided', () => {
  const chances = Float32Array.from(range(16), (at) => (at % 5 === 0 ? 1 : at % 4 < 2 === at < 8 ? 0.9 : 0.05));
  const sorted = (groups) => groups.map((group) => String(group.toSorted())).sort();
  assert.deepEqual(sorted(cluster([1, 1, 1, 1], chances)), ['0,1', '2,3']);
  assert.deepEqual(sorted(cluster([1, 1, 1, 1], chances, [[0, 1]])), ['0', '1', '2,3']);
});

test('an ending that many words share counts for little', () => {
  const random = seeded(1);
  const words = range(100).map((n) =>
    Uint8Array.from([...range(4).map(() => 1 + random() * 20), ...(n % 2 ? [3, 7] : [])]),
  );
  const chances = rootChances(words)[1];
  assert.ok(chances[5] < 0.3 && chances[4] < 0.3 && chances[1] > 0.8);
});

test('a list too large to search is refused', () => {
  const words = range(5000).map((n) => ({ language: `L${n % 2}`, concept: 'x', sounds: ['a'] }));
  assert.throws(() => detectCognates(words), /too large/);
});

test('any number of words that are pairwise likely cognate make one set', () => {
  for (const size of [2, 20, 300]) {
    const chances = Float32Array.from(range(size * size), (at) => (at % (size + 1) ? 0.9 : 1));
    assert.equal(cluster(range(size).fill(1), chances).length, 1);
  }
});
