import { Draft } from '#core/formats/draft.ts';
import { parseDelimited } from '#core/formats/grid.ts';
import { readTables } from '#core/formats/table/tables.ts';

/** Reads a table, or the sheets of a workbook given as texts by name, with no project. */
export function readText(text, choices = {}) {
  const sheets = typeof text === 'string' ? { list: text } : text;
  const tables = Object.entries(sheets).map(([name, content]) => ({
    grid: parseDelimited(content, `${name}.csv`),
    name,
    workbook: sheets === text ? 'book' : undefined,
    show() {},
  }));
  const draft = new Draft();
  return { draft, ...readTables(tables, choices, draft) };
}
