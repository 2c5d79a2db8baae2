import { commonest, memoise, range } from '../collections.ts';
import { FileError } from '../errors.ts';
import { parseNumber, unprotect, type Grid, type GridRow } from '../formats/grid.ts';
import { findHeader, isMissing, withRowNameHeading, type HeaderClues } from '../formats/header.ts';
import { parseNumbers } from '../formats/number-column.ts';
import { tidy } from '../text/normalise.ts';
import { isKnown, mean, sum } from './basic.ts';
import type { Data, Datum } from './design.ts';

export interface HeadedTable {
  file: string;
  /** Distinct and never empty. */
  headers: string[];
  rows: GridRow[];
}

/** Most cells are a plain word or number, which needs no cleaning. */
const cleaned = (cell: string) => (/^[\w.\u00c0-\u024f\u0400-\u047f]*$/.test(cell) ? cell : tidy(unprotect(cell)));

const SUMMARY = /^((grand )?total|sum|mean|average|summe|gesamt|mittelwert|suma|razem|celkem|итого|всего)\W*$/i;

/** Whether the last row is labelled as a total or a mean and holds one: "suma" may also be a word under study. */
function endsWithSummary(rows: GridRow[]): boolean {
  const last = rows.at(-1)?.cells ?? [];
  if (!SUMMARY.test(last.find(Boolean) ?? '')) return false;
  const sums = last.flatMap((cell, j) => {
    const [given, above] = [
      parseNumber(cell),
      rows
        .slice(0, -1)
        .map(({ cells }) => parseNumber(cells[j] ?? ''))
        .filter(isKnown),
    ];
    return isKnown(given)
      ? [[sum(above), mean(above)].some((value) => Math.abs(value - given) <= 0.006 + Math.abs(value) / 1000)]
      : [];
  });
  return sums.length > 0 && sums.every(Boolean);
}

/** A table's header, if it has one, and its rows between any title and any total, with their cells tidied. */
export function splitTable(grid: Grid, clues: HeaderClues): { header: GridRow | undefined; rows: GridRow[] } {
  const all = withRowNameHeading(grid).rows.map(({ line, cells }) => ({ line, cells: cells.map(cleaned) }));
  const { skipRows, hasHeader } = findHeader(all, clues);
  const rows = all.slice(skipRows + Number(hasHeader));
  while (endsWithSummary(rows)) rows.pop();
  return { header: hasHeader ? all[skipRows] : undefined, rows };
}

/** A table whose columns have names. Those with no heading are "column 1", "column 2" and so on. */
export function headedTable(grid: Grid, clues: HeaderClues = { expected: true }): HeadedTable {
  const { header, rows } = splitTable(grid, clues);
  if (!rows.length) throw new FileError(grid.file, null, 'there are no rows under a header here.');
  const width = commonest(rows.map(({ cells }) => cells.length)) ?? 0;
  const headers: string[] = [];
  for (const [i, cell] of (header?.cells ?? range(width).map(() => '')).entries())
    headers.push(!cell ? `column ${i + 1}` : headers.includes(cell) ? `${cell} (column ${i + 1})` : cell);
  const long = rows.find(({ cells }) => cells.slice(headers.length).some(Boolean));
  if (long) throw new FileError(grid.file, long.line, 'this row has more cells than the header. Is a comma unquoted?');
  return { file: grid.file, headers, rows };
}

/** "Easy", "easy" and "easy." are one level, under its commonest spelling. */
function levelsOf(cells: readonly string[]): Datum[] {
  const key = memoise((cell: string) =>
    cell
      .normalize('NFKC')
      .toLowerCase()
      .replace(/(?<=.)\.$/, ''),
  );
  const spellings = new Map(
    [...Map.groupBy(cells, (cell) => key(cell))].map(([level, all]) => [level, commonest(all)!]),
  );
  return cells.map((cell) => (/^(NA|#N\/A|)$/.test(cell) ? null : spellings.get(key(cell))!));
}

/** Numbers where most cells are numbers, else text. Text among numbers is kept, so that using it is an error. */
export function columnOf(cells: readonly string[]): Datum[] {
  const numbers = parseNumbers(cells);
  const given = cells.filter((cell) => !isMissing(cell)).length;
  if (numbers.filter(Number.isFinite).length * 2 < given) return levelsOf(cells);
  return cells.map((cell, i) => (isMissing(cell) ? null : Number.isFinite(numbers[i]) ? numbers[i]! : cell));
}

export const dataOf = ({ headers, rows }: HeadedTable): Data =>
  new Map(headers.map((header, j) => [header, columnOf(rows.map(({ cells }) => cells[j] ?? ''))]));
