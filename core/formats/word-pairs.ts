import { range } from '../collections.ts';
import { FileError } from '../errors.ts';
import { splitTable } from '../stats/table.ts';
import { identifyLanguage, languageKey, namesLanguage } from '../text/languages.ts';
import { whole } from '../text/numbers.ts';
import { type Grid, type GridRow } from './grid.ts';
import { LIMITS } from './limits.ts';
import { withoutRemarks } from './table/view.ts';

export const MOST_PAIRS = 100_000;

const PLAIN_HEADERS = [
  /^((word|form|lemma)[ _]?[1a]?|a|l1|source|first)$/i,
  /^((word|form|lemma)[ _]?[2b]|b|l2|target|second)$/i,
];

function columnNaming(head: string[], language: string): number {
  const exact = head.findIndex((cell) => languageKey(identifyLanguage(cell)) === language);
  const within = (cell: string) =>
    [cell, ...cell.split(/[^\p{L}]+/u)].some((part) => part && namesLanguage(part, language));
  return exact >= 0 ? exact : head.findIndex(within);
}

/**
 * Finds the two columns of words in a list of pairs: by a header that names the languages or matches `labels`, in
 * either order, and else the first two that have letters.
 */
export function pairColumns(grid: Grid, languages: readonly string[], labels: RegExp[] = []) {
  const namedIn = (head: string[]) =>
    [
      languages.map((language) => columnNaming(head, language)),
      ...[labels, PLAIN_HEADERS].map((patterns) => patterns.map((one) => head.findIndex((cell) => one.test(cell)))),
    ].find(([a, b]) => a! >= 0 && b! >= 0 && a !== b);
  const { header, rows: body } = splitTable(grid, { isHeading: (_cell, _column, cells) => namedIn(cells) });
  const head = header?.cells ?? [];
  const hasLetters = (j: number) => body.slice(0, 200).some(({ cells }) => /\p{L}/u.test(cells[j] ?? ''));
  const [a = -1, b = -1] = namedIn(head) ?? range((header ?? body[0])?.cells.length ?? 0).filter(hasLetters);
  const wordsOf = ({ cells }: GridRow): [string, string] => [(cells[a] ?? '').replace(/^\d+[.)] /, ''), cells[b] ?? ''];
  return { header: head, body, wordsOf };
}

export function readWordPairs(grid: Grid, languages: readonly string[]): [string, string][] {
  const { body, wordsOf } = pairColumns(withoutRemarks(grid), languages);
  if (!body.length) throw new FileError(grid.file, null, 'it has no pairs of words.');
  if (body.length > MOST_PAIRS) throw new FileError(grid.file, null, `it has more than ${whole(MOST_PAIRS)} pairs.`);
  return body.map((row) => {
    const [a, b] = wordsOf(row);
    if (!a || !b) throw new FileError(grid.file, row.line, 'a line needs two words with a tab between them.');
    if (Math.max(a.length, b.length) > LIMITS.formLength)
      throw new FileError(grid.file, row.line, `a word is longer than ${LIMITS.formLength} characters.`);
    return [a, b];
  });
}
