import fs from 'node:fs';
import { parseDelimited } from '#core/formats/grid.ts';
import { withoutRemarks } from '#core/formats/table/view.ts';

/** The rows of a table in resources/sample. */
export function rowsOf(name: string): string[][] {
  const text = fs.readFileSync(new URL(import.meta.resolve(`#resources/sample/${name}`)), 'utf8');
  return withoutRemarks(parseDelimited(text, name)).rows.map(({ cells }) => cells);
}
