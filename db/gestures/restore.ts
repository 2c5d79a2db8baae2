// Brings back a deleted record with all that its deletion took along.
import { foldEdits, type Values } from '#core/lexicon/log.ts';
import type { Table } from '#core/lexicon/records.ts';
import { editsOf, type LoggedEdit } from '../edits.ts';
import type { Writer } from '../writer.ts';
import { DEPENDANTS, REFERENCES } from './records.ts';

/** A record whose only edit was undone has no values but those. */
function lastValues(table: Table, edits: LoggedEdit[]): Values {
  const { values } = foldEdits(table, edits);
  if (edits.some(({ live, action }) => live && action === 'create')) return values;
  return {
    ...foldEdits(
      table,
      edits.map((edit) => ({ ...edit, live: true })),
    ).values,
    ...values,
  };
}

/** The records that one of this kind needs, by the field that names each. */
const needsOf = (table: Table) =>
  Object.entries(DEPENDANTS).flatMap(([needed, all]) =>
    all.flatMap(([other, field]) =>
      other === table && table !== 'comment' ? [[needed as Table, field] as const] : [],
    ),
  );

export function restoreRecord(writer: Writer, table: Table, id: string): void {
  const { store } = writer;
  const edits = editsOf(store, table, id);
  const steps = edits.flatMap(({ action, live, step }) => (live && action === 'delete' ? step : []));
  const touchedIn = (other: Table, action: string) =>
    store.column<string>(
      'SELECT id FROM edit WHERE step IN (SELECT value FROM json_each(?)) AND tbl = ? AND action = ?',
      JSON.stringify(steps),
      other,
      action,
    );
  writer.create(table, id, lastValues(table, edits));

  for (const [other, field] of DEPENDANTS[table] ?? [])
    for (const own of touchedIn(other, 'delete').filter((one) => !store.has(other, one))) {
      const values = lastValues(other, editsOf(store, other, own));
      const isWhole = needsOf(other).every(([needed, by]) => store.has(needed, values[by] as string));
      if (values[field] === id && isWhole) restoreRecord(writer, other, own);
    }
  const [other, field = ''] = REFERENCES[table] ?? [];
  for (const own of other ? touchedIn(other, 'update') : []) {
    const earlier = editsOf(store, other!, own).filter(({ step }) => !steps.includes(step));
    const now: Values | undefined = store.get(other!, own);
    if (now?.[field] === '' && foldEdits(other!, earlier).values[field] === id)
      writer.update(other!, own, { [field]: id });
  }
}
