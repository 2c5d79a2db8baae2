import type { Comment, HistoryEntry } from '#core/contract/team.ts';
import { isQuiet } from '#core/lexicon/log.ts';
import type { Table } from '#core/lexicon/records.ts';
import { editsOf, type LoggedEdit } from '../edits.ts';
import { everyRow } from '../layout.ts';
import type { Store } from '../store.ts';
import { describeRecord, describeValue, fieldName } from './describe.ts';

/** The records whose edits belong to a record's story, deleted ones included. */
function storyOf(store: Store, table: Table, id: string): [Table, string][] {
  const ever = (other: Table, condition: string) =>
    store
      .column<string>(`SELECT id FROM (${everyRow(other)}) WHERE ${condition} ORDER BY n`, { id })
      .map((found): [Table, string] => [other, found]);
  if (table === 'word')
    return [
      [table, id],
      ...ever('member', 'word = @id'),
      ...ever('borrowing', 'word = @id'),
      ...ever('pair', 'a = @id OR b = @id'),
    ];
  if (table !== 'cognateSet') return [[table, id]];
  const left =
    "word IN (SELECT substr(id, 1, instr(id, '.') - 1) FROM edit WHERE tbl = 'member') AND (instr(was, @id) OR id IN (SELECT id FROM edit WHERE instr(vals, @id)))";
  return [[table, id], ...ever('member', 'cognateSet = @id'), ...ever('member', `cognateSet <> @id AND ${left}`)];
}

const KEYS = ['word', 'a', 'b', 'slot', 'extra'];

function describeEdit(store: Store, table: Table, id: string, edit: LoggedEdit, isSubject: boolean): string[] {
  const about = isSubject ? '' : `${describeRecord(store, table, id)}: `;
  const noun = table === 'member' ? 'membership' : fieldName(table);
  if (edit.action === 'delete') return [`${about}${noun} removed`];
  const fields = Object.entries(edit.values).filter(
    ([field, value]) => !isQuiet(table, field) && !KEYS.includes(field) && (value !== '' || edit.action === 'update'),
  );
  const said = fields.map(
    ([field, value]) => `${fieldName(field)} → ${describeValue(store, field, value).slice(0, 200) || '(none)'}`,
  );
  return [`${about}${said.join('; ') || `${noun} added`}`];
}

export function historyOf(store: Store, table: Table, id: string): HistoryEntry[] {
  const edits = storyOf(store, table, id).flatMap(([other, record]) =>
    editsOf(store, other, record).map((edit) => ({
      edit,
      changes: describeEdit(store, other, record, edit, record === id),
    })),
  );
  return [...Map.groupBy(edits, ({ edit }) => edit.step).values()]
    .map((group) => {
      const { time, annotator, label, live, step } = group[0]!.edit;
      return {
        step,
        entry: { time, annotator, label, undone: !live, changes: group.flatMap(({ changes }) => changes) },
      };
    })
    .sort((a, b) => b.entry.time - a.entry.time || b.step - a.step)
    .map(({ entry }) => entry);
}

export const recentSteps = (store: Store, since: number, limit = -1): Omit<HistoryEntry, 'changes'>[] =>
  store
    .query<Omit<HistoryEntry, 'changes'>>(
      `SELECT time, annotator, label, NOT live AS undone FROM knownStep WHERE time >= ? AND kind NOT IN ('aside', 'restate')
        GROUP BY uid ORDER BY time DESC, n DESC LIMIT ?`,
      since,
      limit,
    )
    .map((step) => ({ ...step, undone: Boolean(step.undone) }));

/** A comment keeps its writer and time when a merge of sets moves it. */
export const commentsOn = (store: Store, target: string): Comment[] =>
  store
    .where('comment', 'target', [target])
    .map(({ id, text }) => {
      const written = editsOf(store, 'comment', id).find(({ action }) => action === 'create');
      return { id, text, author: written?.annotator ?? '', time: written?.time ?? 0 };
    })
    .sort((a, b) => a.time - b.time);
