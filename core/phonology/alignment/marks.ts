// What a linguist marks in an alignment, and how rows are written down with their marks.
import { range } from '../../collections.ts';
import { soundType } from '../classes.ts';
import { BOUNDARY, GAP, parseSegments } from '../segments.ts';
import { columnsOf, type Alignment } from './rows.ts';

/** A trimmed sound belongs to an affix and is not compared. A moved one has changed places with its neighbours. */
export type Mark = '' | 'trimmed' | 'moved';

export interface MarkedAlignment {
  rows: Alignment;
  /** For each word, the mark of each of its sounds. Gaps have none. */
  marks: Mark[][];
}

/** EDICTOR and LingPy read what stands before a slash as a note on the sound after it. */
const MOVED = '↔/';

/** The mark in each cell of a row. */
export function cellMarks(row: readonly string[], marks: readonly Mark[]): Mark[] {
  let next = 0;
  return row.map((sound) => (sound === GAP ? '' : (marks[next++] ?? '')));
}

/** For each column, whether it has sounds and all of them are trimmed. */
export function trimmedColumns({ rows, marks }: MarkedAlignment): boolean[] {
  const trimmed: boolean[] = [];
  rows.forEach((row, i) =>
    columnsOf(row).forEach((column, n) => (trimmed[column] = (trimmed[column] ?? true) && marks[i]![n] === 'trimmed')),
  );
  return range(rows[0]?.length ?? 0).map((column) => trimmed[column] ?? false);
}

/** Gives trimmed prefixes and suffixes columns of their own, before and after the rest. */
export function separateAffixes({ rows, marks }: MarkedAlignment): MarkedAlignment {
  if (!marks.some((own) => own.includes('trimmed'))) return { rows, marks };
  const zones = rows.map((row, i) => {
    const isKept = (mark: Mark) => mark !== 'trimmed';
    const [first, last] = [marks[i]!.findIndex(isKept), marks[i]!.findLastIndex(isKept)];
    return new Map(columnsOf(row).map((column, n) => [column, n < first ? 'prefix' : n > last ? 'suffix' : 'root']));
  });
  const columns = ['prefix', 'root', 'suffix'].flatMap((zone) =>
    range(rows[0]!.length)
      .filter((column) => zones.some((own) => own.get(column) === zone))
      .map((column) => ({ zone, column })),
  );
  const spread = (row: string[], i: number) =>
    columns.map(({ zone, column }) => (zones[i]!.get(column) === zone ? row[column]! : GAP));
  return { rows: rows.map(spread), marks };
}

/**
 * The column to which a sound would belong if it had not moved: the nearest one, past another of its word's sounds, in
 * which its word has a gap and others have a sound of its type.
 */
export function homeColumn(rows: Alignment, word: number, column: number): number | undefined {
  const row = rows[word]!;
  const isLike = (sound: string) => sound !== GAP && sound !== BOUNDARY && soundType(sound) === soundType(row[column]!);
  const isPastSound = (other: number) =>
    row.slice(Math.min(column, other) + 1, Math.max(column, other)).some((sound) => sound !== GAP);
  return range(row.length)
    .filter((other) => row[other] === GAP && isPastSound(other) && rows.some((cells) => isLike(cells[other]!)))
    .sort((a, b) => Math.abs(a - column) - Math.abs(b - column))[0];
}

/**
 * The rows as they are compared: trimmed sounds and boundaries are gaps, and a moved sound stands with the sounds that
 * it corresponds to. The columns keep their numbers, so some may be empty.
 */
export function comparedRows({ rows, marks }: MarkedAlignment): Alignment {
  return rows.map((row, i) => {
    const compared = [...row];
    cellMarks(row, marks[i]!).forEach((mark, column) => {
      const home = mark === 'moved' ? homeColumn(rows, i, column) : undefined;
      if (home !== undefined && compared[home] === GAP) [compared[home], compared[column]] = [row[column]!, GAP];
      else if (mark === 'trimmed' || row[column] === BOUNDARY) compared[column] = GAP;
    });
    return compared;
  });
}

/** Each row as text, as it is saved and as EDICTOR reads it: trimmed columns stand in parentheses. */
export function writeRows(alignment: MarkedAlignment): string[] {
  const trimmed = trimmedColumns(alignment);
  return alignment.rows.map((row, i) => {
    const marks = cellMarks(row, alignment.marks[i]!);
    const cells = row.flatMap((sound, column) => [
      trimmed[column] && !trimmed[column - 1] ? '(' : '',
      marks[column] === 'moved' ? MOVED + sound.slice(sound.lastIndexOf('/') + 1) : sound,
      trimmed[column] && !trimmed[column + 1] ? ')' : '',
    ]);
    return cells.filter(Boolean).join(' ');
  });
}

export function readRow(text: string): { row: string[]; marks: Mark[] } {
  const [row, marks]: [string[], Mark[]] = [[], []];
  let isTrimmed = false;
  for (const cell of text.split(/\s+/).filter(Boolean))
    if (cell === '(' || cell === ')') isTrimmed = cell === '(';
    else {
      const sound = /^[+_#◦]$/.test(cell) ? BOUNDARY : (parseSegments(cell)[0] ?? GAP);
      row.push(sound);
      if (sound !== GAP) marks.push(isTrimmed ? 'trimmed' : cell.startsWith(MOVED) ? 'moved' : '');
    }
  return { row, marks };
}

/** A row's cells for a plain table: a trimmed sound in parentheses, and a moved one with an arrow. */
export const shownCells = (row: readonly string[], marks: readonly Mark[]): string[] =>
  cellMarks(row, marks).map((mark, i) => ({ '': row[i]!, trimmed: `(${row[i]})`, moved: `${row[i]}↔` })[mark]);
