// Says what a merge would do, by doing it in a copy that is thrown away.
import { sameData, unique } from '#core/collections.ts';
import type { MergePreview } from '#core/contract/project.ts';
import { TABLES } from '#core/lexicon/records.ts';
import { wouldMixProjects } from '../related.ts';
import type { Store } from '../store.ts';
import { countConflicts } from './conflicts.ts';
import { mergeLogs } from './merge.ts';

/** A set that a merge leaves without words is not worth a mention. */
const idsOf = (table: string) => (table === 'cognateSet' ? 'SELECT cognateSet FROM member' : `SELECT id FROM ${table}`);

/** `trial` is a copy of `store` that may be written to. */
export function previewMerge(store: Store, trial: Store, other: Store, otherName: string): MergePreview {
  const lastStep = store.value<number>('SELECT coalesce(max(n), 0) FROM step')!;
  const added = mergeLogs(trial, other, otherName, { label: '', annotator: '' }).value;
  const changes = TABLES.filter((table) => table !== 'rivalCoding').map((table) => {
    const [before, after] = [store, trial].map((one) => new Set(one.column<string>(idsOf(table)))) as [
      Set<string>,
      Set<string>,
    ];
    const edited = trial.column<string>(`SELECT id FROM ${table} WHERE edited NOTNULL`).filter((id) => before.has(id));
    const [was, is] = [store, trial].map((one) => one.where(table, 'id', edited));
    const changed = was!.filter((record, i) => !sameData(record, is![i])).length;
    return { table, added: after.difference(before).size, changed, removed: before.difference(after).size };
  });
  const sql =
    "SELECT annotator FROM knownStep WHERE n > ? AND live AND kind NOT IN ('merge', 'restate', 'aside') ORDER BY n";
  return {
    unrelated: wouldMixProjects(store, other),
    added,
    annotators: unique(trial.column<string>(sql, lastStep)),
    languages: trial.all('language').flatMap(({ id, name }) => (store.has('language', id) ? [] : name)),
    changes: changes.filter((change) => change.added + change.changed + change.removed > 0),
    conflicts: countConflicts(trial),
  };
}
