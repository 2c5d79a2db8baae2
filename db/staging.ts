import { isQuiet, type Values } from '#core/lexicon/log.ts';
import { TABLES, type NewRecord, type Table } from '#core/lexicon/records.ts';
import { dropStep, forgetRedo } from './discard.ts';
import { IMPORT_KEY_LENGTH } from './edits.ts';
import { derivedId } from './ids.ts';
import type { Step } from './records.ts';
import { withoutDefaults } from './rows.ts';
import { beginStep, endStep, transact, type Committed, type StepInfo } from './steps.ts';
import type { Store } from './store.ts';
import { Writer } from './writer.ts';

/** A record with the key of the edit that makes it. Its values are JSON, which crosses between processes quickly. */
export type StagedRecord = [table: Table, id: string, key: string, values: string];

/** The same for two edits that say the same, so that two people's imports of one row agree. */
export function contentKey(table: Table, given: Values): string {
  let said = '';
  for (const [field, value] of Object.entries(given))
    if (!isQuiet(table, field)) said += `${field}\0${typeof value === 'string' ? value : JSON.stringify(value)}\0`;
  return derivedId(said).slice(0, IMPORT_KEY_LENGTH);
}

/** Encodes an import's records as they are asked for, a kind at a time, as words need their languages. */
export function* encodeRecords(records: readonly NewRecord[]): Generator<StagedRecord> {
  const byTable = Map.groupBy(records, ({ table }) => table);
  for (const table of TABLES)
    for (const { id, values } of byTable.get(table) ?? []) {
      const given = withoutDefaults(table, values);
      yield [table, id, contentKey(table, given), JSON.stringify(given)];
    }
}

/** Removes an import that was never revealed. */
export function purgeStaged(store: Store): void {
  const [step] = store.query<Step>('SELECT n, step.uid, kind FROM step JOIN project ON n = staging');
  if (!step) return;
  transact(store, (records) => {
    dropStep(store, records, step);
    store.run('UPDATE project SET staging = -1');
  });
}

/** An import written in short transactions, between other edits, and hidden until one last change reveals it. */
export class Staging {
  readonly #store: Store;
  readonly #step: Step;
  readonly #tables = new Set<Table>();

  constructor(store: Store, info: StepInfo) {
    this.#store = store;
    purgeStaged(store);
    this.#step = transact(store, (records) => {
      // An undone import may hold the rows that this one is about to write.
      if (store.value("SELECT 1 FROM step WHERE stack = 'undone' AND kind IN ('import', 'merge')"))
        forgetRedo(store, records);
      const step = beginStep(store, { kind: 'import', ...info });
      store.run('UPDATE project SET staging = ?', step.n);
      return step;
    }).value;
  }

  add(batch: readonly StagedRecord[]): void {
    transact(this.#store, (records) => {
      for (const [table, id, key, values] of batch) {
        records.add(this.#step, { table, id, key, action: 'create', values: JSON.parse(values) as Values, sees: [] });
        this.#tables.add(table);
      }
    });
  }

  /** Shows the import, with any last changes, as one undo step. */
  reveal<T>(finish: (writer: Writer) => T): Committed<T> {
    const store = this.#store;
    return transact(store, (records) => {
      store.run('UPDATE project SET staging = -1');
      for (const table of this.#tables) records.announce(table, true);
      // Some of its records were there already, and someone may have made others by hand meanwhile.
      records.refreshWhere('step >= ?', this.#step.n);
      const value = finish(new Writer(store, records, this.#step));
      const wrote = this.#tables.size > 0 || store.value('SELECT 1 FROM edit WHERE step = ? LIMIT 1', this.#step.n);
      endStep(store, records, this.#step, Boolean(wrote) || records.changes.resized.length > 0);
      return value;
    });
  }
}
