import { best } from '../collections.ts';
import { FileError, UserError } from '../errors.ts';
import { parseNumber, type Grid } from '../formats/grid.ts';
import { isPlaceholder } from '../formats/table/cells.ts';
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

const valueOf = (cell: string) => (isPlaceholder(cell.trim()) || /^nan$/i.test(cell.trim()) ? null : parseNumber(cell));

const languageIn = (cell = '') => tidy(cell.normalize('NFKC')).replace(/\.$/, '');

export function readHumanScores({ file, rows }: Grid): HumanScores {
  if (rows.length > MOST_ROWS) throw new FileError(file, null, `it has more than ${MOST_ROWS} rows.`);
  const columnOf = (cells: string[], name: RegExp) => cells.findIndex((cell) => name.test(slug(cell)));
  const top = rows.findIndex(({ cells }) => columnOf(cells, LISTENER) >= 0 && columnOf(cells, SPEAKER) >= 0);
  const header = rows[top];
  if (!header)
    throw new FileError(file, rows[0]?.line ?? null, 'the header needs the columns "listener" and "test_language".');
  const body = rows.slice(top + 1);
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
    const values = body.map(({ cells }) => valueOf(cells[column] ?? '')).filter((value) => value !== null);
    // A column that is mostly words holds remarks; one that is mostly numbers must be all numbers.
    return (
      !NUMBERING.test(slug(header.cells[column]!)) &&
      values.length &&
      values.filter(Number.isFinite).length * 2 >= values.length
    );
  });
  if (!scored.length) throw new FileError(file, header.line, 'no column holds scores.');
  const lines = new Map<string, number>();
  return {
    columns: scored.map((column) => tidy(header.cells[column]!)),
    rows: body.map(({ line, cells }) => {
      const [speaker, listener] = [languageIn(cells[speakerAt]), languageIn(cells[listenerAt])];
      if (!speaker || !listener) throw new FileError(file, line, 'the listener or the test language is missing.');
      const key = [speaker, listener].map((name) => languageKey(identifyLanguage(name))).join('\n');
      if (lines.has(key))
        throw new FileError(file, line, `${listener} listeners of ${speaker} are also on line ${lines.get(key)}.`);
      lines.set(key, line);
      const values = scored.map((column) => {
        const value = valueOf(cells[column] ?? '');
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
