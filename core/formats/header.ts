// Every reader of users' tables finds its header here.
import { best, commonest, range, sameData, unique } from '../collections.ts';
import { filled, glimpse, parseNumber, type Grid, type GridRow } from './grid.ts';

/** What a reader knows about the headers of its kind of table. */
export interface HeaderClues {
  /** Whether a cell is a heading that the reader knows. It takes two of these to make a header. */
  isHeading?: (cell: string, column: number, cells: string[]) => unknown;
  /** Whether these cells are the header beyond doubt, or cannot be. Undefined leaves it to the evidence. */
  isHeader?: (cells: string[]) => boolean | undefined;
  /** The first row of the table is the header unless it looks like the rows below. */
  expected?: boolean;
}

export interface HeaderPlace {
  /** The rows of title and remarks above the table. */
  skipRows: number;
  hasHeader: boolean;
}

/** How R, pandas, SPSS and spreadsheets write that a number is missing. */
export const isMissing = (cell: string): boolean => /^(na|n\/a|#n\/a|#nv|nan|null|none|#div\/0!|[-–—.?]|)$/i.test(cell);

const LONGEST_TITLE = 30;
const SAMPLE_ROWS = 200;

const isNumber = (cell: string) => !Number.isNaN(parseNumber(cell));
const isSentence = (cell: string) => /\S+ \S+ .*[.!?…。]["”»]?$/.test(cell) || cell.split(' ').length > 7;
const trimmed = (row: GridRow) => row.cells.map(glimpse);

/** How many leading rows are a title or remarks: those with fewer cells than the rows usually have. */
function titleRows(rows: GridRow[]): number {
  const head = rows.slice(0, SAMPLE_ROWS);
  const usual = commonest(head.map(filled).reverse()) ?? 0;
  const first = head
    .slice(0, LONGEST_TITLE)
    .findIndex((row) => filled(row) >= usual || filled(row) > Math.max(2, usual * 0.6));
  // A header with an empty corner, as R and pandas write above row names, is no title.
  const [corner, ...rest] = head[first - 1]?.cells ?? [];
  return Math.max(0, first - Number(corner === '' && rest.length > 1 && rest.every(Boolean)));
}

/** What the cells below say about a cell: above zero that it is their heading, below zero that it is one of them. */
function contrast(cell: string, below: string[], width: number): number {
  const share = (test: (value: string) => boolean) => below.filter(test).length / (below.length || 1);
  if (share(isNumber) >= 0.9) return isNumber(cell) ? -2 : /^[A-Z]$/.test(cell) ? 1 : 2;
  if (share(isSentence) >= 0.6) return isSentence(cell) ? -2 : Number(!/[.!?…。]$/.test(cell));
  if (below.includes(cell) && unique(below).length <= Math.max(2, below.length / 2)) return -2;
  // Two capitalised words may well be a pair of names.
  const lowerCase = 1 - share((value) => /^\p{Lu}/u.test(value));
  return Number(/^\p{Lu}/u.test(cell) && below.length > 2 && lowerCase >= (width > 2 ? 0.95 : 1));
}

/** The evidence that a row is the header, less the evidence that it is data. */
function evidence(rows: GridRow[], index: number, { isHeading, isHeader }: HeaderClues): number {
  const cells = trimmed(rows[index]!);
  const certain = isHeader?.(cells);
  if (certain !== undefined) return certain ? 1e6 : -1;
  const below = rows
    .slice(index + 1, index + 1 + SAMPLE_ROWS)
    .map(trimmed)
    .filter((other) => !sameData(other, cells));
  return cells.slice(0, 60).reduce((sum, cell, column) => {
    if (isMissing(cell)) return sum;
    const values = below.map((other) => other[column] ?? '').filter((value) => !isMissing(value));
    const own = contrast(cell, values, cells.length);
    return sum + (own < 0 ? own : Math.max(own, Number(Boolean(isHeading?.(cell, column, cells)))));
  }, 0);
}

/** Finds where a table starts below any title, and whether it starts with a header. */
export function findHeader(rows: GridRow[], clues: HeaderClues = {}): HeaderPlace {
  const top = titleRows(rows);
  const needed = Math.min(2, Math.max(1, ...rows.slice(0, SAMPLE_ROWS).map(filled)));
  const isCandidate = (index: number) => {
    const [row, cells] = [rows[index]!, trimmed(rows[index]!)];
    if (rows.slice(0, index).some((above) => sameData(trimmed(above), cells))) return false;
    if (clues.isHeader?.(cells)) return true;
    // Remarks such as "Author, Ana" can be as wide as the table. Only a row of known headings outranks them.
    const known = unique(cells.filter((cell, column) => cell.length > 3 && clues.isHeading?.(cell, column, cells)));
    if (known.length >= Math.max(3, filled(row))) return true;
    return (
      index < top + 2 && filled(row) >= needed && rows.slice(0, index).every((above) => filled(above) < filled(row))
    );
  };
  const scores = new Map(
    range(Math.min(LONGEST_TITLE, rows.length))
      .filter(isCandidate)
      .map((index) => [index, evidence(rows, index, clues)]),
  );
  const [found] = best(scores, ([, score]) => (score >= needed ? score : -Infinity)) ?? [];
  if (found !== undefined) return { skipRows: found, hasHeader: true };
  const [corner, ...rest] = rows[top]?.cells ?? [];
  if (rows[top] && clues.isHeader?.(trimmed(rows[top])) === false) return { skipRows: top, hasHeader: false };
  const presumed = clues.expected || (corner?.trim() === '' && rest.length > 1 && rest.every(Boolean));
  // One heading such as "2019" above numbers does not make a row of data.
  const isData = (scores.get(top) ?? 0) <= -Math.max(2, filled(rows[top] ?? { line: 0, cells: [] }));
  return { skipRows: top, hasHeader: Boolean(presumed) && !isData && rows.length > 0 };
}

/** R's `write.table` gives its row names no heading, so that every heading stands one column too far left. */
export function withRowNameHeading(grid: Grid): Grid {
  const [head, ...rows] = grid.rows;
  const isShort = head && rows.length > 0 && rows.every(({ cells }) => cells.length === head.cells.length + 1);
  if (!isShort || head.cells.length < 2 || !head.cells.every(Boolean)) return grid;
  // Rows that merely end in a separator have nothing in their last cell.
  if (!rows.some(({ cells }) => cells.at(-1)) || unique(rows.map(({ cells }) => cells[0])).length < rows.length)
    return grid;
  const isNumbered = rows.every(({ cells }) => /^\d+$/.test(cells[0]!));
  const namesFirst = /^(id|no|nr|n|#)\.?$/i.test(head.cells[0]!);
  return (isNumbered && !namesFirst) || grid.quotesText
    ? { ...grid, rows: [{ ...head, cells: ['', ...head.cells] }, ...rows] }
    : grid;
}
