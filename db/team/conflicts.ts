import { BOTH, type Conflict } from '#core/contract/team.ts';
import { UserError } from '#core/errors.ts';
import { basisIn, EXISTS, foldEdits, isQuiet, standing, standingFor, type Edit } from '#core/lexicon/log.ts';
import { DEFAULTS, type Table } from '#core/lexicon/records.ts';
import { isJoinable, joinValues } from '#core/team/texts.ts';
import { changeWord } from '../gestures/morphemes.ts';
import { DEPENDANTS, removeRecords } from '../gestures/records.ts';
import { restoreRecord } from '../gestures/restore.ts';
import { describeRecord, describeValue, fieldName } from '../queries/describe.ts';
import { editsOf } from '../edits.ts';
import { everyRow, IS_SHOWN } from '../layout.ts';
import type { Store } from '../store.ts';
import type { Writer } from '../writer.ts';
import { codingConflict, GROUPING, openCodings, settleCoding } from './coding-conflicts.ts';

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

const everyDispute = (store: Store) => store.query<Dispute>('SELECT tbl AS "table", id, field FROM conflict');

const rivalsIn = (store: Store, { table, id, field }: Dispute) =>
  foldEdits(table, editsOf(store, table, id)).conflicts[field] ?? [];

const claimOf = ({ annotator, action, values }: Edit, field: string) =>
  JSON.stringify([annotator, action === 'delete', values[field]]);

/** One explanation of a word is a record for each of its odd sounds. Disputes with the same gist are one question. */
function gistOf(store: Store, dispute: Dispute): string {
  const { table, id, field } = dispute;
  if (table !== 'exception') return `${table} ${id} ${field}`;
  const word = editsOf(store, table, id).find(({ values }) => values['word'])?.values['word'];
  return JSON.stringify([
    word,
    field,
    rivalsIn(store, dispute)
      .map((edit) => claimOf(edit, field))
      .sort(),
  ]);
}

function disputes(store: Store): (Dispute & { by?: Table; dependant?: string })[] {
  const listed = [...Map.groupBy(everyDispute(store), (own) => gistOf(store, own)).values()].map(([first]) => first!);
  const isListed = (id: string) => listed.some((dispute) => dispute.id === id && dispute.field === EXISTS);
  return [...listed, ...(hasMerged(store) ? orphaned(store).filter(({ id }) => !isListed(id)) : [])];
}

export const countConflicts = (store: Store): number => disputes(store).length + openCodings(store).length;

export function listConflicts(store: Store, about?: string): Conflict[] {
  const codings = openCodings(store, about).map(([subject, sides]) => codingConflict(store, subject, sides));
  return about ? codings : [...codings, ...fieldConflicts(store)];
}

function fieldConflicts(store: Store): Conflict[] {
  return disputes(store).map(({ table, id, field, by, dependant = '' }) => {
    const edits = editsOf(store, table, id);
    const side = (edit: Edit, value: string) => {
      const { key, annotator, time } = edit;
      return { key, annotator, time, basis: basisIn(edit, field), value };
    };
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
    const said = (edit: Edit) => {
      if (field !== EXISTS) return describeValue(store, field, edit.values[field]) || '(none)';
      if (edit.action === 'delete') return 'Deleted';
      // What would be lost is what the person who deleted it had not seen.
      const deletions = rivals.filter(({ action }) => action === 'delete');
      const unseen = Object.keys(DEFAULTS[table]).flatMap((name) =>
        standingFor(name, edits)
          .filter((one) => !isQuiet(table, name) && standing([one, ...deletions], edits, name).includes(one))
          .flatMap(({ values }) => describeValue(store, name, values[name]) || [])
          .map((value) => `${fieldName(name)}: ${value}`),
      );
      return unseen.length ? `Kept, with ${unseen.join('; ')}` : 'Kept';
    };
    return {
      ...base,
      question: field === EXISTS ? 'Deleted and edited' : fieldName(field),
      sides: rivals.map((edit) => side(edit, said(edit))),
      joinable: isJoinable(field),
    };
  });
}

export function resolveConflict(writer: Writer, dispute: Dispute, key: string): void {
  const [{ store }, { table, id, field }] = [writer, dispute];
  if (table === 'rivalCoding' && field === GROUPING) return settleCoding(writer, id, key);
  const others = table === 'exception' ? everyDispute(store).filter((own) => own.id !== id) : [];
  const [gist, chosen] = [gistOf(store, dispute), rivalsIn(store, dispute).find((edit) => edit.key === key)];
  for (const twin of others.filter((own) => gistOf(store, own) === gist)) {
    const same = chosen && rivalsIn(store, twin).find((edit) => claimOf(edit, field) === claimOf(chosen, field));
    settle(writer, twin, same?.key ?? key);
  }
  settle(writer, dispute, key);
}

function settle(writer: Writer, { table, id, field }: Dispute, key: string): void {
  const edits = editsOf(writer.store, table, id);
  const { conflicts } = foldEdits(table, edits);
  const versions = conflicts[field]?.map((edit) => edit.values[field]);
  if (key === BOTH && versions && isJoinable(field))
    return writer.affirm(table, id, { [field]: joinValues(field, versions) });
  const chosen = conflicts[field]?.find((edit) => edit.key === key);
  if (!chosen && !(field === NEEDED && ['keep', 'delete'].includes(key)))
    throw new UserError('This conflict has already been settled.');
  if (chosen && field !== EXISTS) {
    if (table === 'word') changeWord(writer, id, { [field]: chosen.values[field] });
    // To choose a machine's label is not to have checked it.
    const basis = table === 'pair' && { basis: basisIn(chosen, field) };
    return writer.affirm(table, id, { [field]: chosen.values[field], ...basis });
  }
  if (key === 'delete' || chosen?.action === 'delete') {
    removeRecords(writer, table, [id]);
    return writer.remove(table, id);
  }
  restoreRecord(writer, table, id);
}
