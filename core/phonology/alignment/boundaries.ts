// Keeps a saved alignment when one of its words gains or loses a morpheme boundary, or gains a glottal stop.
import { range } from '../../collections.ts';
import { bareSound, BOUNDARY, GAP } from '../segments.ts';
import { readRow, writeRows, type Mark, type MarkedAlignment } from './marks.ts';
import { columnsOf, dropEmptyColumns, withoutGaps } from './rows.ts';

/** The segments that a row was aligned without, each with its place in the word, from first to last. */
export type LeftOut = [place: number, segment: string][];

/** Puts segments into gaps between their neighbours, or into new columns. A boundary shares no column with a sound. */
export function restoreSegments(alignment: MarkedAlignment, leftOut: (LeftOut | undefined)[]): MarkedAlignment {
  if (!leftOut.some(Boolean)) return alignment;
  let rows = alignment.rows.map((row) => [...row]);
  const marks = alignment.marks.map((own) => [...own]);
  for (const [i, segments = []] of leftOut.entries())
    for (const [place, segment] of segments) {
      const columns = columnsOf(rows[i]!);
      const [last, next] = [columns[place - 1] ?? -1, columns[place] ?? rows[i]!.length];
      const isFree = (column: number) =>
        rows.every((row) => row[column] === GAP || (row[column] === BOUNDARY) === (segment === BOUNDARY));
      const free = range(next).find((column) => column > last && isFree(column));
      if (free === undefined) rows = rows.map((row) => row.toSpliced(next, 0, GAP));
      rows[i]![free ?? next] = segment;
      marks[i]!.splice(place, 0, [marks[i]![place - 1], marks[i]![place]].includes('trimmed') ? 'trimmed' : '');
    }
  return { rows: dropEmptyColumns(rows), marks };
}

/**
 * The saved rows of a set once the morpheme in the first of them has lost or gained sounds at its edges. `shift` is how
 * many sounds later it now begins. Undefined if the row was not saved for that morpheme.
 */
export function resizeRow(
  saved: readonly string[],
  before: readonly string[],
  after: readonly string[],
  shift: number,
): string[] | undefined {
  const read = saved.map(readRow);
  const { row, marks } = read[0]!;
  if (withoutGaps(row).map(bareSound).join() !== before.map(bareSound).join()) return undefined;
  const columns = columnsOf(row);
  const kept = after.map((_, n) => columns[n + shift]);
  const [first, last] = [kept.findIndex((at) => at !== undefined), kept.findLastIndex((at) => at !== undefined)];
  if (first < 0) return undefined;
  // New sounds take the columns beside the old ones, and new columns where those run out.
  const placed = after.map((_, n) => kept[n] ?? (n < first ? kept[first]! - first + n : kept[last]! + n - last));
  const left = Math.max(0, -placed[0]!);
  const columnNumbers = range(left + Math.max(row.length, placed.at(-1)! + 1)).map((column) => column - left);
  const rows = read.map((own, i) =>
    columnNumbers.map((column) => (i ? own.row[column] : after[placed.indexOf(column)]) ?? GAP),
  );
  const ownMarks = after.map((_, n): Mark => marks[n + shift] ?? '');
  return writeRows({ rows: dropEmptyColumns(rows), marks: read.map((own, i) => (i ? own.marks : ownMarks)) });
}
