// Cognate codes are often kept in a second table with the same languages and concepts as the words.
import { memoise, range, tally, unique } from '../../collections.ts';
import { slug } from '../../text/normalise.ts';
import type { Grid, GridRow } from '../grid.ts';
import { isPlaceholder } from './cells.ts';
import { looksLikeCodes } from './codes.ts';
import { shareOf, spread } from './likeness.ts';
import { wordColumns, type Mapping } from './mapping.ts';
import { flipped, widest } from './reshape.ts';
import { plainCellAt, rowsOf, type View } from './view.ts';

/** Whether a table has codes where a word list would have its words. A matrix of presence and absence does not count. */
export function holdsCodes(grid: Grid): boolean {
  const rows = spread(grid.rows.slice(1), 100);
  const columns = range(Math.min(100, widest(rows))).map((column) =>
    rows.map((row) => plainCellAt(row, column)).filter((cell) => !isPlaceholder(cell)),
  );
  const lastText = columns.findLastIndex(
    (cells, i) => i < 4 && shareOf(cells, looksLikeCodes) < 0.5 && cells.length > 0,
  );
  const cells = columns.slice(lastText + 1).flat();
  return (
    lastText >= 0 &&
    columns.length - lastText > 2 &&
    shareOf(cells, looksLikeCodes) >= 0.8 &&
    !(cells.includes('0') && unique(cells.filter(looksLikeCodes)).length < 3)
  );
}

/** Rows by their label. A row with none continues the one above, and rows with the same are told apart by their order. */
function byLabel(rows: GridRow[], column: number): Map<string, GridRow> {
  const times = new Map<string, number>();
  let label = '';
  return new Map(
    rows.map((row) => {
      label = slug(plainCellAt(row, column)) || label;
      tally(times, label);
      return [`${label} ${times.get(label)}`, row];
    }),
  );
}

/** The cell of codes for a language's words in a row of the list, by the row's place in it. */
export type CodeSheet = (row: number, language: string) => string;

/** Finds a list's codes in another table, whichever way that runs. It must have most of the languages and concepts. */
export function codeSheetFor(view: View, mapping: Mapping, grid: Grid): CodeSheet | undefined {
  const languages = wordColumns(mapping.columns).map(({ language }) => slug(language));
  const concepts = mapping.columns.findIndex(({ role }) => role === 'concept');
  if (mapping.layout !== 'concepts' || concepts < 0) return undefined;
  const keys = [...byLabel(view.rows, concepts).keys()];
  for (const rows of [rowsOf(grid), flipped(rowsOf(grid))]) {
    const headers = rows.slice(0, 12).map(({ cells }) => cells.map(slug));
    const at = headers.findIndex((names) => shareOf(languages, (name) => names.includes(name)) >= 0.5);
    const coded = range(at < 0 ? 0 : 4)
      .map((column) => byLabel(rows.slice(at + 1), column))
      .find((own) => shareOf(keys, (key) => own.has(key)) >= 0.5);
    if (!coded) continue;
    const columnOf = memoise((language: string) => headers[at]!.indexOf(slug(language)));
    return (row, language) => {
      const codes = coded.get(keys[row]!);
      return codes ? plainCellAt(codes, columnOf(language)) : '';
    };
  }
  return undefined;
}
