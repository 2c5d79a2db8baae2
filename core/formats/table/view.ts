import { range } from '../../collections.ts';
import { tidy } from '../../text/normalise.ts';
import { filled, unprotect, widthOf, type Grid, type GridRow } from '../grid.ts';
import { roleOfHeader, type Mapping } from './mapping.ts';

/** A grid as a mapping sees it. */
export interface View {
  file: string;
  headers: string[];
  rows: GridRow[];
  /** The line of the file that a cell is on. */
  lineOf: (row: GridRow, column: number) => number;
}

/** LingPy's comments and metadata. A header may begin with a column named "#". */
const isRemark = (row: GridRow, index: number) =>
  /^(#|@\w+:)/.test(row.cells[0] ?? '') && !(index === 0 && row.cells[0] === '#' && filled(row) > 2);

export const withoutRemarks = (grid: Grid): Grid => ({
  ...grid,
  rows: grid.rows.filter((row, i) => !isRemark(row, i)),
});

/** Whether the first column only numbers the rows, as people, R and pandas do. */
export const isNumbered = (rows: GridRow[]): boolean =>
  rows.length > 0 && rows.every(({ cells }) => /^\d+\.?$/.test(cells[0]?.trim() ?? ''));

export function viewOf(grid: Grid, shape: Pick<Mapping, 'transposed' | 'skipRows' | 'hasHeader'>): View {
  const source = grid.rows.slice(shape.skipRows);
  const widest = (rows: GridRow[]) => rows.reduce((most, row) => Math.max(most, widthOf(row.cells)), 0);
  let rows = source;
  if (shape.transposed) {
    // Numbers name the varieties, such as the points of an atlas, only where no column of names follows.
    const named = isNumbered(source.slice(1)) && roleOfHeader(source[0]?.cells[1] ?? '')?.role === 'language';
    const flipped = range(widest(source))
      .slice(Number(named))
      .map((column) => ({ line: 0, cells: source.map((row) => row.cells[column] ?? '') }));
    // Of several label columns with no heading, such as subgroup and variety, the last names the variety.
    const labels = flipped.findIndex((row) => row.cells[0]?.trim());
    rows = flipped.slice(Math.max(0, labels - 1));
    for (const row of flipped.slice(0, Math.max(0, labels - 1))) rows.push({ line: -1, cells: row.cells });
  }
  const first = shape.hasHeader ? rows[0] : undefined;
  const width = widest(
    shape.hasHeader && first && filled(first) > 1 ? rows.slice(0, 1).concat(rows.slice(1, 200)) : rows,
  );
  return {
    file: grid.file,
    headers: range(width).map((column) => tidy(unprotect(first?.cells[column] ?? ''))),
    rows: shape.hasHeader ? rows.slice(1) : rows,
    lineOf: (row, column) => (shape.transposed ? (source[column]?.line ?? 0) : row.line),
  };
}

/** In a transposed table, a row that labels the varieties instead of holding words. */
export const isLabelRow = (row: GridRow): boolean => row.line === -1;

export const cellAt = (row: GridRow, column: number): string => unprotect(row.cells[column]?.trim() ?? '');

export const columnName = (view: View, column: number): string => view.headers[column] || `Column ${column + 1}`;
