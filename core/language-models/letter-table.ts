import { best, range } from '../collections.ts';
import { LONGEST_GROUP } from '../contract/language-models.ts';
import { FileError } from '../errors.ts';
import { unprotect, type Grid, type GridRow } from '../formats/grid.ts';
import { findHeader } from '../formats/header.ts';
import { knownLanguage } from '../text/languages.ts';
import type { LetterMap } from './reader.ts';

const WRITTEN = /^(from|written|letter|source|foreign|original|text|spelling)/i;
const SEEN = /^(to$|seen|read|target|native|replace|mapped)/i;

/** The columns that a header names, by role or by language. Undefined if the row is no header. */
function namedColumns(cells: string[], key: string): [number, number] | undefined {
  const tags = cells.map((cell) => knownLanguage(cell.toLowerCase())?.tag ?? null);
  const [from, to] = key.split(':');
  const written = cells.findIndex((cell, i) => WRITTEN.test(cell) || tags[i] === from);
  const seen = cells.findIndex((cell, i) => SEEN.test(cell) || tags[i] === to);
  if (written >= 0 && seen >= 0) return [written, seen];
  // Many pairs of letters are also language codes, so other languages count only by their names.
  return WRITTEN.test(cells[0]!) || (tags[0] && tags[1] && cells[0]!.length > 3) ? [0, 1] : undefined;
}

/** A table of what is written and what is seen. Without a header that names them, those are its only two columns. */
export function readLetterMap(grid: Grid, key = ''): LetterMap {
  const isHeader = (cells: string[]) => cells.some(Boolean) && Boolean(namedColumns(cells.filter(Boolean), key));
  const { skipRows, hasHeader } = findHeader(grid.rows, { isHeader });
  const table = grid.rows.slice(skipRows);
  const used = range(best(table, ({ cells }) => cells.length)?.cells.length ?? 0).filter((i) =>
    table.some(({ cells }) => cells[i]?.trim()),
  );
  const cellsOf = ({ cells }: GridRow) =>
    used.map((i) =>
      unprotect(cells[i] ?? '')
        .trim()
        .normalize('NFC'),
    );
  const named = hasHeader ? namedColumns(cellsOf(table[0]!), key) : undefined;
  if (named) table.shift();
  if (!table.length || used.length < 2 || (used.length > 2 && !named))
    throw new FileError(grid.file, null, 'a letter map needs rows with two columns, "written" and "seen".');
  const map = new Map<string, string>();
  for (const row of table) {
    const [written = '', seen = ''] = (named ?? [0, 1]).map((i) => cellsOf(row)[i]);
    if (!written || Math.max(written.length, seen.length) > LONGEST_GROUP)
      throw new FileError(grid.file, row.line, `a row maps 1 to ${LONGEST_GROUP} letters to at most as many.`);
    if ((map.get(written) ?? seen) !== seen)
      throw new FileError(grid.file, row.line, `"${written}" has a different row above.`);
    map.set(written, seen);
  }
  return [...map];
}
