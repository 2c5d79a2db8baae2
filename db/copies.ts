import type { CopyKind } from '#core/contract/project.ts';
import { foldEdits, PRIVATE_FIELDS, standingFor, type Values } from '#core/lexicon/log.ts';
import { TABLES, type Table } from '#core/lexicon/records.ts';
import { openDatabase } from './connection.ts';
import { discardUndone, dropUnusedTexts } from './discard.ts';
import { editsOf } from './edits.ts';
import { randomId } from './ids.ts';
import { idOfRow, isOfKind, LAYOUTS } from './layout.ts';
import type { Records, Step } from './records.ts';
import { renewSeal } from './seals.ts';
import { unusedSnapshots } from './runs.ts';
import { purgeStaged } from './staging.ts';
import { transact } from './steps.ts';
import { Store } from './store.ts';

/** What a colleague needs to code independently. */
const BLIND_TABLES: Table[] = ['language', 'concept', 'word', 'source', 'resource'];

/** The records that are more than their first edit. */
const revised = (store: Store, table: Table, condition = 'true') =>
  store.column<string>(
    `SELECT ${idOfRow(table)} FROM ${LAYOUTS[table].rows} WHERE ${isOfKind(table)} AND edited NOTNULL AND ${condition}`,
  );

/** Empties a record's edits of their outdated values. The edits themselves stay, or merging would revive things. */
function dropOutdated(store: Store, records: Records, table: Table, id: string): void {
  const edits = editsOf(store, table, id);
  const { exists, conflicts } = foldEdits(table, edits);
  const needed = exists || Object.keys(conflicts).length > 0;
  const outdated = edits.flatMap((edit) => {
    const standing = Object.keys(edit.values).filter((field) => needed && standingFor(field, edits).includes(edit));
    const stays = ([field]: [string, unknown]) =>
      standing.includes(field) || (standing.length > 0 && ['basis', 'bases'].includes(field));
    const kept: Values = Object.fromEntries(Object.entries(edit.values).filter(stays));
    return Object.keys(kept).length < Object.keys(edit.values).length ? { step: edit.step, kept } : [];
  });
  if (outdated.length) records.moveToLog(table, id);
  for (const { step, kept } of outdated) {
    store.run('UPDATE edit SET vals = ? WHERE id = ? AND tbl = ? AND +step = ?', JSON.stringify(kept), id, table, step);
    store.run("UPDATE step SET omits = 'history' WHERE n = ? AND omits = ''", step);
  }
  if (!exists) records.blank(table, id);
}

function dropHistory(store: Store, records: Records): void {
  for (const step of store.query<Step>('SELECT n, uid, kind FROM step WHERE toggles % 2 = 1 ORDER BY n DESC'))
    discardUndone(store, records, step);
  store.run("UPDATE step SET stack = NULL, swaps = '[]', label = 'Earlier work'");
  for (const id of unusedSnapshots(store)) {
    store.run("DELETE FROM edit WHERE tbl = 'snapshot' AND id = ?", id);
    store.run(`DELETE FROM ${LAYOUTS.snapshot.rows} WHERE ${isOfKind('snapshot')} AND ${idOfRow('snapshot')} = ?`, id);
  }
  for (const table of TABLES) for (const id of revised(store, table)) dropOutdated(store, records, table, id);
}

function dropCoding(store: Store, records: Records): void {
  for (const table of TABLES.filter((name) => !BLIND_TABLES.includes(name))) {
    store.run('DELETE FROM edit WHERE tbl = ?', table);
    store.run('DELETE FROM conflict WHERE tbl = ?', table);
    store.run(`DELETE FROM ${LAYOUTS[table].rows} WHERE ${isOfKind(table)}`);
  }
  const paths = PRIVATE_FIELDS.map((field) => `'$.${field}'`).join();
  const annotated = store.column<string>(
    "SELECT id FROM wordRows WHERE rest ->> 'note' NOTNULL OR rest -> 'tags' NOTNULL OR rest -> 'morphemeGlosses' NOTNULL",
  );
  store.run(`UPDATE edit SET vals = json_remove(vals, ${paths}) WHERE tbl = 'word'`);
  store.run(`UPDATE wordRows SET origin = 0, packedShared = NULL, packedOwn = NULL,
    rest = nullif(json_remove(rest, ${paths}), '{}'), was = nullif(json_remove(was, ${paths}), '{}')`);
  store.run("UPDATE step SET omits = 'private'");
  // Their search texts and conflicts tell of the notes too.
  for (const id of [...annotated, ...revised(store, 'word')]) records.refresh('word', id);
}

/** Turns a byte-for-byte copy of a project into a copy of the kind asked for. */
export function shapeCopy(file: string, kind: CopyKind): void {
  const store = new Store(openDatabase(file, true));
  try {
    purgeStaged(store);
    transact(store, (records) => {
      store.run('UPDATE project SET uid = ?', randomId());
      for (const which of [0, 1]) renewSeal(store, which);
      if (kind === 'full') return;
      if (kind === 'blind') dropCoding(store, records);
      dropHistory(store, records);
      dropUnusedTexts(store);
    });
    // Deleted text lingers in the unused parts of pages until the file is rewritten.
    if (kind !== 'full') store.db.exec('VACUUM');
  } finally {
    store.db.close();
  }
}
