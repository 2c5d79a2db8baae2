import { FileError } from '../errors.ts';
import { parseNumber, titleRows, unprotect, type Grid, type GridRow } from '../formats/grid.ts';
import { tidy } from '../text/normalise.ts';
import type { Data, Datum } from './design.ts';

/** How R, pandas, SPSS and spreadsheets write that a number is missing. */
const MISSING = /^(na|n\/a|#n\/a|#nv|nan|null|none|#div\/0!|[-–—.?]|)$/i;

export const isMissing = (cell: string): boolean => MISSING.test(cell);

export interface HeadedTable {
  file: string;
  /** Distinct and never empty. */
  headers: string[];
  rows: GridRow[];
}

/** The rows below any title, with their cells tidied. */
export function tableRows(grid: Grid): GridRow[] {
  const start = titleRows(grid);
  // A header with an empty corner, as R and pandas write above row names, is no title.
  const [corner, ...rest] = grid.rows[start - 1]?.cells ?? [];
  const cornered = corner === '' && rest.length > 1 && rest.every(Boolean);
  return grid.rows
    .slice(start - Number(cornered))
    .map(({ line, cells }) => ({ line, cells: cells.map((cell) => tidy(unprotect(cell))) }));
}

export function headedTable(grid: Grid): HeadedTable {
  const [head, ...rows] = tableRows(grid);
  if (!head || !rows.length) throw new FileError(grid.file, null, 'there are no rows under a header here.');
  // R's write.table gives its row names no header.
  const named = rows.every(({ cells }, i) => cells.length === head.cells.length + 1 && cells[0] === String(i + 1));
  const headers: string[] = [];
  for (const [i, cell] of (named ? ['', ...head.cells] : head.cells).entries())
    headers.push(!cell ? `column ${i + 1}` : headers.includes(cell) ? `${cell} (column ${i + 1})` : cell);
  const long = rows.find(({ cells }) => cells.slice(headers.length).some(Boolean));
  if (long) throw new FileError(grid.file, long.line, 'this row has more cells than the header. Is a comma unquoted?');
  return { file: grid.file, headers, rows };
}

/** Numbers where most cells are numbers, else text. Text among numbers is kept, so that using it is an error. */
export function columnOf(cells: readonly string[]): Datum[] {
  const pointed = cells.some((cell) => /^-?\d*\.\d+$/.test(cell));
  // Beside decimal points, the comma of "1,234" may separate thousands.
  const numbers = cells.map((cell) => (pointed && /^-?[1-9]\d{0,2},\d{3}$/.test(cell) ? NaN : parseNumber(cell)));
  const given = cells.filter((cell) => !isMissing(cell)).length;
  if (numbers.filter(Number.isFinite).length * 2 < given)
    return cells.map((cell) => (/^(NA|)$/.test(cell) ? null : cell));
  return cells.map((cell, i) => (isMissing(cell) ? null : Number.isFinite(numbers[i]) ? numbers[i]! : cell));
}

export const dataOf = ({ headers, rows }: HeadedTable): Data =>
  new Map(headers.map((header, j) => [header, columnOf(rows.map(({ cells }) => cells[j] ?? ''))]));
