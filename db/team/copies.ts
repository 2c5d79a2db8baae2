// The two copies of a merge, as each was before it.
import { compare } from '#core/collections.ts';
import type { Table } from '#core/lexicon/records.ts';
import { editsOf } from '../edits.ts';
import type { StepRow } from '../steps.ts';
import type { Store } from '../store.ts';
import type { Copy } from './codings.ts';
import { DIVIDING } from './divisions.ts';

export const knownSteps = (store: Store): StepRow[] =>
  store.query<StepRow>("SELECT * FROM knownStep WHERE kind <> 'merge' ORDER BY n");

const LISTED = 'IN (SELECT value FROM json_each(@listed))';

/** The words that some steps have coded or divided, and all the words of the sets that they have changed or commented on. */
function wordsAffected(store: Store, steps: readonly StepRow[]): Set<string> {
  const given = (items: unknown[]) => ({ listed: JSON.stringify(items) });
  const numbers = given(steps.map(({ n }) => n));
  const imported = steps.some(({ kind }) => kind === 'import')
    ? `UNION SELECT word FROM memberRows WHERE imported ${LISTED}`
    : '';
  const edited = (table: Table, what = 'id') => `SELECT ${what} FROM edit WHERE tbl = '${table}' AND step ${LISTED}`;
  const words = store.column<string>(`${edited('member', "substr(id, 1, instr(id, '.') - 1)")} ${imported}`, numbers);
  const dividing = DIVIDING.map((field) => `vals -> '${field}' NOTNULL`).join(' OR ');
  const glossed = `UNION SELECT id FROM wordRows WHERE imported ${LISTED} AND rest -> 'morphemeGlosses' NOTNULL`;
  const divided = store.column<string>(
    `${edited('word')} AND (${dividing}) AND (action = 'update' OR vals -> 'morphemeGlosses' NOTNULL) ${imported && glossed}`,
    numbers,
  );
  const sets = [
    ...store.column<string>(`SELECT DISTINCT cognateSet FROM member WHERE word ${LISTED}`, given(words)),
    ...store.column<string>(`${edited('cognateSet')} UNION ${edited('comment', "vals ->> 'target'")}`, numbers),
  ];
  return new Set([
    ...words,
    ...divided,
    ...store.column<string>(`SELECT word FROM member WHERE cognateSet ${LISTED}`, given(sets)),
  ]);
}

/** What one copy has done that the other lacks, or has in part: when it began, and the words that it bears on. */
function ownWork(store: Store, other: Store) {
  const theirs = Map.groupBy(knownSteps(other), ({ uid }) => uid);
  const isShared = ({ uid, toggles }: StepRow) => theirs.get(uid)?.some((row) => row.toggles >= toggles && !row.omits);
  const steps = knownSteps(store).filter((step) => !isShared(step));
  const [start = ''] = steps.map(({ time, uid }) => `${String(time).padStart(15, '0')} ${uid}`).sort();
  return { start, touched: wordsAffected(store, steps) };
}

/**
 * Call it before the logs are united by the step `merge`. The copy whose own work began first comes first, so that
 * either way of merging gives the same.
 */
export function copiesBefore(store: Store, other: Store, merge: number): [Copy, Copy] {
  const wasLive = new Map(knownSteps(store).map(({ n, toggles }) => [n, toggles % 2 === 0]));
  const ours = (table: Table, id: string) =>
    editsOf(store, table, id).flatMap((edit) => (edit.via === merge ? [] : { ...edit, live: wasLive.get(edit.step)! }));
  const copies = [
    { ...ownWork(store, other), editsOf: ours },
    { ...ownWork(other, store), editsOf: (table: Table, id: string) => editsOf(other, table, id) },
  ];
  return copies.sort((a, b) => compare(a.start, b.start)) as Copy[] as [Copy, Copy];
}
