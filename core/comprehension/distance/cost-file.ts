import { memoise, unique } from '../../collections.ts';
import { FileError } from '../../errors.ts';
import { parseNumber, type Cell, type Grid, type GridRow } from '../../formats/grid.ts';
import { splitTable } from '../../stats/table.ts';
import { namesLanguage } from '../../text/languages.ts';
import { COST_PRESETS, MAX_COST, mirrored, type CostTable, type Languages } from './costs.ts';

const SETTINGS = ['gap', 'within', 'across'] as const;

const COST_HEADING = /^(costs?|weights?|distance)\b/;

const isHeader = (cells: string[]) => (cells.length > 2 && cells.some((cell) => COST_HEADING.test(cell))) || undefined;

/** Where a heading names the costs, the letters are in the first two of the other columns, and the rest are remarks. */
function inListOrder({ header, rows }: ReturnType<typeof splitTable>): ReturnType<typeof splitTable> {
  const cost = header?.cells.findIndex((cell) => COST_HEADING.test(cell)) ?? -1;
  if (!header || !isHeader(header.cells)) return { header, rows };
  const isLetters = (i: number) => rows.some(({ cells }) => /\D/.test(cells[i] ?? ''));
  const columns = [...[...header.cells.keys()].filter((i) => i !== cost && isLetters(i)).slice(0, 2), cost];
  if (columns.length < 3) return { header, rows };
  const ordered = ({ line, cells }: GridRow) => ({ line, cells: columns.map((i) => cells[i] ?? '') });
  return { header: ordered(header), rows: rows.map(ordered) };
}

/**
 * Reads a matrix as incom.py has it, or a list of foreign letter, native letter and cost. A corner such as "RU/BG"
 * or a header says whose letters come first; otherwise the letters of the words to compare do.
 */
export function readCosts(grid: Grid, languages: Languages, words: readonly (readonly string[])[]): CostTable {
  const lowered = grid.rows.map(({ line, cells }) => ({ line, cells: cells.map((cell) => cell.toLowerCase()) }));
  const { header: head, rows } = inListOrder(splitTable({ ...grid, rows: lowered }, { isHeader }));
  const table: CostTable = { ...COST_PRESETS.classes, pairs: [] };
  const note = ({ line, cells }: GridRow, second: string | undefined, cell: string | undefined) => {
    if (!cell) return;
    const [first = '', cost] = [cells[0], parseNumber(cell)];
    if (!(cost >= 0 && cost <= MAX_COST))
      throw new FileError(grid.file, line, `"${cell}" is no cost from 0 to ${MAX_COST}.`);
    const setting = SETTINGS.find((name) => name === first);
    if (setting) table[setting] = cost;
    else if (first && second && first.length + second.length <= 20) table.pairs.push([first, second, cost]);
    else throw new FileError(grid.file, line, 'a cost needs a letter of each language.');
  };
  const isList = [...(head ? [head] : []), ...rows].every(
    ({ cells }) => !cells.slice(3).some(Boolean) && Number.isNaN(parseNumber(cells[1] ?? '')),
  );
  const holdsRemarks = memoise(
    (j: number) =>
      !/^.{1,3}$/u.test(head?.cells[j] ?? '') && rows.every(({ cells }) => Number.isNaN(parseNumber(cells[j] ?? ''))),
  );
  for (const row of rows)
    if (isList) note(row, row.cells[1], row.cells[2]);
    else for (const [j, cell] of row.cells.entries()) if (j && !holdsRemarks(j)) note(row, head?.cells[j], cell);
  if (!table.pairs.length && !rows.some(({ cells }) => SETTINGS.some((name) => name === cells[0])))
    throw new FileError(grid.file, null, 'there are no costs here.');

  const [first = '', second = ''] = !head ? [] : isList ? head.cells : head.cells[0]!.split(/\s*[/\\]\s*/);
  const says = (a: string, b: string) => namesLanguage(first, a) && namesLanguage(second, b);
  if (says(...languages) || first === 'foreign') return table;
  if (says(languages[1], languages[0]) || first === 'native') return mirrored(table);
  const [foreign = '', native = ''] = words.map((list) => list.join('').toLowerCase());
  const found = (side: 0 | 1, text: string) =>
    unique(table.pairs.map((pair) => pair[side])).filter((letter) => text.includes(letter)).length;
  return found(0, native) + found(1, foreign) > found(0, foreign) + found(1, native) ? mirrored(table) : table;
}

/** The table as a list that `readCosts` reads back. */
export const costRows = (table: CostTable): Cell[][] => [
  ['foreign', 'native', 'cost'],
  ...SETTINGS.map((name) => [name, '', table[name]]),
  ...table.pairs,
];
