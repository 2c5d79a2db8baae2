import { unique } from '../../collections.ts';
import type { GridRow } from '../grid.ts';
import type { RowReader } from './row.ts';
import { cellAt } from './view.ts';

/** The runs of rows that each start at a filled cell of a column. */
function runsIn(rows: GridRow[], column: number): GridRow[][] {
  const runs: GridRow[][] = [];
  for (const row of rows)
    if (runs.length && !cellAt(row, column)) runs.at(-1)!.push(row);
    else runs.push([row]);
  return runs;
}

/** Repeats each run's label on all its rows. */
const labelled = (runs: GridRow[][], column: number): GridRow[] =>
  runs.flatMap((run) =>
    run.map((row, i) =>
      i ? { ...row, cells: Object.assign([...row.cells], { [column]: run[0]!.cells[column] ?? '' }) } : row,
    ),
  );

/** In a table with a concept a row, a row with no concept holds synonyms for the one above. */
export function withSynonymRows(table: RowReader): GridRow[] {
  const { rows } = table.view;
  const column = table.mapping.layout === 'concepts' && !table.mapping.transposed ? table.column('concept') : -1;
  const runs = column < 0 ? [] : runsIn(rows, column);
  // Where most rows lack a concept, they are unglossed.
  return runs.length * 2 >= rows.length ? labelled(runs, column) : rows;
}

/**
 * People write a language, a concept or an etymon once for a group of rows, or merge its cells. This repeats it on each
 * row. A column that is merely incomplete has labels that recur, or groups of no likely size, and is left as it is.
 */
export function withGroupLabels(table: RowReader): GridRow[] {
  let { rows } = table.view;
  // EDICTOR's files have no groups.
  if (table.view.headers.includes('DOCULECT')) return rows;
  for (const role of ['language', 'concept', 'etymon', 'set'] as const) {
    const column = table.column(role);
    if (column < 0 || column > table.column('form')) continue;
    const runs = runsIn(rows, column);
    const labels = runs.map(([first]) => cellAt(first!, column));
    if (runs.length < 2 || !labels[0] || unique(labels).length < runs.length) continue;
    const languages = (some: GridRow[]) => unique(some.map((row) => table.raw(row, 'language'))).length;
    const most = 3 * languages(rows);
    const isGroup = (run: GridRow[]) =>
      role === 'language' ? run.length > 1 : languages(run) > 1 && run.length <= most;
    if (runs.filter(isGroup).length < 0.8 * runs.length) continue;
    rows = labelled(runs, column);
  }
  return rows;
}
