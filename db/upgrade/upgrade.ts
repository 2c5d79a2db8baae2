import { obtain } from '#core/collections.ts';
import type { Edit } from '#core/lexicon/log.ts';
import type { Table } from '#core/lexicon/records.ts';
import { createDatabase, openDatabase, type Connection } from '../connection.ts';
import { discardUndone, isBulky } from '../discard.ts';
import type { BareEdit } from '../edits.ts';
import type { Records, Step } from '../records.ts';
import { insertStep, transact } from '../steps.ts';
import { Store } from '../store.ts';
import { compareOpenConflicts } from '../team/index.ts';
import { convertDocument } from './documents.ts';
import { markBlindEdit, restoreBasis } from './judgements.ts';
import { OldLog, type OldEdit } from './old-log.ts';
import { runsAsEdits } from './runs.ts';

/**
 * What the edits of a table of format 1 become, where that is not themselves. A conversion may give edits of any
 * records. It must give the same in every copy of a project, or the copies would no longer merge.
 */
const CONVERSIONS: Record<string, (edit: OldEdit, log: OldLog) => OldEdit[]> = {
  word: markBlindEdit,
  pair: restoreBasis,
  borrowing: (edit, log) => (edit.action === 'create' ? restoreBasis(edit, log) : [edit]),
  document: convertDocument,
};

/** The steps that a copy has in part. One whose words all lack their private fields may come from a blind copy. */
const PARTIAL = `SELECT step, iif(min(tbl <> 'word' OR (pruned AND coalesce(vals -> 'note', vals -> 'tags', vals -> 'extra', vals -> 'origin') ISNULL))
    AND max(tbl = 'word'), 'private', 'history')
  FROM edit WHERE step IN (SELECT step FROM edit WHERE pruned) GROUP BY step`;

/** Copies the steps under their own numbers. Returns what gives the row of an edit's step. */
function copySteps(log: OldLog, store: Store): (edit: OldEdit) => Step {
  const partial = new Map(log.db.prepare<[], [number, Edit['omits']]>(PARTIAL).raw().all());
  const arrivals = log.db
    .prepare<[], [number, number | null]>('SELECT DISTINCT step, via FROM edit ORDER BY via')
    .raw()
    .all();
  const merges = Map.groupBy(arrivals, ([step]) => step);
  // A blind copy has no edits of the steps that only coded, and a copy without history has renamed them all.
  const lacks = (n: number, label: string) => !merges.has(n) && label === 'Earlier work';
  const rows = new Map<string, Step>();
  const sql =
    'INSERT INTO step VALUES (@n, @uid, @kind, @label, @annotator, @time, @toggles, @stack, @height, @swaps, @via, @omits)';
  for (const step of log.steps.values()) {
    const [[, via = null] = [], ...later] = merges.get(step.n) ?? [];
    const kind = step.label === 'Settle a conflict' ? 'settle' : step.kind;
    const omits = partial.get(step.n) ?? (later.length || lacks(step.n, step.label) ? 'history' : '');
    store.run(sql, { ...step, kind, via, omits });
    rows.set(`${step.n} ${via}`, { ...step, kind });
  }
  return ({ step, via }) =>
    obtain(rows, `${step} ${via}`, () => insertStep(store, { ...log.steps.get(step)!, omits: 'history', via }));
}

function copyLog(log: OldLog, store: Store, records: Records, progress: (fraction: number) => void): void {
  const stale: [Table, string][] = [];
  const add = (step: Step, edit: BareEdit) => records.add(step, edit) || stale.push([edit.table, edit.id]);
  const stepOf = copySteps(log, store);
  const total = log.db.prepare<[], number>('SELECT count(*) FROM edit').pluck().get() ?? 0;
  let done = 0;
  for (const old of log.edits()) {
    for (const edit of CONVERSIONS[old.table]?.(old, log) ?? [old]) add(stepOf(edit), edit as BareEdit);
    progress(++done / total);
  }
  for (const { uid, time, edits } of runsAsEdits(log)) {
    const aside = { uid, time, kind: 'aside', label: 'Save a result', annotator: '', toggles: 0, omits: '' } as const;
    const step = insertStep(store, { ...aside, via: null });
    for (const edit of edits) add(step, edit);
  }
  records.refreshAll(stale);
  compareOpenConflicts(store, records);
  const spent = 'SELECT n, uid, kind FROM step WHERE toggles % 2 = 1 AND stack ISNULL AND via ISNULL ORDER BY n DESC';
  for (const step of store.query<Step>(spent))
    if (isBulky(store, step) && !isSwapped(store, step)) discardUndone(store, records, step);
}

/** Whether undoing a merge would bring the step back into force. */
const isSwapped = (store: Store, { n }: Step) =>
  store.value('SELECT 1 FROM step, json_each(swaps) WHERE stack NOTNULL AND value ->> 0 = ? LIMIT 1', n) === 1;

/** Writes a project of format 1 as a new file of the present format. The old one is only read. */
export function upgrade(old: Connection, file: string, progress: (fraction: number) => void = () => undefined): void {
  createDatabase(file, old.prepare<[], string>('SELECT uid FROM project').pluck().get());
  const store = new Store(openDatabase(file));
  try {
    old.transaction(() => transact(store, (records) => copyLog(new OldLog(old), store, records, progress)))();
  } finally {
    store.db.close();
  }
}
