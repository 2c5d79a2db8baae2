import { plainWidth } from '../../text/normalise.ts';
import { filled, glimpse, unprotect, type Grid, type GridRow } from '../grid.ts';
import { withRowNameHeading } from '../header.ts';
import { Notes } from '../notes.ts';
import { headingsOf, type Heading, type VarietyLabel } from './header-rows.ts';
import { basicConcepts } from './likeness.ts';
import { roleOfHeader, ROLES, type Role, type Shape } from './mapping.ts';
import { flipped, folded, unstacked, widest, withoutDittos, withSectionColumn, type TableRow } from './reshape.ts';

/** A grid as a mapping sees it. */
export interface View {
  file: string;
  headings: Heading[];
  /** Each heading with its language, as it is shown. */
  headers: string[];
  labels: VarietyLabel[];
  rows: TableRow[];
  /** A program wrote it, so each cell is to be taken as it stands. */
  isEdictor: boolean;
}

/** LingPy's comments and metadata. A header may begin with a column named "#". */
const isRemark = (row: GridRow, index: number) =>
  /^(#|@\w+:)/.test(row.cells[0] ?? '') && !(index < 3 && row.cells[0]!.trim() === '#' && filled(row) > 2);

export const withoutRemarks = (grid: Grid): Grid => ({
  ...grid,
  rows: grid.rows.filter((row, i) => !isRemark(row, i)),
});

/** The rows of a grid before its shape is known. */
export const rowsOf = (grid: Grid, notes = new Notes()): TableRow[] => unstacked(withRowNameHeading(grid).rows, notes);

/** The rows from the header on, with languages along the top if they ran down the side. */
export function oriented(
  rows: TableRow[],
  { skipRows, transposed }: Pick<Shape, 'skipRows' | 'transposed'>,
): TableRow[] {
  if (!transposed) return rows.slice(skipRows);
  const turned = flipped(rows.slice(skipRows));
  // The names of the languages may be in the last column instead of the first.
  const namesLanguages = (row: GridRow | undefined) => row && roleOfHeader(cellAt(row, 0))?.role === 'language';
  const isLast =
    turned.length > 2 &&
    namesLanguages(turned.at(-1)) &&
    !turned
      .slice(0, 4)
      .slice(0, -1)
      .some((row) => namesLanguages(row) || !cellAt(row, 0));
  return isLast && basicConcepts([cellAt(turned[0]!, 0)]).count ? [turned.at(-1)!, ...turned.slice(0, -1)] : turned;
}

export function viewOf(grid: Grid, shape: Shape, notes = new Notes()): View {
  const source = rowsOf(grid, notes);
  const isEdictor = ['ID', 'DOCULECT'].every((name) => source[shape.skipRows]?.cells.includes(name));
  const body = source.slice(shape.skipRows);
  const all = oriented(isEdictor ? body : withoutDittos(body, notes), { ...shape, skipRows: 0 });
  const header = all.slice(0, shape.hasHeader ? shape.headerRows : 0);
  const below = all.slice(header.length);
  // Cells past the end of a header come from a stray separator, and make no column.
  const width = Math.min(
    widest(all),
    header.length ? Math.max(...header.map(({ cells }) => cells.length), 2) : Infinity,
  );
  const { headings, labels } = headingsOf(header, width);
  const { rows, added } = isEdictor ? { rows: below, added: [] } : folded(below, width);
  for (const { column, role } of added) {
    headings.push({ text: ROLES[role as Role][1].split(' ')[0]!.toUpperCase(), language: headings[column]!.text });
    const place = shape.transposed ? 'the column beside' : 'the row beneath';
    notes.add(`What ${place} each word holds was read as "${ROLES[role as Role][0]}".`);
  }
  const headers = headings.map(({ text, language }) => (language ? `${language}: ${text}` : text));
  const view = { file: grid.file, headings, headers, labels, rows, isEdictor };
  if (!shape.labelledBy) return view;
  const name = shape.labelledBy === 'name' ? 'Name of the sheet or file' : 'Heading of the section';
  const title = {
    line: 0,
    cells: [shape.labelledBy === 'name' ? (grid.name ?? '') : (source[shape.skipRows - 1]?.cells[0] ?? '')],
  };
  return {
    ...view,
    headings: [...headings, { text: name, language: '' }],
    headers: [...headers, name],
    rows:
      shape.labelledBy === 'name'
        ? rows.map((row) => ({ ...row, cells: [...headers.map((_, i) => row.cells[i] ?? ''), ...title.cells] }))
        : withSectionColumn([title, ...rows], headers),
  };
}

export const cellAt = (row: GridRow, column: number): string => unprotect(row.cells[column]?.trim() ?? '');

/** A cell as it is looked at in guessing: its start, with ordinary letters for full-width ones. */
export const plainCellAt = (row: GridRow, column: number): string => plainWidth(glimpse(cellAt(row, column)));

export const columnName = (view: View, column: number): string => view.headers[column] || `Column ${column + 1}`;
