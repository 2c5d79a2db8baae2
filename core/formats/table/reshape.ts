// Turns the ways in which people lay out a table into one: a header, and below it a row for each concept, set or word.
import { range, unique } from '../../collections.ts';
import { slug } from '../../text/normalise.ts';
import { filled, widthOf, type GridRow } from '../grid.ts';
import type { Notes } from '../notes.ts';
import { IPA_ONLY, isPlaceholder } from './cells.ts';
import { looksLikeCodes } from './codes.ts';
import { areAlike, shareOf, spread } from './likeness.ts';
import { roleOfHeader, roleWithin } from './mapping.ts';

/** A row whose cells may come from several lines of the file. */
export interface TableRow extends GridRow {
  lines?: number[];
}

export const lineOf = (row: TableRow, column: number): number => row.lines?.[column] ?? row.line;

export const widest = (rows: GridRow[]): number => rows.reduce((most, row) => Math.max(most, widthOf(row.cells)), 0);

const text = (row: GridRow | undefined, column: number) => row?.cells[column]?.trim() ?? '';

/** A table that was cut into blocks to fit a page, each with the same rows and further columns, put together again. */
export function unstacked(rows: TableRow[], notes: Notes): TableRow[] {
  const top = rows.findIndex((row) => filled(row) > 1);
  const corner = text(rows[top], 0);
  if (top < 0 || (corner && !roleOfHeader(corner))) return rows;
  const starts = range(rows.length).filter((i) => i >= top && text(rows[i], 0) === corner && filled(rows[i]!) > 0);
  const headers = unique(starts.map((i) => rows[i]!.cells.slice(1).join()));
  if (starts.length < 2 || headers.length < starts.length) return rows;
  const blocks = starts.map((start, i) => rows.slice(start, starts[i + 1]));
  const labels = new Set(blocks[0]!.slice(1).map((row) => text(row, 0)));
  const fits = (block: TableRow[]) =>
    unique(block.map((row) => text(row, 0))).length === block.length &&
    shareOf(block.slice(1), (row) => labels.has(text(row, 0))) >= 0.5;
  if (labels.size < 2 || !blocks.every(fits)) return rows;
  const joined = new Map<string, Required<TableRow>>();
  let at = 1;
  for (const block of blocks) {
    const width = widest(block) - 1;
    for (const row of block) {
      const whole = joined.get(text(row, 0)) ?? { line: row.line, cells: [text(row, 0)], lines: [] };
      while (whole.cells.length < at) whole.cells.push('');
      for (const i of range(width)) [whole.cells[at + i], whole.lines[at + i]] = [text(row, i + 1), row.line];
      joined.set(text(row, 0), whole);
    }
    at += width;
  }
  notes.add(`The table is cut into ${blocks.length} blocks, one below the other, which were read as one.`);
  return [...rows.slice(0, top), ...joined.values()];
}

export const flipped = (rows: TableRow[]): TableRow[] =>
  range(widest(rows))
    .map((column) => ({
      line: rows[0]!.line,
      cells: rows.map((row) => row.cells[column] ?? ''),
      lines: rows.map((row) => lineOf(row, column)),
    }))
    .filter(filled);

const isDitto = (cell: string) =>
  cell.length < 8 && /^\s*([-–— ]*(["“”„〃»″]|''|,,|\/\/|\|\|)[-–— ]*|ditto|id\.|do\.|dto\.|ibid\.?)\s*$/i.test(cell);

/**
 * Writes out ditto marks. One repeats the cell above, unless the table compares close dialects side by side and its
 * first column of words never has one.
 */
export function withoutDittos(rows: TableRow[], notes: Notes): TableRow[] {
  const marks = rows.flatMap((row) =>
    row.cells.some(isDitto) ? [...row.cells.keys()].filter((i) => isDitto(row.cells[i]!)) : [],
  );
  if (!marks.length) return rows;
  const leftmost = marks.reduce((least, column) => Math.min(least, column));
  const neighbours = spread(rows)
    .flatMap((row) => unique(marks).map((column) => [text(row, column - 1), text(row, column)] as const))
    .filter((cells) => cells.every((cell) => /\p{L}{2}/u.test(cell) && !isDitto(cell)));
  const isComparison = roleOfHeader(text(rows[0], leftmost))?.role === undefined && leftmost > 1 && marks.length > 2;
  const left = isComparison && shareOf(neighbours, ([a, b]) => areAlike(a, b)) >= 0.6;
  const above: string[] = [];
  return rows.map((row) => {
    const cells = [...row.cells];
    for (const [i, cell] of row.cells.entries()) {
      if (isDitto(cell)) {
        cells[i] = (left ? cells[i - 1] : above[i]) ?? '';
        notes.changed(left ? 'dittoLeft' : 'dittoAbove', '', lineOf(row, i));
      }
      if (cells[i]!.trim()) above[i] = cells[i]!;
    }
    return { ...row, cells };
  });
}

/** The leading columns of a table hold its labels. */
const LABELS = 4;
const ANNOTATIONS = ['set', 'ipa', 'segments', 'note', 'gloss', 'loan', 'sources'];

/** What each row holds, if it only says more about the words in the row above: its codes, its IPA or its notes. */
function annotationsIn(rows: TableRow[]): (string | undefined)[] {
  const isAnnotation = (role: string | undefined) => role !== undefined && ANNOTATIONS.includes(role);
  const isPattern = (roles: (string | undefined)[]) =>
    !roles[0] && shareOf(roles, Boolean) >= 0.25 && shareOf(roles, Boolean) <= 0.85;
  const roleIn = (label: string) => (roleWithin(label) === 'relation' ? 'set' : roleWithin(label));
  const byLabel = (some: TableRow[], column: number) =>
    some.map((row) => [roleIn(text(row, column))].find(isAnnotation));
  const isTranscription = (cell: string) => IPA_ONLY.test(cell) || /^[/[].*[/\]]$/.test(cell);
  const roleByCells = (row: TableRow, above: TableRow | undefined) => {
    const isLabel = (cell: string, i: number) => i < LABELS && (cell === text(above, i) || roleIn(cell) === 'set');
    const cells = row.cells.map((cell) => cell.trim()).filter((cell, i) => !isPlaceholder(cell) && !isLabel(cell, i));
    // A row with a label of its own, such as "Total", annotates nothing.
    if (!above || (text(row, 0) && !isLabel(text(row, 0), 0))) return undefined;
    if (shareOf(cells, looksLikeCodes) >= 0.8) return 'set';
    return cells.length > 1 && shareOf(cells, isTranscription) >= 0.7 && shareOf(above.cells, isTranscription) < 0.1
      ? 'ipa'
      : undefined;
  };
  const byContent = (some: TableRow[]) => some.map((row, i) => roleByCells(row, some[i - 1]));
  const head = rows.slice(0, 60);
  // A label of this kind comes back after every row of words.
  const column = range(LABELS).find((i) => {
    const roles = byLabel(head, i);
    const runs = roles.filter((role, row) => !role && roles[row + 1]).length;
    return isPattern(roles) && runs >= 0.8 * roles.filter((role) => !role).length;
  });
  if (column !== undefined) return byLabel(rows, column);
  const coded = byContent(head);
  return isPattern(coded) && coded.filter((role, i) => role && coded[i - 1]).length <= head.length / 10
    ? byContent(rows)
    : [];
}

export interface Folded {
  rows: TableRow[];
  /** For each column that was added at the right, the column that it annotates and its role. */
  added: { column: number; role: string }[];
}

/** Moves rows of codes or transcriptions into new columns of the rows above them. */
export function folded(rows: TableRow[], width: number): Folded {
  const roles = width > 2 ? annotationsIn(rows) : [];
  if (!roles.length) return { rows, added: [] };
  const isLabel = (column: number) =>
    rows.every(
      (row, i) =>
        !roles[i] || [text(rows[i - 1], column), ''].includes(text(row, column)) || roleWithin(text(row, column)),
    );
  const added = unique(roles.filter((role) => role !== undefined)).flatMap((role) =>
    range(width)
      .filter((column) => column >= LABELS || !isLabel(column))
      .filter((column) => rows.some((row, i) => roles[i] === role && text(row, column)))
      .map((column) => ({ column, role })),
  );
  const kept: TableRow[] = [];
  for (const [i, row] of rows.entries()) {
    const cells = kept.at(-1)?.cells ?? [];
    if (!roles[i])
      kept.push({
        ...row,
        cells: range(width + added.length).map((column) => (column < width && row.cells[column]) || ''),
      });
    else
      for (const [j, { column, role }] of added.entries())
        if (role === roles[i]) cells[width + j] ||= text(row, column);
  }
  return { rows: kept, added };
}

/** The texts that stand alone on a row, once. A row that only lacks its word has a label that comes back. */
export function sectionHeadings(rows: GridRow[]): Set<string> {
  const byLabel = Map.groupBy(rows, (row) => text(row, 0));
  return new Set(
    [...byLabel].flatMap(([label, own]) => (label && own.length === 1 && filled(own[0]!) === 1 ? label : [])),
  );
}

/** Takes out the rows that only head a section, and gives each other row its heading in a new last column. */
export function withSectionColumn(rows: TableRow[], header: string[]): TableRow[] {
  const [headings, names] = [sectionHeadings(rows), header.map(slug)];
  let heading = '';
  return rows.flatMap((row) => {
    if (headings.has(text(row, 0))) heading = text(row, 0).replace(/:$/, '');
    if (headings.has(text(row, 0)) || names.every((name, i) => name === slug(text(row, i)))) return [];
    return { ...row, cells: [...header.map((_, i) => text(row, i)), heading] };
  });
}
