import { compare, sameData, unique } from '../collections.ts';
import type { Table } from './records.ts';

export type Values = Record<string, unknown>;

/**
 * One step's change to one record. A record is whatever its edits add up to, in whichever order they arrive,
 * and so undo, history and merging need nothing but the edits.
 */
export interface Edit {
  /** Equal for edits that say the same thing, such as two people's imports of one row. */
  key: string;
  action: 'create' | 'update' | 'delete';
  values: Values;
  /** The keys of the latest edits that its author had. */
  sees: string[];
  /** False once undone. */
  live: boolean;
  time: number;
  annotator: string;
}

/** The pseudo-field of a conflict between deleting a record and editing it. */
export const EXISTS = 'exists';

/** Bookkeeping on which two copies may differ without anyone having to decide. */
const QUIET = new Set(['origin', 'sourceId', 'original', 'basis', 'confidence', 'features', 'run', 'scope', 'files']);

export const isQuiet = (table: Table, field: string): boolean =>
  QUIET.has(field) || (table === 'cognateSet' && field === 'name');

export interface Folded {
  exists: boolean;
  values: Values;
  /** The edit that each value comes from. */
  authors: Record<string, Edit>;
  /** For each disputed field, the edits that nobody has chosen between. */
  conflicts: Record<string, Edit[]>;
}

/** The keys that the next edit to this record sees. */
export function frontier(edits: readonly Edit[]): string[] {
  const seen = new Set(edits.flatMap((edit) => edit.sees));
  return unique(edits.map((edit) => edit.key)).filter((key) => !seen.has(key));
}

/** Those of the rivals that none of the others has seen, earliest first. */
export function standing(rivals: readonly Edit[], edits: readonly Edit[]): Edit[] {
  if (rivals.length < 2) return [...rivals];
  const byKey = Map.groupBy(edits, (edit) => edit.key);
  const seen = new Set(rivals.flatMap((edit) => edit.sees));
  for (const key of seen) for (const edit of byKey.get(key) ?? []) for (const earlier of edit.sees) seen.add(earlier);
  return rivals
    .filter((edit) => !seen.has(edit.key))
    .sort(
      (a, b) => a.time - b.time || compare(a.key, b.key) || compare(JSON.stringify(a.values), JSON.stringify(b.values)),
    );
}

/** What a record's edits add up to. A disputed field shows its earliest value, and a disputed record stays deleted. */
export function foldEdits(table: Table, edits: readonly Edit[]): Folded {
  const live = edits.filter((edit) => edit.live);
  const folded: Folded = { exists: false, values: {}, authors: {}, conflicts: {} };
  const latest = standing(live, edits);
  const kept = latest.filter((edit) => edit.action !== 'delete');
  folded.exists = kept.length > 0 && kept.length === latest.length && live.some((edit) => edit.action === 'create');
  if (!folded.exists && kept.length) folded.conflicts[EXISTS] = latest;

  for (const field of unique(live.flatMap((edit) => Object.keys(edit.values)))) {
    const rivals = standing(
      live.filter((edit) => field in edit.values),
      edits,
    );
    const [first] = rivals;
    if (!first) continue;
    folded.values[field] = first.values[field];
    folded.authors[field] = first;
    const disputed = rivals.some((edit) => !sameData(edit.values[field], first.values[field]));
    if (folded.exists && disputed && !isQuiet(table, field)) folded.conflicts[field] = rivals;
  }
  return folded;
}
