import { best } from '../collections.ts';
import { FileError, UserError } from '../errors.ts';
import type { Grid, GridRow } from '../formats/grid.ts';
import { parseNumbers } from '../formats/number-column.ts';
import { isPlaceholder } from '../formats/table/cells.ts';
import { splitTable } from '../stats/table.ts';
import { identifyLanguage, knownLanguage, languageKey } from '../text/languages.ts';
import { slug, tidy } from '../text/normalise.ts';

/** Results of a test with people, by directed pair of languages. An empty cell is null. */
export interface HumanScores {
  columns: string[];
  rows: { speaker: string; listener: string; values: (number | null)[] }[];
}

const LISTENER = /^(listeners?|readers?|participants?|native)(language|lang|l1)?$|^l1$/;
const SPEAKER = /^(speakers?|test|stimulus|text|heard|spoken)(language|lang)?$/;
const NUMBERING = /^(id|no|nr|row|participants?|)$/;
/** Far more than the directed pairs of any study. */
const MOST_ROWS = 100_000;

/** A column's scores: null for an empty cell, and NaN for one that is no number. */
function scoresIn(rows: GridRow[], column: number): (number | null)[] {
  const cells = rows.map((row) => row.cells[column] ?? '');
  return parseNumbers(cells).map((value, i) =>
    isPlaceholder(cells[i]!) || /^(nan|x)$/i.test(cells[i]!) ? null : value,
  );
}

const languageIn = (cell = '') => tidy(cell.normalize('NFKC')).replace(/\.$/, '');

const namesBoth = (cells: string[]) => [LISTENER, SPEAKER].every((name) => cells.some((cell) => name.test(slug(cell))));

const keyOf = (cell: string) => languageKey(identifyLanguage(languageIn(cell)));

/**
 * A matrix of scores as a row for each pair, or undefined if the table is no matrix. Listeners are in its rows, unless
 * its corner begins by naming the language tested, as "speaker \ listener" does.
 */
function matrixAsList(header: GridRow, rows: GridRow[]): GridRow[] | undefined {
  const [corner = '', ...across] = header.cells;
  const down = rows.map(({ cells }) => keyOf(cells[0] ?? ''));
  const isLanguage = (cell: string) => down.includes(keyOf(cell)) || knownLanguage(languageIn(cell));
  const columns = [...across.keys()].filter((i) => across[i] && isLanguage(across[i]));
  if (columns.length < Math.max(2, across.filter(Boolean).length / 2)) return undefined;
  const speakersDown = SPEAKER.test(slug(corner.split(/[\\/|×]/)[0]!));
  const sides = speakersDown ? ['speaker', 'listener'] : ['listener', 'speaker'];
  const pairs = rows
    .filter(({ cells }) => !/^(mean|average|total)\W*$/i.test(cells[0] ?? '') && cells.slice(1).some(Boolean))
    .flatMap(({ line, cells }) =>
      columns.map((i) => ({ line, cells: [cells[0] ?? '', across[i]!, cells[i + 1] ?? ''] })),
    )
    .filter(({ cells }) => keyOf(cells[0]!) !== keyOf(cells[1]!));
  return [{ line: header.line, cells: [...sides, `score (${sides[0]}s in rows)`] }, ...pairs];
}

export function readHumanScores(grid: Grid): HumanScores {
  const { file } = grid;
  if (grid.rows.length > MOST_ROWS) throw new FileError(file, null, `it has more than ${MOST_ROWS} rows.`);
  const table = splitTable(grid, { isHeader: (cells) => namesBoth(cells) || undefined, expected: true });
  const [header, ...body] =
    (table.header &&
      (namesBoth(table.header.cells) ? [table.header, ...table.rows] : matrixAsList(table.header, table.rows))) ??
    [];
  if (!header)
    throw new FileError(
      file,
      grid.rows[0]?.line ?? null,
      'the header needs the columns "listener" and "test_language", or the languages of a matrix.',
    );
  // Beside "L1", a column "participant" numbers the people.
  const languagesUnder = (name: RegExp) =>
    best(
      [...header.cells.keys()].filter((column) => name.test(slug(header.cells[column]!))),
      (column) => body.slice(0, 50).filter(({ cells }) => knownLanguage(languageIn(cells[column]))).length,
    )!;
  const [listenerAt, speakerAt] = [languagesUnder(LISTENER), languagesUnder(SPEAKER)];
  const wide = body.find(({ cells }) => cells.slice(header.cells.length).some((cell) => cell.trim()));
  if (wide)
    throw new FileError(file, wide.line, 'this row has more cells than the header. Is a decimal comma unquoted?');
  const scored = [...header.cells.keys()].filter((column) => {
    const values = scoresIn(body, column).filter((value) => value !== null);
    // A column that is mostly words holds remarks; one that is mostly numbers must be all numbers.
    return (
      !NUMBERING.test(slug(header.cells[column]!)) &&
      values.length &&
      values.filter(Number.isFinite).length * 2 >= values.length
    );
  });
  if (!scored.length) throw new FileError(file, header.line, 'no column holds scores.');
  const scores = scored.map((column) => scoresIn(body, column));
  const lines = new Map<string, number>();
  return {
    columns: scored.map((column) => tidy(header.cells[column]!)),
    rows: body.map(({ line, cells }, row) => {
      const [speaker, listener] = [languageIn(cells[speakerAt]), languageIn(cells[listenerAt])];
      if (!speaker || !listener) throw new FileError(file, line, 'the listener or the test language is missing.');
      const key = [speaker, listener].map(keyOf).join('\n');
      if (lines.has(key))
        throw new FileError(file, line, `${listener} listeners of ${speaker} are also on line ${lines.get(key)}.`);
      lines.set(key, line);
      const values = scored.map((column, i) => {
        const value = scores[i]![row] as number | null;
        if (value === null || Number.isFinite(value)) return value;
        throw new FileError(
          file,
          line,
          `"${cells[column]}" is not a number. Leave the cell empty if there is no score.`,
        );
      });
      return { speaker, listener, values };
    }),
  };
}

/** The place of a column by name; without a name, of the only one. */
export function humanColumn({ columns }: HumanScores, name = ''): number {
  const column = name ? columns.findIndex((own) => slug(own) === slug(name)) : columns.length === 1 ? 0 : -1;
  if (column >= 0) return column;
  const choice = columns.join(', ');
  throw new UserError(
    name
      ? `The human scores have no column "${name}", only: ${choice}.`
      : `Choose a column (--human-column): ${choice}.`,
  );
}
