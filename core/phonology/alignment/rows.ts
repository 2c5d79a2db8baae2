import { GAP } from '../segments.ts';

/** Rows of equal length, with '-' for a gap. */
export type Alignment = string[][];

export const withoutGaps = (row: readonly string[]): string[] => row.filter((sound) => sound !== GAP);

export function dropEmptyColumns(rows: Alignment): Alignment {
  const used = (rows[0] ?? []).map((_, i) => rows.some((row) => row[i] !== GAP));
  return rows.map((row) => row.filter((_, i) => used[i]));
}

/** The column of each of a row's sounds. */
export const columnsOf = (row: readonly string[]): number[] => row.flatMap((sound, i) => (sound === GAP ? [] : i));

/** A row with these sounds in these columns. */
export function rowOf(sounds: readonly string[], columns: readonly number[], width: number): string[] {
  const row = new Array<string>(width).fill(GAP);
  sounds.forEach((sound, i) => (row[columns[i]!] = sound));
  return row;
}
