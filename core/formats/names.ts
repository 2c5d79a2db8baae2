import type { CognateSet } from '../lexicon/records.ts';

/** Gives each record the name it prefers where that is valid and free, and a new one otherwise. */
export function assignNames<T extends { id: string }>(
  rows: readonly T[],
  preferred: (row: T) => string,
  valid: RegExp,
  fresh: (n: number, row: T) => string = String,
): Map<string, string> {
  const names = new Map<string, string>();
  const taken = new Set<string>();
  const give = (row: T, name: string) => names.set(row.id, name) && taken.add(name);
  for (const row of rows) if (valid.test(preferred(row)) && !taken.has(preferred(row))) give(row, preferred(row));
  let next = 1;
  for (const row of rows) {
    if (names.has(row.id)) continue;
    while (taken.has(fresh(next, row)) || taken.has(`-${next}`)) next++;
    give(row, fresh(next, row));
  }
  return names;
}

/** LingPy and EDICTOR need whole numbers for sets. */
export const numberSets = (sets: readonly CognateSet[]): Map<string, string> =>
  assignNames(sets, (set) => set.name, /^-?[1-9]\d*$/);
