import type { Changes } from '#core/contract/events.ts';
import type { Edit, StepKind } from '#core/lexicon/log.ts';
import { forgetRedo } from './discard.ts';
import { randomId } from './ids.ts';
import { Records, type Step } from './records.ts';
import type { Store } from './store.ts';
import { Writer } from './writer.ts';

export interface StepInfo {
  label: string;
  annotator: string;
  kind?: StepKind;
}

export interface Committed<T> {
  value: T;
  changes: Changes;
}

/** A step as it is stored, apart from its place in this copy's undo history. */
export interface StepRow extends Step, Pick<Edit, 'annotator' | 'time' | 'omits'> {
  label: string;
  toggles: number;
  via: number | null;
}

export function insertStep(store: Store, step: Omit<StepRow, 'n'>): StepRow {
  const { uid, kind, label, annotator, time, toggles, via, omits } = step;
  const sql =
    'INSERT INTO step (uid, kind, label, annotator, time, toggles, via, omits) VALUES (?, ?, ?, ?, ?, ?, ?, ?)';
  const { lastInsertRowid } = store.run(sql, uid, kind, label, annotator, time, toggles, via, omits);
  return { ...step, n: Number(lastInsertRowid) };
}

export const beginStep = (store: Store, { label, annotator, kind = 'edit' }: StepInfo): StepRow =>
  insertStep(store, { uid: randomId(), kind, label, annotator, time: Date.now(), toggles: 0, via: null, omits: '' });

/** Puts a step on top of the undo history, or forgets it if it changed nothing. */
export function endStep(store: Store, records: Records, step: Step, wrote = records.changes.tables.length > 0): void {
  if (!wrote) {
    store.run('DELETE FROM step WHERE n = ?', step.n);
    return;
  }
  if (step.kind === 'aside') return;
  forgetRedo(store, records);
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
    endStep(store, records, step);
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
    for (const n of [step.n, ...swaps.map(([swapped]) => swapped)]) records.refreshStep(n);
    return step.label;
  });
