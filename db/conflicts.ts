import type { Conflict } from '#core/contract/team.ts';
import { UserError } from '#core/errors.ts';
import { EXISTS, foldEdits, type Edit } from '#core/lexicon/log.ts';
import type { Table } from '#core/lexicon/records.ts';
import { DEPENDANTS, removeRecords } from './gestures/records.ts';
import { describeRecord, describeValue, fieldName } from './queries/describe.ts';
import { editsOf } from './edits.ts';
import { everyRow, IS_SHOWN } from './layout.ts';
import type { Store } from './store.ts';
import type { Writer } from './writer.ts';

/** The pseudo-field of a record that one person deleted while another linked something to it. */
const NEEDED = 'needed';

interface Dispute {
  table: Table;
  id: string;
  field: string;
}

/** Deleted records that others still depend on, each with one of those others. */
function orphaned(store: Store): (Dispute & { by: Table; dependant: string })[] {
  const hasHidden = store.value("SELECT 1 FROM step WHERE n IN hidden AND omits <> 'undone' LIMIT 1");
  const found = Object.entries(DEPENDANTS).flatMap(([table, dependants]) =>
    dependants
      .filter(([by]) => by !== 'comment')
      .flatMap(([by, column]) =>
        store
          .query<{ id: string; dependant: string }>(
            `SELECT ${column} AS id, min(id) AS dependant FROM ${by} WHERE ${column} IN
               (SELECT id FROM edit WHERE tbl = ? AND id NOT IN (SELECT id FROM ${table} WHERE id = edit.id)
                ${hasHidden ? `UNION ALL SELECT id FROM (${everyRow(table as Table)}) WHERE NOT ${IS_SHOWN}` : ''}) GROUP BY 1`,
            table,
          )
          .map((row) => ({ ...row, table: table as Table, field: NEEDED, by })),
      ),
  );
  return [...new Map(found.map((dispute) => [dispute.id, dispute])).values()];
}

const hasMerged = (store: Store) => store.value("SELECT 1 FROM step WHERE kind = 'merge' LIMIT 1") === 1;

function disputes(store: Store): (Dispute & { by?: Table; dependant?: string })[] {
  const listed = store.query<Dispute>('SELECT tbl AS "table", id, field FROM conflict');
  const isListed = (id: string) => listed.some((dispute) => dispute.id === id && dispute.field === EXISTS);
  return [...listed, ...(hasMerged(store) ? orphaned(store).filter(({ id }) => !isListed(id)) : [])];
}

export const countConflicts = (store: Store): number => disputes(store).length;

export function listConflicts(store: Store): Conflict[] {
  return disputes(store).map(({ table, id, field, by, dependant = '' }) => {
    const edits = editsOf(store, table, id);
    const side = ({ key, annotator, time }: Edit, value: string) => ({ key, annotator, time, value });
    const base = { table, id, field, subject: describeRecord(store, table, id) };
    if (by) {
      const [gone, linked] = [edits.at(-1)!, editsOf(store, by, dependant).at(-1)!];
      const sides = [
        { ...side(gone, 'Deleted'), key: 'delete' },
        { ...side(linked, `Kept, for ${describeRecord(store, by, dependant)}`), key: 'keep' },
      ];
      return { ...base, question: 'Deleted, but still in use', sides };
    }
    const rivals = foldEdits(table, edits).conflicts[field] ?? [];
    const said = (edit: Edit) =>
      field !== EXISTS
        ? describeValue(store, field, edit.values[field]) || '(none)'
        : edit.action === 'delete'
          ? 'Deleted'
          : 'Kept';
    return {
      ...base,
      question: field === EXISTS ? 'Deleted and edited' : fieldName(field),
      sides: rivals.map((edit) => side(edit, said(edit))),
    };
  });
}

export function resolveConflict(writer: Writer, { table, id, field }: Dispute, key: string): void {
  const edits = editsOf(writer.store, table, id);
  const { conflicts, values } = foldEdits(table, edits);
  const chosen = conflicts[field]?.find((edit) => edit.key === key);
  if (!chosen && !(field === NEEDED && ['keep', 'delete'].includes(key)))
    throw new UserError('This conflict has already been settled.');
  if (chosen && field !== EXISTS) return writer.affirm(table, id, { [field]: chosen.values[field] });
  if (key === 'delete' || chosen?.action === 'delete') {
    removeRecords(writer, table, [id]);
    return writer.remove(table, id);
  }
  // A record whose only edit was undone has no values but those.
  const undone = foldEdits(
    table,
    edits.map((edit) => ({ ...edit, live: true })),
  ).values;
  writer.create(
    table,
    id,
    edits.some(({ live, action }) => live && action === 'create') ? values : { ...undone, ...values },
  );
}
