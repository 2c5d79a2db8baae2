import type { Row, Table } from '#core/lexicon/records.ts';
import { rowReader } from '../rows.ts';
import type { Store } from '../store.ts';

/** Some fields of every record of a table, in the order they were entered: several times faster than whole records. */
export function fieldsOf<T extends Table, K extends keyof Row<T> & string>(
  store: Store,
  table: T,
  fields: readonly K[],
): Pick<Row<T>, K>[] {
  const { columns, read } = rowReader(table, fields);
  return store.cells(`SELECT ${columns} FROM ${table} ORDER BY place`).map(read) as Pick<Row<T>, K>[];
}
