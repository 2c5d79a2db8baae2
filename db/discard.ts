// Gives back the space of steps that can no longer be redone.
import { unique } from '#core/collections.ts';
import { TABLES, type Table } from '#core/lexicon/records.ts';
import { countInRows, keptInRows, splitKeys } from './edits.ts';
import { hasId, idOfRow, isOfKind, LAYOUTS } from './layout.ts';
import type { Records, Step } from './records.ts';
import type { Store } from './store.ts';

/** An undone gesture with less text than this keeps its edits, so that a record's history still shows it. */
const KEPT_FOR_HISTORY = 10_000;

/** Removes the edits of a step that is not in force. No record changes by it. */
export function dropEdits(store: Store, records: Records, step: Step): void {
  const touched = store.cells('SELECT tbl, id FROM edit WHERE step = ?', step.n) as [Table, string][];
  // An edit that saw a dropped one has still seen all that the dropped one saw.
  const followers = `SELECT later.n, later.sees, dropped.sees, coalesce(dropped.key, @uid)
    FROM edit AS dropped CROSS JOIN edit AS later ON later.id = dropped.id AND later.tbl = dropped.tbl
    WHERE dropped.step = @n AND later.step <> @n AND dropped.sees <> ''`;
  for (const cells of store.cells(followers, { n: step.n, uid: step.uid })) {
    const [n, sees, inherited, key] = cells as [number, string, string, string];
    if (splitKeys(sees).includes(key))
      store.run('UPDATE edit SET sees = ? WHERE n = ?', unique(splitKeys(`${sees} ${inherited}`)).join(' '), n);
  }
  store.run('DELETE FROM edit WHERE step = ?', step.n);

  for (const table of keptInRows(step.kind)) {
    const own = `${LAYOUTS[table].rows} WHERE ${isOfKind(table)} AND imported = ?`;
    const isLogged = `EXISTS (SELECT 1 FROM edit WHERE edit.id = record AND edit.tbl = '${table}')`;
    const logged = store.column<string>(
      `SELECT record FROM (SELECT ${idOfRow(table)} AS record FROM ${own}) WHERE ${isLogged}`,
      step.n,
    );
    for (const id of logged) records.moveToLog(table, id);
    store.run(`DELETE FROM ${own}`, step.n);
    for (const id of logged) touched.push([table, id]);
  }
  store.run('DELETE FROM edit WHERE step = ?', step.n);

  for (const [table, id] of touched)
    store.run(
      `DELETE FROM ${LAYOUTS[table].rows} WHERE ${isOfKind(table)} AND ${hasId(table, '@id')} AND imported ISNULL
        AND NOT EXISTS (SELECT 1 FROM edit WHERE edit.id = @id AND edit.tbl = '${table}')`,
      { id },
    );
}

/** Removes a step as if it had never been taken, with all that it brought if it is a merge. */
export function dropStep(store: Store, records: Records, step: Step): void {
  for (const gone of store.query<Step>('SELECT n, uid, kind FROM step WHERE n = @n OR via = @n', { n: step.n })) {
    dropEdits(store, records, gone);
    store.run('DELETE FROM step WHERE n = ?', gone.n);
  }
}

/** Removes the shared texts that no row uses. */
export function dropUnusedTexts(store: Store): void {
  const uses = TABLES.flatMap((table) => {
    const { rows, shared, packed } = LAYOUTS[table];
    return [...shared, ...(packed ? ['packedShared'] : [])].map(
      (column) => `SELECT coalesce(${column}, 0) FROM ${rows}`,
    );
  });
  store.run(`DELETE FROM shared WHERE n NOT IN (SELECT 0 UNION ${uses.join(' UNION ')})`);
}

/** Empties an undone step. Its row stays, so that a merge can tell a colleague's copy that it was undone. */
export function discardUndone(store: Store, records: Records, step: Step): void {
  if (step.kind === 'merge') return dropStep(store, records, step);
  dropEdits(store, records, step);
  store.run("UPDATE step SET omits = 'undone' WHERE n = ?", step.n);
}

export const isBulky = (store: Store, step: Step): boolean =>
  step.kind === 'import' ||
  step.kind === 'merge' ||
  countInRows(store, step).some(([, count]) => count > 0) ||
  store.value<number>('SELECT total(length(vals) + 100) FROM edit WHERE step = ?', step.n)! > KEPT_FOR_HISTORY;

/** Ends the chance to redo what has been undone. */
export function forgetRedo(store: Store, records: Records): void {
  const undone = store.query<Step>(
    // A merge may just have brought a colleague's redo of one.
    "SELECT n, uid, kind FROM step WHERE stack = 'undone' AND toggles % 2 = 1 ORDER BY height DESC",
  );
  store.run("UPDATE step SET stack = NULL WHERE stack = 'undone'");
  const bulky = undone.filter((step) => isBulky(store, step));
  for (const step of bulky) discardUndone(store, records, step);
}
