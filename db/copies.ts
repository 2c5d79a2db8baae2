import type { CopyKind } from '#core/contract/project.ts';
import { foldEdits, standing, type Values } from '#core/lexicon/log.ts';
import { TABLES, type Table } from '#core/lexicon/records.ts';
import { openDatabase } from './connection.ts';
import { randomId } from './ids.ts';
import { editsOf } from './records.ts';
import { purgeStaged } from './staging.ts';
import { transact } from './steps.ts';
import { Store } from './store.ts';

/** What a colleague needs to code independently. */
const BLIND_TABLES: Table[] = ['language', 'concept', 'word', 'source', 'resource'];
/** A word's notes, tags and unknown columns may give the coding away. */
const BLIND_FIELDS = ['note', 'tags', 'extra', 'origin'];

/** Empties every edit of its outdated and undone values. The edits themselves stay, or merging would revive things. */
function dropHistory(store: Store): void {
  for (const table of TABLES) store.run(`DELETE FROM ${table}Rows WHERE staged IN hidden`);
  store.run('DELETE FROM edit WHERE via IN (SELECT n FROM step WHERE toggles % 2 = 1)');
  store.run("UPDATE step SET stack = NULL, swaps = '[]', label = 'Earlier work'");
  const revised = 'SELECT tbl, id FROM log GROUP BY tbl, id HAVING count(*) > 1 OR NOT min(live)';
  for (const { tbl, id } of store.query<{ tbl: Table; id: string }>(revised)) {
    const edits = editsOf(store, tbl, id);
    const { exists, conflicts } = foldEdits(tbl, edits);
    const needed = exists || Object.keys(conflicts).length > 0;
    for (const edit of edits) {
      const stands = (field: string) =>
        standing(
          edits.filter((rival) => rival.live && field in rival.values),
          edits,
        ).includes(edit);
      const kept: Values = Object.fromEntries(Object.entries(edit.values).filter(([field]) => needed && stands(field)));
      store.run('UPDATE edit SET vals = ?, pruned = 1 WHERE n = ?', JSON.stringify(kept), edit.n);
    }
  }
}

/** Turns a byte-for-byte copy of a project into a copy of the kind asked for. */
export function shapeCopy(file: string, kind: CopyKind): void {
  const store = new Store(openDatabase(file, true));
  try {
    purgeStaged(store);
    transact(store, (records) => {
      store.run('UPDATE project SET uid = ?', randomId());
      if (kind === 'full') return;
      if (kind === 'blind') {
        for (const table of TABLES.filter((name) => !BLIND_TABLES.includes(name)))
          for (const sql of [
            'edit WHERE tbl = @table',
            'conflict WHERE tbl = @table',
            `${table}Rows WHERE @table NOTNULL`,
          ])
            store.run(`DELETE FROM ${sql}`, { table });
        store.run('DELETE FROM run');
        const paths = BLIND_FIELDS.map((field) => `'$.${field}'`).join();
        store.run(`UPDATE edit SET vals = json_remove(vals, ${paths}), pruned = 1 WHERE tbl = 'word'`);
        records.refreshWhere("tbl = 'word'");
      }
      dropHistory(store);
    });
    // Deleted text lingers in free pages until the file is rewritten.
    if (kind !== 'full') store.db.exec('VACUUM');
  } finally {
    store.db.close();
  }
}
