import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import Database from 'better-sqlite3';
import * as fc from 'fast-check';
import { TABLES } from '../../core/lexicon/records.ts';
import { listConflicts, resolveConflict } from '../../db/team/conflicts.ts';
import { createDatabase } from '../../db/connection.ts';
import { addBorrowing, judgePair } from '../../db/gestures/links.ts';
import { removeRecords } from '../../db/gestures/records.ts';
import { codeWords, joinSet, mergeSets, moveWords, newSet } from '../../db/gestures/sets.ts';
import { typeWord } from '../../db/gestures/words.ts';
import { everyRow } from '../../db/layout.ts';
import { mergeLogs } from '../../db/team/merge.ts';
import { Records } from '../../db/records.ts';
import { encodeRecords, Staging } from '../../db/staging.ts';
import { commit, travel } from '../../db/steps.ts';
import { Store } from '../../db/store.ts';
import { tempFolder } from '../support/kinword.js';

const copyOf = (store) => new Store(new Database(store.db.serialize()));
const content = (store) => TABLES.map((table) => store.all(table).sort((a, b) => (a.id < b.id ? -1 : 1)));
const disputes = (store) =>
  listConflicts(store)
    .map(({ id, field }) => id + field)
    .sort();
const merge = (store, other) => mergeLogs(store, other, 'other', { label: 'Merge', annotator: 'Ana' }).value;

const file = path.join(tempFolder(), 'base.kinword');
createDatabase(file);
const base = new Store(new Database(fs.readFileSync(file)));
commit(base, { label: 'Start', annotator: 'Ana' }, (writer) => {
  const words = ['ro', 'it', 'es'].flatMap((language) =>
    ['a', 'b'].map((form) => typeWord(writer, { language, form, concept: form })),
  );
  codeWords(writer, [words.slice(0, 2), words.slice(2, 5)]);
});
base.run('UPDATE step SET stack = NULL');

/** Each takes a way to pick a record, and a number. */
const GESTURES = [
  (writer, _pick, n) => typeWord(writer, { language: 'fr', form: `w${n % 3}` }),
  (writer, pick, n) => typeWord(writer, { id: pick('word'), note: `n${n % 3}` }),
  (writer, pick) => removeRecords(writer, 'word', [pick('word')]),
  (writer, pick) => removeRecords(writer, 'cognateSet', [pick('cognateSet')]),
  (writer, pick) => removeRecords(writer, 'concept', [pick('concept')]),
  (writer, pick) => moveWords(writer, [pick('word')], pick('cognateSet')),
  (writer, pick) => moveWords(writer, [pick('word')], null),
  (writer, pick) => moveWords(writer, [pick('word'), pick('word', 1)], newSet(writer, [pick('word')])),
  (writer, pick, n) => joinSet(writer, pick('word'), pick('cognateSet'), n % 2),
  (writer, pick) => mergeSets(writer, [pick('cognateSet'), pick('cognateSet', 1)]),
  (writer, pick) => codeWords(writer, [[pick('word'), pick('word', 1)], [pick('word', 2)]]),
  (writer, pick, n) => writer.update('cognateSet', pick('cognateSet'), { etymon: `e${n % 3}` }),
  (writer, pick, n) => judgePair(writer, pick('word'), pick('word', 1), { relation: n % 2 ? 'related' : 'unrelated' }),
  (writer, pick) => addBorrowing(writer, pick('word'), pick('word', 1), ''),
];

function perform(store, annotator, steps, withUndo) {
  for (const [kind, n] of steps) {
    const pick = (table, offset = 0) => store.all(table)[(n + offset) % store.count(table)]?.id ?? 'gone';
    if (kind === GESTURES.length) {
      const staging = new Staging(store, { label: 'Import', annotator });
      const words = [n, n + 1].map((i) => ({
        table: 'word',
        id: `imported${i % 3}`,
        values: { language: pick('language'), form: `i${i % 3}` },
      }));
      staging.add([...encodeRecords(words.filter(({ id }) => !store.get('word', id)))]);
      if (withUndo && n % 4 === 0) travel(store, n % 8 ? 'undo' : 'redo');
      staging.reveal(() => undefined);
      continue;
    }
    if (kind > GESTURES.length) {
      if (withUndo) travel(store, n % 3 ? 'undo' : 'redo');
      continue;
    }
    try {
      commit(store, { label: 'Gesture', annotator }, (writer) => GESTURES[kind](writer, pick, n));
    } catch (error) {
      // A gesture may be refused, as when its word is gone; it must not fail in any other way.
      if (error.constructor.name !== 'UserError') throw error;
    }
  }
  return store;
}

const steps = fc.array(fc.tuple(fc.nat(GESTURES.length + 4), fc.nat(40)), { maxLength: 10 });
const OPTIONS = { seed: 11, numRuns: 60 };

test('any gestures, undone, restore the content; redone, they give it back', async () => {
  await fc.assert(
    fc.property(steps, steps, (mine, theirs) => {
      const store = perform(copyOf(base), 'Ana', mine, true);
      merge(store, perform(copyOf(base), 'Bea', theirs, true));
      perform(store, 'Ana', mine, false);
      const last = content(store);
      let undone = 0;
      while (travel(store, 'undo').value !== null) undone++;
      assert.deepEqual(content(store), content(base));
      while (undone--) travel(store, 'redo');
      assert.deepEqual(content(store), last);
    }),
    OPTIONS,
  );
});

test('the tables are always what the log adds up to', async () => {
  const importsAndUndos = fc.array(
    fc.tuple(fc.constantFrom(1, 2, ...[0, 0, 1, 2].map((i) => GESTURES.length + i)), fc.nat(40)),
    { maxLength: 14, size: 'max' },
  );
  await fc.assert(
    fc.property(importsAndUndos, importsAndUndos, importsAndUndos, (shared, mine, theirs) => {
      const common = perform(copyOf(base), 'Ana', shared, true);
      const store = perform(copyOf(common), 'Ana', mine, true);
      merge(store, perform(copyOf(common), 'Bea', theirs, true));
      const shown = content(perform(store, 'Ana', theirs, true));
      const records = new Records(store);
      for (const table of TABLES)
        for (const id of store.column(`SELECT id FROM (${everyRow(table)})`)) records.refresh(table, id);
      assert.deepEqual(content(store), shown);
    }),
    OPTIONS,
  );
});

test('merging is idempotent, the same in either order, and revives nothing', async () => {
  await fc.assert(
    fc.property(steps, steps, steps, (shared, mine, theirs) => {
      const common = perform(copyOf(base), 'Ana', shared, true);
      const [ana, bea] = [perform(copyOf(common), 'Ana', mine, true), perform(copyOf(common), 'Bea', theirs, true)];
      const [ab, ba] = [copyOf(ana), copyOf(bea)];
      merge(ab, bea);
      merge(ba, ana);
      assert.deepEqual(content(ab), content(ba));
      assert.deepEqual(disputes(ab), disputes(ba));
      const merged = content(ab);
      assert.equal(merge(ab, bea) + merge(ab, ba) + merge(ab, common), 0);
      assert.deepEqual(content(ab), merged);
      for (const { id } of base.all('word'))
        if (common.get('word', id) && !ana.get('word', id)) assert.equal(ab.get('word', id), undefined);
    }),
    OPTIONS,
  );
});

test('settling every conflict, either way, leaves none here or in the colleague’s copy', async () => {
  await fc.assert(
    fc.property(steps, steps, fc.nat(1), (mine, theirs, side) => {
      const [ana, bea] = [perform(copyOf(base), 'Ana', mine, false), perform(copyOf(base), 'Bea', theirs, false)];
      merge(ana, bea);
      for (let left = 100, conflict; (conflict = listConflicts(ana)[0]); left--) {
        assert.ok(left > 0);
        commit(ana, { label: 'Settle', annotator: 'Ana' }, (writer) =>
          resolveConflict(writer, conflict, conflict.sides[side].key),
        );
      }
      merge(bea, ana);
      assert.deepEqual([disputes(bea), content(bea)], [[], content(ana)]);
    }),
    OPTIONS,
  );
});
