// Finds where a word list starts, which way it runs, and how many rows its header takes.
import { best, range, unique } from '../../collections.ts';
import { knownLanguage, languagesInName, languageWithin } from '../../text/languages.ts';
import { slug } from '../../text/normalise.ts';
import { filled, type Grid, type GridRow } from '../grid.ts';
import { findHeader, type HeaderPlace } from '../header.ts';
import { isPlaceholder } from './cells.ts';
import { looksLikeCodes } from './codes.ts';
import { countHeaderRows, describesVarieties, repeatsHeadings } from './header-rows.ts';
import { areAlike, areConcepts, basicConcepts, namesSomeLanguage, shareOf, spread } from './likeness.ts';
import { roleOfHeader, type Hints, type Shape } from './mapping.ts';
import { cellAt, oriented, rowsOf } from './view.ts';

/** Labels stand in the first few rows and columns. */
const [LABEL_ROWS, LABEL_COLUMNS] = [8, 4];

function headerOf(rows: GridRow[], file: string, hints: Hints): HeaderPlace {
  const wanted = new Set(hints.columns?.map(([, header]) => slug(header)));
  const inName = languagesInName(file);
  const place = findHeader(rows, {
    isHeading: (cell, column, cells) =>
      wanted.has(slug(cell)) ||
      roleOfHeader(cell) ||
      languageWithin(cell) ||
      // What follows a heading such as "Gloss" names varieties, known or not.
      (column > 0 &&
        cells
          .slice(0, Math.min(2, column))
          .some((corner) => (/^\p{Lu}/u.test(corner) || cells.length > 2 ? roleOfHeader(corner) : false))),
    isHeader(cells) {
      // Short words such as "que" and "de" are language codes too, so two of them must differ and agree with the file's name.
      const codes = cells.flatMap((cell) => (/^[a-z]{2,3}$/.test(cell) && knownLanguage(cell)?.tag) || []);
      const areWords = codes[0] === codes[1] || (inName.length === 2 && !inName.every((tag) => codes.includes(tag)));
      return cells.length === 2 && codes.length === 2 && areWords ? false : undefined;
    },
  });
  const [above, header] = [rows[place.skipRows - 1], rows[place.skipRows]!];
  const isSecondRow = () =>
    repeatsHeadings(header) ||
    (filled(above!) >= filled(header) - 1 &&
      !cellAt(above!, 0) &&
      describesVarieties(cellAt(header, 0), header, false));
  const startsAbove =
    above &&
    filled(above) > 1 &&
    (isSecondRow() || above.cells.some((cell, i) => !cellAt(header, i) && roleOfHeader(cell)));
  // With no header, a line above the table is its first section's heading if the rows leave that column empty.
  const isSection = above && !place.hasHeader && cellAt(above, 0) && !cellAt(header, 0);
  return {
    skipRows: place.skipRows - Number(Boolean(isSection || startsAbove)),
    hasHeader: hints.hasHeader ?? place.hasHeader,
  };
}

const columnOf = (rows: GridRow[], column: number) => rows.map((row) => cellAt(row, column)).filter(Boolean);

/** How much more alike the words are down the columns than along the rows. Words for one concept are the alike ones. */
function likenessDown(rows: GridRow[]): number {
  const isWord = (cell: string) => !isPlaceholder(cell) && !looksLikeCodes(cell) && cell.split(' ').length < 3;
  const cells = rows.slice(0, 40).map((row) => row.cells.slice(1, 40).map((cell) => cell.trim()));
  const share = (lines: string[][]) => {
    const pairs = lines.flatMap((line) =>
      line.filter(isWord).flatMap((cell, i, words) => (i ? [[cell, words[i - 1]!]] : [])),
    );
    return pairs.length < 4 ? NaN : shareOf(pairs, ([a, b]) => areAlike(a!, b!));
  };
  return share(range(39).map((column) => cells.map((row) => row[column] ?? ''))) - share(cells) || 0;
}

/** The row that names the concepts, if languages run down the side. 'unclear' if either way is likely. */
function conceptRow(rows: GridRow[], { skipRows, hasHeader }: HeaderPlace): number | 'unclear' | undefined {
  const [header, ...body] = rows.slice(skipRows) as [GridRow, ...GridRow[]];
  if (!rows.slice(0, 50).some((row) => filled(row) > 2)) return undefined;
  const across = rows.slice(0, Math.max(LABEL_ROWS, skipRows + 1)).map((row) => basicConcepts(row.cells));
  const roles = header.cells.map((cell) => roleOfHeader(cell)?.role);
  const most = Math.max(...across.map(({ count }) => count));
  const top = across.findIndex((row) => row.count >= most / 2 && areConcepts(row));
  const isWide = most >= 6 && top >= 0;
  const isLong = unique(roles.filter((role) => role && !['id', 'note', 'sources'].includes(role))).length > 1;
  if (!isWide && (isLong || !hasHeader)) return undefined;
  const sides = range(LABEL_COLUMNS).map((column) => columnOf(spread(body, 2000), column));
  const down = Math.max(...sides.map((side) => basicConcepts(side).count));
  if (isWide && most > 2 * down) return top;
  const firstText = Math.max(
    0,
    sides.findIndex((side) => shareOf(side, looksLikeCodes) < 0.9),
  );
  const column = Math.max(firstText, roles.slice(0, LABEL_COLUMNS).lastIndexOf('language'));
  // In a list with a word a row, the languages keep coming back.
  const labels = best(
    sides.slice(column, header.cells[column + 1]?.trim() ? column + 1 : column + 2),
    (side) => unique(side).length,
  )!;
  const corner = roles[column];
  if (unique(labels).length < 0.5 * labels.length || down > most + 2) return undefined;
  if (corner === 'language') return skipRows;
  const languages = (names: string[]) => spread(unique(names), 40).filter(namesSomeLanguage).length;
  const headings = header.cells.slice(column + 1);
  const isOpen =
    !cellAt(header, column) || corner === 'form' || corner === 'concept' || /[\\/]/.test(cellAt(header, column));
  if (!isOpen && across[skipRows]!.count < 3) return undefined;
  const evidence = across[skipRows]!.count - basicConcepts(labels).count + languages(labels) - languages(headings);
  if (Math.abs(evidence) >= 2) return evidence > 0 ? skipRows : undefined;
  const likeness = likenessDown(body);
  if (corner === 'concept' && likeness < 0.4) return undefined;
  if (Math.abs(likeness) >= 0.2) return likeness > 0 ? skipRows : undefined;
  return cellAt(header, column) ? undefined : 'unclear';
}

const WHICH_WAY =
  'It is not clear whether the languages run along the top or down the side. Say which with "Languages in rows" in the preview, or with --transposed or --no-transposed.';

export function findShape(grid: Grid, hints: Hints): { shape: Shape; questions: string[] } {
  const rows = rowsOf(grid);
  const place = headerOf(rows, grid.file, hints);
  const isSettled =
    hints.transposed === false || hints.hasHeader === false || ['words', 'pairs'].includes(hints.layout ?? '');
  const found = isSettled || (hints.columns && !hints.transposed) ? undefined : conceptRow(rows, place);
  const transposed = hints.transposed ?? typeof found === 'number';
  const skipRows = transposed && typeof found === 'number' ? found : place.skipRows;
  const hasHeader = hints.hasHeader ?? (transposed || place.hasHeader);
  const headerRows =
    hints.headerRows ??
    (hasHeader
      ? countHeaderRows(oriented(transposed ? rows : rows.slice(0, 60), { skipRows, transposed }), transposed)
      : 1);
  return {
    shape: { transposed, skipRows, hasHeader, headerRows },
    questions: found === 'unclear' && hints.transposed === undefined ? [WHICH_WAY] : [],
  };
}
