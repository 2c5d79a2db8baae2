import { best, range, unique } from '../../collections.ts';
import { filled, type GridRow } from '../grid.ts';
import type { Notes } from '../notes.ts';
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
const labelled = (runs: GridRow[][], column: number, notes: Notes): GridRow[] =>
  runs.flatMap((run) =>
    run.map((row, i) => {
      const label = run[0]!.cells[column] ?? '';
      if (i && label) notes.changed('filled', label, row.line);
      return i
        ? {
            ...row,
            cells: range(Math.max(row.cells.length, column + 1)).map((j) =>
              j === column ? label : (row.cells[j] ?? ''),
            ),
          }
        : row;
    }),
  );

/** With a language a column, a row with no concept holds synonyms, or a further set, for the concept above. */
export function withSynonymRows(table: RowReader, notes: Notes): GridRow[] {
  const { rows } = table.view;
  const column = table.column('concept');
  const runs = column < 0 ? [] : runsIn(rows, column);
  if (!runs.length || runs.length === rows.length) return rows;
  const cells = (some: GridRow[]) => some.reduce((sum, row) => sum + filled(row), 0) / some.length;
  const areSparse = cells(runs.flatMap((run) => run.slice(1))) < 0.75 * (cells(runs.map(([first]) => first!)) - 1);
  // Otherwise the rows that lack a concept are merely unglossed.
  const isGrouped =
    table.mapping.layout === 'concepts'
      ? runs.length * 2 >= rows.length || areSparse
      : column < table.mapping.columns.findIndex(({ role }) => ['set', 'etymon', 'form'].includes(role)) &&
        (areSparse || table.has('set'));
  return isGrouped ? labelled(runs, column, notes) : rows;
}

/** "Night", "night" and "night." are one label, under its commonest spelling, unless one language has a word for each. */
export function withEvenLabels(rows: GridRow[], table: RowReader, notes: Notes): GridRow[] {
  for (const [role, other] of [
    ['concept', 'language'],
    ['language', 'concept'],
  ] as const) {
    const column = table.column(role);
    if (column < 0 || table.view.isEdictor) continue;
    const byLabel = Map.groupBy(rows, (row) => cellAt(row, column));
    const usual = new Map<string, string>();
    for (const labels of Map.groupBy(byLabel.keys(), (label) => label.toLowerCase().replace(/\.$/, '')).values()) {
      if (labels.length < 2) continue;
      const crossed = labels.flatMap((label) => unique(byLabel.get(label)!.map((row) => table.raw(row, other))));
      if (unique(crossed).length < crossed.length) continue;
      const commonest = best(labels, (label) => byLabel.get(label)!.length)!;
      for (const label of labels) if (label !== commonest) usual.set(label, commonest);
    }
    if (usual.size)
      rows = rows.map((row) => {
        const label = usual.get(cellAt(row, column));
        if (label) notes.changed('evened', cellAt(row, column), row.line);
        return label ? { ...row, cells: row.cells.with(column, label) } : row;
      });
  }
  return rows;
}

/**
 * People write a language, a concept or an etymon once for a group of rows, or merge its cells. This repeats it on each
 * row. A column that is merely incomplete has labels that recur, or groups of no likely size, and is left as it is.
 */
export function withGroupLabels(table: RowReader, notes: Notes): GridRow[] {
  let { rows } = table.view;
  // EDICTOR's files have no groups.
  if (table.view.headers.includes('DOCULECT')) return rows;
  for (const role of ['language', 'concept', 'etymon', 'set'] as const) {
    const column = table.column(role);
    if (column < 0 || column > Math.max(table.column('form'), table.column('ipa'))) continue;
    const runs = runsIn(rows, column);
    // Codes may start again in each concept.
    const within = (row: GridRow) => (role === 'set' ? table.raw(row, 'concept') : '');
    const labels = runs.map(([first]) => cellAt(first!, column) && `${cellAt(first!, column)} ${within(first!)}`);
    if (
      runs.length === rows.length ||
      (runs.length < 2 && role !== 'language') ||
      !labels[0] ||
      unique(labels).length < runs.length
    )
      continue;
    const languages = (some: GridRow[]) => unique(some.map((row) => table.raw(row, 'language'))).length;
    const most = 3 * languages(rows);
    const isGroup = (run: GridRow[]) =>
      role === 'language' ? run.length > 1 : languages(run) > 1 && run.length <= most;
    // A set may have one word, but where each concept starts with a code, no run of rows is merely uncoded.
    const fitsConcepts =
      role === 'set' && table.has('concept') && runs.every((run) => unique(run.map(within)).length === 1);
    if (runs.filter(isGroup).length < (fitsConcepts ? 0.3 : 0.8) * runs.length) continue;
    rows = labelled(runs, column, notes);
  }
  return rows;
}
