import type { Values } from '#core/lexicon/log.ts';
import type { Row, Table } from '#core/lexicon/records.ts';
import { COLUMNS, type Store } from '../store.ts';

/** Some fields of every record of a table, in the order they were entered: several times faster than whole records. */
export function fieldsOf<T extends Table, K extends keyof Row<T> & string>(
  store: Store,
  table: T,
  fields: readonly K[],
): Pick<Row<T>, K>[] {
  const decoders = fields.map((field) => COLUMNS[table].find(({ name }) => name === field)?.decode ?? String);
  const stored = store.statement(`SELECT ${fields.join()} FROM ${table} ORDER BY place`).raw().all() as unknown[][];
  return stored.map((cells) => {
    const row: Values = {};
    for (let i = 0; i < fields.length; i++) row[fields[i]!] = decoders[i]!(cells[i]);
    return row as Pick<Row<T>, K>;
  });
}
