import type { Store } from './store.ts';

/** Whether two files are copies of one project: they share a step, or were made from much the same list of words. */
export function areRelated(store: Store, other: Store): boolean {
  const steps = new Set(store.column<string>('SELECT uid FROM step'));
  if (other.column<string>('SELECT uid FROM step').some((uid) => steps.has(uid))) return true;
  const [mine, theirs] = [store, other].map((one) => new Set(one.column<string>('SELECT id FROM word')));
  return mine!.size > 0 && mine!.intersection(theirs!).size * 2 >= Math.max(theirs!.size, 1);
}

/** Whether a merge would mix the words of two projects that have nothing to do with each other. */
export const wouldMixProjects = (store: Store, other: Store): boolean =>
  store.count('word') > 0 && other.count('word') > 0 && !areRelated(store, other);
