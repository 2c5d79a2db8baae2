import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { range } from '#core/collections.ts';
import { UserError } from '#core/errors.ts';
import { GESTURES } from '#core/phonology/alignment/editing.ts';
import { Lattice } from '#core/phonology/alignment/lattice.ts';
import { comparedRows, writeRows } from '#core/phonology/alignment/marks.ts';
import { alignerFrom, countMembers, joinAlignments } from '#core/phonology/alignment/members.ts';
import { dropEmptyColumns, withoutGaps } from '#core/phonology/alignment/rows.ts';
import { PLAIN_ORTHOGRAPHY } from '#core/phonology/orthography.ts';
import { parseSegments } from '#core/phonology/segments.ts';
import { seeded } from '#core/stats/random.ts';

const quick = { seed: 1, numRuns: 25 };
const align = alignerFrom([]);
const items = (words, saved = []) =>
  words.map((segments, i) => ({
    word: { form: '', ipa: '', segments },
    member: { morpheme: 0, alignment: saved[i] ?? '' },
    orthography: PLAIN_ORTHOGRAPHY,
  }));
const texts = (rows) => rows.map((row) => row.join(' '));
const withoutDashes = (row) => withoutGaps(row.split(' ')).join(' ');

test('words are aligned by sound, syllable and morpheme', () => {
  for (const rows of [
    ['- s t e l a', 'e s t e ʎ a'],
    ['p - r ɤ s t', 'p ɤ r - s t'],
    ['m i ³⁵ z ɔ ²¹', '- - - s o ²¹'],
    ['- - - t ɔ ³¹ m i ⁴⁴', 'k a ⁵⁵ t o ³¹ - - -'],
    ['m u + n t u', '- - - n t u'],
    ['l u n a + d e k o', 'l u n o - - - - -'],
  ])
    assert.deepEqual(texts(align(items(rows.map(withoutDashes))).rows), rows);
});

test('a list’s own correspondences decide what the sounds alone cannot', () => {
  const pair = items(['a k t a', 'a ʃ a']);
  for (const [sound, row] of [
    ['k', 'a ʃ - a'],
    ['t', 'a - ʃ a'],
  ]) {
    const sets = [...'mnlrpbdgvz'].map((next) => items([`${sound} a ${next} u`, `ʃ a ${next} u`]));
    assert.equal(texts(alignerFrom(sets.map((set) => countMembers(set)))(pair).rows)[1], row);
  }
});

const sound = fc.constantFrom('a', 'ã', 'ai', 'i', 't', 'tʰ', 'n', 'r̩', 'j', '⁵⁵', '²¹', '+', 'Q', '§');
const word = fc
  .array(sound, { minLength: 1, maxLength: 9 })
  .map((sounds) => parseSegments(`k ${sounds.join(' ')}`).join(' '));
const words = fc.array(word, { minLength: 1, maxLength: 30, size: 'max' });

test('an alignment spells its words, whatever their order', () =>
  fc.assert(
    fc.property(words, (all) => {
      const { rows } = align(items(all));
      assert.deepEqual(texts(rows.map(withoutGaps)), all);
      assert.deepEqual(dropEmptyColumns(rows), rows);
      assert.equal(new Set(rows.map(({ length }) => length)).size, 1);
      assert.deepEqual(align(items(all.toReversed())).rows.reverse(), rows);
    }),
    quick,
  ));

test('no gesture changes a word, and what is saved comes back', () => {
  const step = fc.tuple(fc.constantFrom(...Object.values(GESTURES)), fc.array(fc.nat(3)), fc.nat(8));
  const few = fc.array(word, { minLength: 2, maxLength: 4 });
  const holds = (all, steps) => {
    let alignment = align(items(all));
    for (const [gesture, chosen, column] of steps) {
      try {
        alignment = gesture(alignment, new Set(chosen), column);
      } catch (error) {
        assert.ok(error instanceof UserError, error);
        continue;
      }
      assert.deepEqual(texts(alignment.rows.map(withoutGaps)), all);
      const reread = align(items(all, writeRows(alignment)));
      assert.deepEqual([reread.rows, reread.marks], [dropEmptyColumns(alignment.rows), alignment.marks]);
    }
  };
  return fc.assert(fc.property(few, fc.array(step, { maxLength: 8, size: 'max' }), holds), { ...quick, numRuns: 200 });
});

test('trimmed sounds are not compared, and a moved one is compared where it belongs', () => {
  const start = align(items(['p r ɤ s t', 'p ɤ r s t i']));
  const moved = GESTURES.metathesis(start, new Set([0]), 3);
  const trimmed = GESTURES.trimSuffix(moved, new Set([1]), 6);
  assert.deepEqual(writeRows(trimmed), ['p - r ↔/ɤ s t ( - )', 'p ɤ r - s t ( i )']);
  assert.deepEqual(texts(dropEmptyColumns(comparedRows(trimmed))), ['p ɤ r s t', 'p ɤ r s t']);
  assert.deepEqual(GESTURES.trimSuffix(trimmed, new Set([1]), 6), moved);
  assert.throws(() => GESTURES.metathesis(start, new Set([0]), 0), /First open a gap/);
  assert.throws(() => GESTURES.trimSuffix(start, new Set([0]), 0), /whole word/);

  const joined = joinAlignments(trimmed, align(items(['p r u s', 'b r u s'])));
  assert.deepEqual(writeRows(joined).slice(0, 3), [...writeRows(trimmed), 'p - r u s - ( - )']);
});

test('a saved row follows a corrected sound, and a new word is fitted in', () => {
  const { rows, marks, saved } = align(items(['n o tʰ e', 'n o p t e', 'n u t e'], ['n o t - ( e )', 'n o p t ( e )']));
  assert.deepEqual(texts(rows).slice(0, 2), ['n o tʰ - e', 'n o p t e']);
  assert.deepEqual([saved, marks[2].at(-1)], [[true, true, false], 'trimmed']);
});

test('the steps into each row of the lattice have a total probability of 1, in long words too', () => {
  for (const [n, m] of [
    [1, 1],
    [5, 3],
    [400, 380],
  ]) {
    const [lattice, random] = [new Lattice(), seeded(n)];
    lattice.makeRoom(n, m);
    for (const [steps, most] of [
      [lattice.match, 500],
      [lattice.first, 1],
      [lattice.second, 1],
    ])
      steps.set(steps.map(() => most * random()));
    lattice.solve(n, m);
    for (let i = 1; i <= n; i++) {
      const into = range(m + 1).map((j) => (j && lattice.match[i * (m + 1) + j]) + lattice.first[i * (m + 1) + j]);
      assert.ok(Math.abs(into.reduce((a, b) => a + b) - 1) < 1e-9);
    }
  }
});
