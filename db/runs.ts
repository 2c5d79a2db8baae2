import type { Store } from './store.ts';

export interface RunBase {
  id: string;
  time: number;
}

/** Keeps an analysis with its inputs, options and results. Runs are outside the undo history. */
export function saveRun(store: Store, kind: string, run: RunBase): void {
  const sql =
    'INSERT INTO run VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET time = excluded.time, record = excluded.record';
  store.run(sql, run.id, kind, run.time, JSON.stringify(run));
}

/** Newest first. */
export const listRuns = <T extends RunBase>(store: Store, kind: string): T[] =>
  store
    .column<string>('SELECT record FROM run WHERE kind = ? ORDER BY time DESC', kind)
    .map((text) => JSON.parse(text) as T);

export function getRun<T extends RunBase>(store: Store, id: string): T | undefined {
  const text = store.value<string>('SELECT record FROM run WHERE id = ?', id);
  return text === undefined ? undefined : (JSON.parse(text) as T);
}

export function deleteRun(store: Store, id: string): void {
  store.run('DELETE FROM run WHERE id = ?', id);
}
