import { compare } from '#core/collections.ts';
import { isQuiet, type Values } from '#core/lexicon/log.ts';
import { DEFAULTS, TABLES, type NewRecord, type Table } from '#core/lexicon/records.ts';
import { derivedId } from './ids.ts';
import { beginStep, endStep, transact, type Committed, type Step, type StepInfo } from './steps.ts';
import type { Store } from './store.ts';
import { PLACES_PER_STEP, Writer } from './writer.ts';

export type StagedRecord = [table: Table, id: string, place: number, key: string, values: string];

const isBlank = (value: unknown) => (typeof value === 'object' ? !value || Object.keys(value).length === 0 : false);

/** Encodes an import's records, sorted by ID so that each batch touches few pages of the file. */
export function encodeRecords(records: readonly NewRecord[]): StagedRecord[] {
  const encoded = records.map(({ table, id, values }, place): StagedRecord => {
    const defaults: Values = DEFAULTS[table];
    const given: Values = {};
    let said = '';
    for (const field in defaults) {
      const value = (values as Values)[field];
      if (value === undefined || value === defaults[field] || isBlank(value)) continue;
      given[field] = value;
      if (!isQuiet(table, field)) said += `${field}\0${typeof value === 'string' ? value : JSON.stringify(value)}\0`;
    }
    return [table, id, place, derivedId(said).slice(0, 10), JSON.stringify(given)];
  });
  return encoded.sort((a, b) => TABLES.indexOf(a[0]) - TABLES.indexOf(b[0]) || compare(a[1], b[1]));
}

/** Removes an import that was never revealed. */
export function purgeStaged(store: Store): void {
  const step = store.value<number>('SELECT staging FROM project') ?? -1;
  if (step < 0) return;
  transact(store, () => {
    for (const table of TABLES) store.run(`DELETE FROM ${table}Rows WHERE staged = ?`, step);
    store.run('DELETE FROM edit WHERE step = ?', step);
    store.run('DELETE FROM step WHERE n = ?', step);
    store.run('UPDATE project SET staging = -1');
  });
}

/** Shows which steps are undone or redone while an import is staged. */
const TOGGLES = "SELECT n || ' ' || toggles FROM step WHERE toggles > 0";

/** An import written in short transactions, between other edits, and hidden until one last change reveals it. */
export class Staging {
  readonly #store: Store;
  readonly #step: Step;
  readonly #stamp: { staged: number; changed: number; author: string };
  readonly #tables = new Set<Table>();
  /** Records that have other edits in force, and so must be worked out from the log. */
  readonly #shared: [Table, string][] = [];
  readonly #lastEdit: number;
  readonly #toggles: Set<string>;
  #count = 0;

  constructor(store: Store, info: StepInfo) {
    this.#store = store;
    purgeStaged(store);
    this.#step = transact(store, () => {
      const step = beginStep(store, { kind: 'import', ...info });
      store.run('UPDATE project SET staging = ?', step.n);
      return step;
    }).value;
    this.#stamp = { staged: this.#step.n, changed: Date.now(), author: info.annotator };
    this.#lastEdit = store.value<number>('SELECT max(n) FROM edit') ?? 0;
    this.#toggles = new Set(store.column<string>(TOGGLES));
  }

  add(batch: readonly StagedRecord[]): void {
    const store = this.#store;
    const known = store.statement('SELECT 1 FROM edit WHERE tbl = ? AND id = ? LIMIT 1');
    const live = store.statement('SELECT 1 FROM log WHERE tbl = ? AND id = ? AND live LIMIT 1');
    const insert = store.statement(
      "INSERT INTO edit (step, tbl, id, place, key, action, vals, sees) VALUES (?, ?, ?, ?, ?, 'create', ?, '')",
    );
    transact(store, (records) => {
      for (const [table, id, index, key, values] of batch) {
        const place = this.#step.n * PLACES_PER_STEP + index;
        if (known.get(table, id) && live.get(table, id)) this.#shared.push([table, id]);
        else records.put(table, id, JSON.parse(values) as Values, { place, ...this.#stamp });
        insert.run(this.#step.n, table, id, place, key, values);
        this.#tables.add(table);
      }
    });
    this.#count += batch.length;
  }

  /** Shows the import, with any last changes, as one undo step. */
  reveal<T>(finish: (writer: Writer) => T): Committed<T> {
    const store = this.#store;
    return transact(store, (records) => {
      store.run('UPDATE project SET staging = -1');
      for (const table of this.#tables) records.announce(table, true);
      for (const [table, id] of this.#shared) records.refresh(table, id);
      records.refreshWhere('n > ? AND step <> ?', this.#lastEdit, this.#step.n);
      for (const toggled of store.column<string>(TOGGLES))
        if (!this.#toggles.has(toggled)) records.refreshWhere('step = @n OR via = @n', { n: parseInt(toggled) });
      const value = finish(new Writer(store, records, this.#step, this.#count));
      const wrote = store.value('SELECT 1 FROM edit WHERE step = ? LIMIT 1', this.#step.n);
      endStep(store, this.#step, wrote ? records.changes : { tables: [], resized: [] });
      return value;
    });
  }
}
