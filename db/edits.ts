// Reads the log. An edit is either in the table `edit` or, if it imported its record, in that record's row.
import { memoise } from '#core/collections.ts';
import type { Edit, Values } from '#core/lexicon/log.ts';
import { TABLES, type Table } from '#core/lexicon/records.ts';
import { everyRow, hasId, isOfKind, LAYOUTS } from './layout.ts';
import { recordReader, withoutDefaults } from './rows.ts';
import type { Store } from './store.ts';

/** What an edit says, apart from its step. */
export interface BareEdit extends Pick<Edit, 'key' | 'action' | 'values' | 'sees'> {
  table: Table;
  id: string;
}

export interface LoggedEdit extends Edit {
  /** Its number in the table `edit`, or 0 if it is kept in its record's row. */
  n: number;
  step: number;
  label: string;
  /** The merge that brought it here, if any. */
  via: number | null;
}

type StepFacts = Pick<LoggedEdit, 'time' | 'annotator' | 'label' | 'kind' | 'omits' | 'via'> & { live: number };
const STEP_FACTS = 'live, time, annotator, label, kind, omits, via';

export const IMPORT_KEY_LENGTH = 10;
export const splitKeys = (sees: string): string[] => (sees ? sees.split(' ') : []);

export interface StoredRow {
  values: Values;
  edited: number | null;
  /** The edit that is kept in the row. Without a key, it has its step's uid. */
  first: { step: number; key: string | undefined; values: Values } | undefined;
}

const rowQuery = memoise(
  (table: Table) => `SELECT ${recordReader(table).columns}, edited, imported, importKey, was FROM (${everyRow(table)})`,
);
const rowById = memoise((table: Table) => `${rowQuery(table)} WHERE ${hasId(table, '@id')}`);

function decodeRow(table: Table, cells: unknown[]): StoredRow {
  const values = recordReader(table).read(cells);
  const [edited, step, key, was] = cells.slice(-4) as [number | null, number | null, number | null, string | null];
  if (!step) return { values, edited, first: undefined };
  const original = withoutDefaults(table, was ? { ...values, ...(JSON.parse(was) as Values) } : values);
  return { values, edited, first: { step, key: key?.toString(16).padStart(IMPORT_KEY_LENGTH, '0'), values: original } };
}

/** A record's row, even if the record is gone or its import is undone. */
export function storedRow(store: Store, table: Table, id: string): StoredRow | undefined {
  const [cells] = store.cells(rowById(table), { id });
  return cells && decodeRow(table, cells);
}

const EDITS_OF = `SELECT n, step, key, action, vals, sees, ${STEP_FACTS} FROM log WHERE id = ? AND tbl = ?`;

/** A record's edits, done and undone, in the order of their steps. */
export function editsOf(store: Store, table: Table, id: string, row = storedRow(store, table, id)): LoggedEdit[] {
  type Stored = StepFacts & Pick<LoggedEdit, 'n' | 'step' | 'key' | 'action'> & { vals: string; sees: string };
  const edits = store.query<Stored>(EDITS_OF, id, table).map(({ vals, sees, live, ...rest }): LoggedEdit => ({
    ...rest,
    values: JSON.parse(vals) as Values,
    sees: splitKeys(sees),
    live: live === 1,
  }));
  const first = row?.first;
  const sql = `SELECT uid, ${STEP_FACTS} FROM knownStep WHERE n = ?`;
  for (const { uid, live, ...step } of first ? store.query<StepFacts & { uid: string }>(sql, first.step) : [])
    edits.unshift({ ...step, ...first!, n: 0, key: first!.key ?? uid, action: 'create', sees: [], live: live === 1 });
  return edits.sort((a, b) => a.step - b.step);
}

/** The kinds of record whose first edit a step of this kind keeps in the row. Runs are large, whoever saves them. */
export const keptInRows = (kind: string): readonly Table[] => (kind === 'import' ? TABLES : ['run', 'snapshot']);

/** How many of a step's edits are kept in the rows of each kind of record. */
export const countInRows = (store: Store, step: { n: number; kind: string }): [Table, number][] =>
  keptInRows(step.kind).map((table) => {
    const sql = `SELECT count(*) FROM ${LAYOUTS[table].rows} WHERE ${isOfKind(table)} AND imported = ?`;
    return [table, store.value<number>(sql, step.n) ?? 0];
  });

/** Every edit of a step, in the order of entry. Nothing may be written to the store until they have been read. */
export function* editsIn(store: Store, step: { n: number; uid: string; kind: string }): Generator<BareEdit> {
  for (const table of keptInRows(step.kind))
    for (const cells of store.eachRow(`${rowQuery(table)} WHERE imported = ? ORDER BY n`, step.n)) {
      const { values, first } = decodeRow(table, cells);
      const key = first?.key ?? step.uid;
      yield { table, id: values['id'] as string, key, action: 'create', values: first!.values, sees: [] };
    }
  const sql = 'SELECT tbl, id, key, action, vals, sees FROM edit WHERE step = ? ORDER BY n';
  for (const cells of store.eachRow(sql, step.n)) {
    const [table, id, key, action, vals, sees] = cells as [
      Table,
      string,
      string | null,
      Edit['action'],
      string,
      string,
    ];
    yield { table, id, key: key ?? step.uid, action, values: JSON.parse(vals) as Values, sees: splitKeys(sees) };
  }
}
