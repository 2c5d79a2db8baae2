import { commonest, range, unique } from '../collections.ts';
import { LEFT_OUT } from '../contract/corpora.ts';
import { languageLabel, languagesInName, languageWithin } from '../text/languages.ts';
import { slug } from '../text/normalise.ts';
import { parseNumber, widthOf } from './grid.ts';
import { findHeader } from './header.ts';

const NUMBERING = /^\s*(id|n|no\.?|line|#)\s*$/i;
const TEXT_HEADER = /^(source|src|target|tgt|trg|original|translation|text|sentence)(text|sentence|[12ab])?$/;
/** A line's number or reference, as in "GEN 1:1", and the tab after it. */
const KEY = /^(?=[^\t]*\d)[^\t]{1,30}\t/;

/** "No." and "Hi!" are sentences, not Norwegian and Hindi. */
const couldBeHeading = (cell: string) => cell.length < 40 && !/[.!?]\s*$/.test(cell);

function languageOfHeading(cell = ''): string {
  const isPlain = !couldBeHeading(cell) || NUMBERING.test(cell) || TEXT_HEADER.test(slug(cell));
  const language = isPlain ? undefined : languageWithin(cell.replace(/(?<![a-z])src(?![a-z])/i, ''));
  return language ? languageLabel(language) : '';
}

const headsText = (cell: string) =>
  Boolean(languageOfHeading(cell)) || (couldBeHeading(cell) && TEXT_HEADER.test(slug(cell)));

function isHeader(cells: string[], width: number): boolean {
  const texts = cells.filter(headsText).length;
  const numberings = cells.filter((cell) => NUMBERING.test(cell)).length;
  return cells.every((cell) => cell.length < 40) && texts > 0 && texts + numberings >= Math.min(2, width);
}

/** Whether a column says where the sentences are from: a reference or address in each cell, or a few names. */
function holdsLabels(cells: string[]): boolean {
  const filled = cells.filter((cell) => cell.trim());
  return (
    filled.every((cell) => /\d|:\/\//.test(cell)) ||
    (filled.length >= 20 && unique(filled).length * 10 <= filled.length)
  );
}

/** Finds the header of a parallel text and the language of each column, from the first rows and the file's name. */
export function corpusColumns(rows: string[][], file: string) {
  const width = commonest(rows.map(widthOf).reverse()) ?? 0;
  const place = findHeader(
    rows.map((cells, i) => ({ line: i + 1, cells })),
    { isHeader: (cells) => isHeader(cells, width) },
  );
  const skipRows = place.hasHeader ? place.skipRows + 1 : 0;
  const headers = rows[skipRows - 1] ?? [];
  const columns = range(Math.max(width, headers.length))
    .map((index) => ({
      index,
      heading: headers[index] ?? '',
      cells: rows.slice(skipRows).map((cells) => cells[index] ?? ''),
    }))
    .filter(({ heading }) => !NUMBERING.test(heading))
    .filter(({ cells }) => cells.some((cell) => /\p{L}/u.test(cell) && Number.isNaN(parseNumber(cell))));
  const named = columns.filter(({ heading }) => languageOfHeading(heading));
  const titled = columns.filter(({ heading }) => headsText(heading));
  const prose = columns.filter(({ cells }) => !holdsLabels(cells));
  const texts = [named, titled, prose].find(({ length }) => length >= 2) ?? columns;
  const inName = languagesInName(file);
  const guesses = inName.length === texts.length ? inName : [];
  return {
    skipRows,
    columns: columns.map((column) => ({
      ...column,
      language: texts.includes(column)
        ? languageOfHeading(column.heading) || (guesses[texts.indexOf(column)] ?? '')
        : LEFT_OUT,
    })),
  };
}

/** Whether each line of a text opens with a key, as in the Leipzig corpora and in Bibles. Such files have # comments. */
export function isKeyed(lines: string[]): boolean {
  const said = lines.filter((line) => line.trim() && !line.startsWith('#'));
  return said.length > 0 && said.every((line) => KEY.test(line) && line.indexOf('\t') === line.lastIndexOf('\t'));
}

export function partKeys(all: string[]): { lines: string[]; keys: string[] } {
  const said = all.filter((line) => !line.startsWith('#'));
  const keys = said.map((line) => KEY.exec(line)?.[0] ?? '');
  return { lines: said.map((line, i) => line.slice(keys[i]!.length)), keys };
}
