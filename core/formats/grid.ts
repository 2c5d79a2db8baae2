import Papa from 'papaparse';
import { best, commonest } from '../collections.ts';
import { FileError } from '../errors.ts';
import { LIMITS } from './limits.ts';

export interface GridRow {
  /** Where the row starts in its file, from 1. */
  line: number;
  cells: string[];
}

/** A table of text, from a delimited file or a sheet. Empty rows are left out. */
export interface Grid {
  file: string;
  rows: GridRow[];
  /** The name of its sheet or file. */
  name?: string;
  /** Every heading was in quotation marks, as R writes them. */
  quotesText?: boolean;
}

/** In order of preference: a comma may be a decimal mark, and a space may be inside a cell. */
const SEPARATORS = ['\t', '____', ';', '|', ',', ' '];

/** Markdown puts this line above and below a table. */
const FENCE = /^```\w*\s*$/;

/** As much of a cell as is looked at in guessing what it is. A pattern can take very long over a cell of a million letters. */
export const glimpse = (cell: string): string => cell.trim().slice(0, LIMITS.formLength + 1);

export const filled = (row: GridRow): number => row.cells.reduce((n, cell) => n + (cell.trim() ? 1 : 0), 0);

/** A row's width without the empty cells at its end. */
export const widthOf = (cells: string[]): number => cells.findLastIndex((cell) => cell.trim()) + 1;

function guessSeparator(text: string): string {
  const declared = /^"?sep=(.)"?\n/i.exec(text)?.[1];
  if (declared) return declared;
  const sample = text.slice(0, 200_000).replace(/^#.*\n/gm, '');
  const evenness = (delimiter: string) => {
    const { data } = Papa.parse<string[]>(sample, { delimiter, preview: 200, skipEmptyLines: 'greedy' });
    const widths = data.map((cells) => cells.length).filter((width) => width > 1);
    const usual = commonest(widths);
    // Editors drop trailing tabs, and a tab is never part of a word.
    const agreeing = delimiter === '\t' ? widths.length : widths.filter((width) => width === usual).length;
    return agreeing / (data.length || 1);
  };
  const scores = SEPARATORS.map((separator) => ({ separator, score: evenness(separator) }));
  const punctuation = scores.slice(0, -1);
  const clear =
    punctuation.find(({ score }) => score >= 0.9) ??
    best(punctuation, ({ score }) => (score >= 0.5 ? score : -Infinity));
  return (clear ?? best(scores, ({ score }) => score))?.separator ?? '\t';
}

export interface ParseOptions {
  separator?: string;
  /** Treat quotation marks as ordinary characters. */
  unquoted?: boolean;
}

export function parseDelimited(source: string, file: string, options: ParseOptions = {}): Grid {
  const text = source.replace(/\r\n?/g, '\n');
  const delimiter = options.separator ?? guessSeparator(text);
  // LingPy's files, which open with a comment, do not quote.
  const unquoted =
    options.unquoted ?? (delimiter === '\t' && text.startsWith('#') && !/^"ID"\t/m.test(text.slice(0, 10_000)));
  const rows: GridRow[] = [];
  let line = 1;
  let broken: number | undefined;
  // Spaces may pad columns into line, unless quotation marks show where each cell is.
  const quotesText = /^"[^"\n]*"([\t ,;]"[^"\n]*")+\n/.test(text);
  const isPadded = delimiter === ' ' && !quotesText;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    ...(unquoted && { fastMode: true }),
    step({ data, errors }, parser) {
      // Two ditto marks would otherwise quote all the cells between them.
      if (errors.length || (delimiter === '\t' && !unquoted && data.some((cell) => /^[\t\n].*\t|^\t/s.test(cell)))) {
        broken = line;
        return parser.abort();
      }
      const row = { line: line++, cells: isPadded ? data.filter(Boolean) : data };
      for (const cell of data) if (cell.includes('\n')) line += cell.split('\n').length - 1;
      if (data.length > LIMITS.columns)
        throw new FileError(file, row.line, `this row has more than ${LIMITS.columns} columns.`);
      const isMarkup = (row.line === 1 && /^sep=/i.test(data[0]!)) || (data.length === 1 && FENCE.test(data[0]!));
      if (filled(row) && !isMarkup) rows.push(row);
    },
  });
  if (broken === undefined) return { file, rows, quotesText };
  if (![',', ';'].includes(delimiter)) return parseDelimited(text, file, { separator: delimiter, unquoted: true });
  throw new FileError(file, broken, 'a quotation mark opens a cell here and is not closed where the cell ends.');
}

const FORMULA_START = /^'*[=+\-@\t\r]/;
const PLAIN_NUMBER = /^-?\d+(\.\d+)?(e-?\d+)?$/;

/** An apostrophe keeps a spreadsheet from running a cell such as "=x" or "-abil" as a formula. */
const protect = (cell: string) => (FORMULA_START.test(cell) && !PLAIN_NUMBER.test(cell) ? `'${cell}` : cell);

/** Undoes that protection. */
export const unprotect = (cell: string): string =>
  cell.startsWith("'") && FORMULA_START.test(cell) ? cell.slice(1) : cell;

/** For formats that need no protection: keeps a real leading apostrophe from being taken for it. */
export const keepApostrophe = (cell: string): string => (cell.startsWith("'") ? protect(cell) : cell);

export type Cell = string | number | null;

/** A table for a spreadsheet. A byte-order mark, which callers add for files, makes Excel read it as UTF-8. */
export const toCsv = (rows: Cell[][], delimiter = ','): string =>
  Papa.unparse(
    rows.map((cells) => cells.map((cell) => (typeof cell === 'string' ? protect(cell) : cell))),
    { delimiter },
  ) + '\r\n';

export const toCsvFile = (rows: Cell[][]): string => `\ufeff${toCsv(rows)}`;

/** A number with a decimal point or comma, or a percentage. NaN if the text is anything else. */
export function parseNumber(text: string): number {
  const [, digits, percent] =
    /^([-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d+)?) ?(%?)$/i.exec(
      glimpse(text).normalize('NFKC').replace('−', '-').replace(/\s/g, ' '),
    ) ?? [];
  return digits ? Number(digits.replace(',', '.')) / (percent ? 100 : 1) : NaN;
}

export const isYes = (text: string): boolean => /^(1|true|yes|y|x|\?|wahr|vrai|vero|verdadero)$/i.test(text.trim());

/** The cells of text copied from a spreadsheet, blank rows included. */
export function parseClipboard(text: string): string[][] {
  const body = text.replace(/\r\n?/g, '\n').replace(/\n$/, '');
  const parse = (fastMode?: true) => Papa.parse<string[]>(body, { delimiter: '\t', newline: '\n', fastMode });
  const quoted = parse();
  // Spreadsheets quote only the cells that hold a line break, so a stray quotation mark is text.
  return (quoted.errors.length ? parse(true) : quoted).data.map((cells) => cells.map(unprotect));
}
