import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { alignPair } from '#core/phonology/alignment/pairwise.ts';
import { editsFrom, levenshtein } from '#core/text/levenshtein.ts';

test('the edit distance is the cost of the cheapest alignment, at any length', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', 'ž'), maxLength: 100, size: 'max' });
  const gap = () => -1;
  const holds = (a, b) => {
    const match = (i, j) => (a[i] === b[j] ? 0 : -1);
    const edits = Math.abs(alignPair(a.length, b.length, { match, skipFirst: gap, skipSecond: gap }).score);
    assert.deepEqual([levenshtein(a, b), levenshtein([...a], [...b]), editsFrom(a)(b)], [edits, edits, edits]);
  };
  return fc.assert(fc.property(text, text, holds), { seed: 1, numRuns: 200 });
});
