import { commit } from './steps.ts';
import type { Store } from './store.ts';

export interface RunBase {
  id: string;
  time: number;
}

const ASIDE = { label: 'Save a result', annotator: '', kind: 'aside' } as const;

/** Keeps an analysis with its inputs, options and results. Runs are outside the undo history. */
export function saveRun(store: Store, kind: string, run: RunBase): void {
  const values = { kind, time: run.time, record: JSON.stringify(run) };
  commit(store, ASIDE, (writer) => writer[store.has('run', run.id) ? 'update' : 'create']('run', run.id, values));
}

/** Newest first. */
export const listRuns = <T extends RunBase>(store: Store, kind: string): T[] =>
  store
    .where('run', 'kind', [kind])
    .sort((a, b) => b.time - a.time)
    .map(({ record }) => JSON.parse(record) as T);

export function getRun<T extends RunBase>(store: Store, id: string): T | undefined {
  const run = store.get('run', id);
  return run && (JSON.parse(run.record) as T);
}

export function deleteRun(store: Store, id: string): void {
  if (store.has('run', id)) commit(store, ASIDE, (writer) => writer.remove('run', id));
}
