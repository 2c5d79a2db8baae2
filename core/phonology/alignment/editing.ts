import { GAP } from '../segments.ts';
import type { Alignment } from './sounds.ts';

/** Rows padded with gaps to one length, with no column of gaps at the end. */
function squared(rows: Alignment): Alignment {
  const width = Math.max(0, ...rows.map((row) => row.findLastIndex((sound) => sound !== GAP) + 1));
  return rows.map((row) => Array.from({ length: width }, (_, i) => row[i] ?? GAP));
}

/** Pushes the chosen rows to the right from a column on. */
export const insertGap = (rows: Alignment, chosen: ReadonlySet<number>, column: number): Alignment =>
  squared(rows.map((row, i) => (chosen.has(i) ? row.toSpliced(column, 0, GAP) : row)));

/** Closes a gap in those of the chosen rows that have one in the column. Sounds are never removed. */
export const removeGap = (rows: Alignment, chosen: ReadonlySet<number>, column: number): Alignment =>
  squared(rows.map((row, i) => (chosen.has(i) && row[column] === GAP ? row.toSpliced(column, 1) : row)));
