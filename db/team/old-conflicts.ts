// Format 1 merged codings a word at a time. The conflicts that this left open are compared again as groupings.
import type { Table } from '#core/lexicon/records.ts';
import { editsOf, type LoggedEdit } from '../edits.ts';
import type { Records } from '../records.ts';
import type { StepRow } from '../steps.ts';
import type { Store } from '../store.ts';
import { reconcile } from './reconcile.ts';
import { Restater } from './restater.ts';

const DISPUTED =
  "SELECT DISTINCT id FROM conflict WHERE tbl = 'member' AND field IN ('cognateSet', 'morpheme', 'exists')";

/** The time of the latest coding here that the colleague's edits show they had. In a blind copy there is none. */
function lastShared(store: Store, merge: number): number {
  const sql = "SELECT DISTINCT id FROM log WHERE tbl = 'member' AND via = ? AND sees <> ''";
  return store.column<string>(sql, merge).reduce((latest, id) => {
    const edits = editsOf(store, 'member', id);
    const seen = edits.flatMap(({ via, sees }) => (via === merge ? sees : []));
    return Math.max(
      latest,
      ...edits.flatMap(({ via, key, time }) => (via !== merge && seen.includes(key) ? time : [])),
    );
  }, -1);
}

export function compareOpenConflicts(store: Store, records: Records): void {
  for (const merge of store.query<StepRow>("SELECT * FROM knownStep WHERE kind = 'merge' AND live ORDER BY n")) {
    const isTheirs = ({ via }: LoggedEdit) => via === merge.n;
    const disputed = store.column<string>(DISPUTED).filter((id) => editsOf(store, 'member', id).some(isTheirs));
    const touched = new Set(disputed.map((id) => id.split('.')[0]!));
    if (!touched.size) continue;
    const shared = lastShared(store, merge.n);
    const copy = (has: (edit: LoggedEdit, table: Table) => boolean) => ({
      touched,
      editsOf: (table: Table, id: string) => editsOf(store, table, id).filter((edit) => has(edit, table)),
    });
    reconcile(new Restater(store, records, merge), [
      copy((edit) => (edit.via ?? 0) < merge.n),
      copy((edit, table) => isTheirs(edit) || table === 'word' || table === 'language' || edit.time <= shared),
    ]);
  }
}
