// A project remembers how the user had a table read, and reads later editions of that table in the same way.
import { z } from 'zod';
import { unique } from '../../collections.ts';
import { slug } from '../../text/normalise.ts';
import type { Grid } from '../grid.ts';
import { shareOf, spread } from './likeness.ts';
import { mappingSchema, roleOfHeader, type Mapping } from './mapping.ts';
import { cellAt, type View } from './view.ts';

/** The kind of document that holds one. */
export const REMEMBERED_MAPPING = 'table-mapping';

export const rememberedSchema = z.object({
  name: z.string(),
  headers: z.array(z.string()),
  mapping: mappingSchema,
  /** Some of the table's words, by which its editions are known. */
  sample: z.array(z.string()),
});
export type Remembered = z.output<typeof rememberedSchema>;

export function toRemember(name: string, view: View, mapping: Mapping): Remembered {
  const columns = [...mapping.columns.keys()].filter((i) => /^(form|ipa|segments)/.test(mapping.columns[i]!.role));
  const cells = spread(view.rows, 200).flatMap((row) => columns.map((column) => cellAt(row, column)));
  return {
    name,
    headers: view.headers,
    mapping,
    sample: spread(
      unique(cells).filter((cell) => /\p{L}/u.test(cell)),
      60,
    ),
  };
}

/** The latest of these that a table is an edition of. */
export function recall(all: Remembered[], grid: Grid): Remembered | undefined {
  const cells = new Set(all.length ? grid.rows.flatMap((row) => row.cells.map((_, i) => cellAt(row, i))) : []);
  return all.findLast(({ name, headers, mapping, sample }) => {
    // "Gloss, Form" may head the list of a neighbouring dialect too, which shares many words.
    const isAnonymous = mapping.columns.some(
      ({ language }, i) => language && (!headers[i] || roleOfHeader(headers[i])),
    );
    return shareOf(sample, (cell) => cells.has(cell)) >= (isAnonymous && name !== grid.name ? 1 : 0.5);
  });
}

/** A mapping in which each column that was there before is read as it was then. */
export function asBefore(guessed: Mapping, headers: string[], earlier: Remembered): Mapping {
  const keys = (names: string[]) =>
    names.map((name, i) => `${slug(name)} ${names.slice(0, i).filter((other) => other === name).length}`);
  const before = new Map(keys(earlier.headers).map((key, i) => [key, earlier.mapping.columns[i]]));
  return { ...guessed, columns: keys(headers).map((key, i) => before.get(key) ?? guessed.columns[i]!) };
}
