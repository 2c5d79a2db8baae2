// Turns the cells of a row into a record's values, and back.
import { memoise, sameData } from '#core/collections.ts';
import type { Values } from '#core/lexicon/log.ts';
import { DEFAULTS, type Table } from '#core/lexicon/records.ts';
import { fieldNames, LAYOUTS, OTHER_ROWS, restFields } from './layout.ts';

const isEmpty = (value: object) => (Array.isArray(value) ? value : Object.keys(value)).length === 0;

export function isDefault(table: Table, field: string, value: unknown): boolean {
  const standard = (DEFAULTS[table] as Values)[field];
  if (value === undefined || value === standard) return true;
  if (typeof value !== 'object' || typeof standard !== 'object' || !value || !standard) return false;
  return isEmpty(standard) ? isEmpty(value) : sameData(value, standard);
}

/** The values that differ from their defaults, in the order in which the fields are declared. */
export function withoutDefaults(table: Table, values: Values, fields = fieldNames(table)): Values {
  const given: Values = {};
  for (const field of fields) if (!isDefault(table, field, values[field])) given[field] = values[field];
  return given;
}

/** Makes a field's default anew for each record, as a caller may change a list that it is given. */
function defaultMaker(standard: unknown): () => unknown {
  if (typeof standard !== 'object' || !standard) return () => standard;
  if (!isEmpty(standard)) return () => structuredClone(standard);
  return Array.isArray(standard) ? () => [] : () => ({});
}

const parseShared = memoise((text: string) => JSON.parse(text) as unknown);

export interface RowReader {
  /** What to select from a record's view. Further columns may follow these. */
  columns: string;
  read(cells: unknown[]): Values;
}

const NOTHING: Values = {};

/** Reads some fields of a kind of record; `id` counts as one. */
export function rowReader(table: Table, fields: readonly string[]): RowReader {
  const { packed } = LAYOUTS[table];
  const hasRest = fields.some((field) => restFields(table).includes(field));
  const hasPacked = fields.some((field) => packed?.fields.includes(field));
  const columns = [...(hasRest ? ['rest'] : []), ...(hasPacked ? ['packedShared', 'packedOwn'] : [])];
  const readers = fields.map((field): ((cells: unknown[], rest: Values, unpacked: Values) => unknown) => {
    if (packed?.fields.includes(field)) return (_cells, _rest, unpacked) => unpacked[field];
    if (restFields(table).includes(field)) {
      const standard = defaultMaker((DEFAULTS[table] as Values)[field]);
      return (_cells, rest) => (rest[field] === undefined ? standard() : rest[field]);
    }
    const at = columns.push(field) - 1;
    return (cells) => cells[at];
  });
  const unpack = (shared: unknown, own: unknown) =>
    shared
      ? packed!.unpack(parseShared(shared as string), JSON.parse(own as string))
      : packed!.unpack(undefined, undefined);
  const first = Number(hasRest);
  return {
    columns: columns.join(),
    read(cells) {
      const rest = hasRest && cells[0] ? (JSON.parse(cells[0] as string) as Values) : NOTHING;
      const unpacked = hasPacked ? unpack(cells[first], cells[first + 1]) : NOTHING;
      const row: Values = {};
      for (let i = 0; i < fields.length; i++) row[fields[i]!] = readers[i]!(cells, rest, unpacked);
      return row;
    },
  };
}

export const recordReader = memoise((table: Table) => rowReader(table, ['id', ...fieldNames(table)]));

/** The columns that `cellsOf` fills, beginning with those that identify the row. */
export const storedColumns = memoise((table: Table) => {
  const { rows, idFields, plain, shared, packed } = LAYOUTS[table];
  const identity = idFields ?? (rows === OTHER_ROWS ? ['tbl', 'id'] : ['id']);
  const others = plain.filter((field) => !identity.includes(field));
  return {
    identity,
    others,
    all: [...identity, ...others, ...shared, ...(packed ? ['packedShared', 'packedOwn'] : []), 'rest'],
  };
});

/** A record as the cells of its row. `share` gives the number of a text that rows share. */
export function cellsOf(table: Table, id: string, values: Values, share: (text: string) => number): unknown[] {
  const { rows, idFields, shared, packed } = LAYOUTS[table];
  const defaults: Values = DEFAULTS[table];
  const cells: unknown[] = idFields ? id.split('.', 2) : rows === OTHER_ROWS ? [table, id] : [id];
  for (const field of storedColumns(table).others) cells.push(values[field] ?? defaults[field]);
  for (const field of shared) cells.push(share((values[field] ?? defaults[field]) as string));
  if (packed) {
    const parts = packed.pack(values);
    cells.push(parts && share(JSON.stringify(parts[0])), parts && JSON.stringify(parts[1]));
  }
  const rest = withoutDefaults(table, values, restFields(table));
  cells.push(isEmpty(rest) ? null : JSON.stringify(rest));
  return cells;
}
