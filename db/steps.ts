import type { Changes } from '#core/contract/events.ts';
import { randomId } from './ids.ts';
import { Records } from './records.ts';
import type { Store } from './store.ts';
import { Writer } from './writer.ts';

export interface StepInfo {
  label: string;
  annotator: string;
  kind?: 'edit' | 'import' | 'merge';
}

export interface Step {
  n: number;
  uid: string;
}

export interface Committed<T> {
  value: T;
  changes: Changes;
}

export function beginStep(store: Store, { label, annotator, kind = 'edit' }: StepInfo): Step {
  const uid = randomId();
  const sql = 'INSERT INTO step (uid, kind, label, annotator, time) VALUES (?, ?, ?, ?, ?)';
  return { n: Number(store.run(sql, uid, kind, label, annotator, Date.now()).lastInsertRowid), uid };
}

/** Puts a step on top of the undo history, or forgets it if it changed nothing. */
export function endStep(store: Store, step: Step, changes: Changes): void {
  if (!changes.tables.length) {
    store.run('DELETE FROM step WHERE n = ?', step.n);
    return;
  }
  store.run("UPDATE step SET stack = NULL WHERE stack = 'undone'");
  const height = store.value<number>("SELECT max(height) FROM step WHERE stack = 'done'") ?? 0;
  store.run("UPDATE step SET stack = 'done', height = ? WHERE n = ?", height + 1, step.n);
}

export function transact<T>(store: Store, work: (records: Records) => T): Committed<T> {
  const records = new Records(store);
  const value = store.db.transaction(work).immediate(records);
  return { value, changes: records.changes };
}

/** Runs one gesture as one transaction and one undo step. */
export const commit = <T>(store: Store, info: StepInfo, work: (writer: Writer) => T): Committed<T> =>
  transact(store, (records) => {
    const step = beginStep(store, info);
    const value = work(new Writer(store, records, step));
    endStep(store, step, records.changes);
    return value;
  });

export type Direction = 'undo' | 'redo';

export function nextStep(store: Store, direction: Direction): { n: number; label: string; swaps: string } | undefined {
  const which = direction === 'undo' ? "'done' ORDER BY height DESC" : "'undone' ORDER BY height";
  return store.query<{ n: number; label: string; swaps: string }>(
    `SELECT n, label, swaps FROM step WHERE stack = ${which} LIMIT 1`,
  )[0];
}

/** Gives steps the toggle counts listed and returns the counts that they had. */
export function swapToggles(store: Store, swaps: [step: number, toggles: number][]): [number, number][] {
  return swaps.map(([n, toggles]) => {
    const before = store.value<number>('SELECT toggles FROM step WHERE n = ?', n) ?? 0;
    store.run('UPDATE step SET toggles = ? WHERE n = ?', toggles, n);
    return [n, before];
  });
}

/** Undoes or redoes one step and returns its label, or null if there is none. */
export const travel = (store: Store, direction: Direction): Committed<string | null> =>
  transact(store, (records) => {
    const step = nextStep(store, direction);
    if (!step) return null;
    // A merge may have brought a colleague's undos, which come and go with it.
    const swaps = swapToggles(store, JSON.parse(step.swaps) as [number, number][]);
    const stack = direction === 'undo' ? 'undone' : 'done';
    store.run(
      'UPDATE step SET toggles = toggles + 1, stack = ?, swaps = ? WHERE n = ?',
      stack,
      JSON.stringify(swaps),
      step.n,
    );
    records.refreshWhere('via = ?', step.n);
    for (const n of [step.n, ...swaps.map(([swapped]) => swapped)]) records.refreshStep(n);
    return step.label;
  });
