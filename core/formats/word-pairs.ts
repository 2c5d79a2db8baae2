import { range } from '../collections.ts';
import { FileError } from '../errors.ts';
import { knownLanguage, type LanguageName } from '../text/languages.ts';
import { baseTag, slug, tidy } from '../text/normalise.ts';
import { titleRows, type Grid } from './grid.ts';
import { LIMITS } from './limits.ts';
import { withoutRemarks } from './table/view.ts';

export const MOST_PAIRS = 100_000;

const PLAIN_HEADER = /^((word|form|lemma)[1a] (word|form|lemma)[2b]|a b|source target|first second)$/;

/** The first two columns in use. A header that names the two languages may give them in either order. */
export function readWordPairs(source: Grid, languages: LanguageName[]): [string, string][] {
  const grid = withoutRemarks(source);
  const rows = grid.rows.slice(titleRows(grid));
  const isUsed = (column: number) => rows.some(({ cells }) => cells[column]?.trim());
  const columns = range(rows[0]?.cells.length ?? 0)
    .filter(isUsed)
    .slice(0, 2);
  const pairs = rows.map(({ line, cells }): [string, string] => {
    const [a = '', b = ''] = columns.map((column) => tidy(cells[column] ?? ''));
    if (!a || !b) throw new FileError(grid.file, line, 'a line needs two words with a tab between them.');
    if (Math.max(a.length, b.length) > LIMITS.formLength)
      throw new FileError(grid.file, line, `a word is longer than ${LIMITS.formLength} characters.`);
    return [a, b];
  });
  if (pairs.length > MOST_PAIRS)
    throw new FileError(grid.file, null, `it has more than ${MOST_PAIRS.toLocaleString('en')} pairs.`);
  const header = pairs[0] ?? [];
  const names = (order: LanguageName[]) =>
    order.every(
      ({ tag, name }, i) =>
        slug(header[i] ?? '') === slug(name) ||
        baseTag(knownLanguage(header[i]?.toLowerCase() ?? '')?.tag ?? ' ') === baseTag(tag),
    );
  const found =
    names(languages) || PLAIN_HEADER.test(header.map(slug).join(' '))
      ? pairs.slice(1)
      : names(languages.toReversed())
        ? pairs.slice(1).map(([b, a]): [string, string] => [a, b])
        : pairs;
  if (!found.length) throw new FileError(grid.file, null, 'it has no pairs of words.');
  return found;
}
