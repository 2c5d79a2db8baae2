import { sameData } from '#core/collections.ts';
import { foldEdits, frontier, type Edit, type Values } from '#core/lexicon/log.ts';
import { DEFAULTS, type Fields, type Row, type Table } from '#core/lexicon/records.ts';
import { editsOf } from './edits.ts';
import type { Records, Step } from './records.ts';
import type { Store } from './store.ts';

const differing = (values: Values, from: Values): Values =>
  Object.fromEntries(
    Object.entries(values).filter(([field, value]) => value !== undefined && !sameData(value, from[field])),
  );

/** The only way to change records. Everything written through one Writer is one undo step. */
export class Writer {
  readonly store: Store;
  readonly #records: Records;
  readonly #step: Step;

  constructor(store: Store, records: Records, step: Step) {
    this.store = store;
    this.#records = records;
    this.#step = step;
  }

  require<T extends Table>(table: T, id: string): Row<T> {
    return this.store.require(table, id);
  }

  /** Makes a record with these values and defaults for the rest, whatever a deleted one with its ID had. */
  create<T extends Table>(table: T, id: string, values: Partial<Fields<T>>): string {
    const earlier = { ...DEFAULTS[table], ...foldEdits(table, editsOf(this.store, table, id)).values };
    const given = differing(values, DEFAULTS[table]);
    this.#write(table, id, 'create', { ...differing({ ...DEFAULTS[table], ...given }, earlier), ...given });
    return id;
  }

  /** Changes the fields that differ. */
  update<T extends Table>(table: T, id: string, values: Partial<Fields<T>>): void {
    const changes = differing(values, this.require(table, id));
    // A basis is that of the values which it is written with.
    const { basis } = values as Values;
    if (Object.keys(changes).length) this.#write(table, id, 'update', basis ? { ...changes, basis } : changes);
  }

  /** Records these values as the annotator's own, even where the record already has them; makes it if need be. */
  affirm<T extends Table>(table: T, id: string, values: Partial<Fields<T>>): void {
    if (!this.store.get(table, id)) this.create(table, id, values);
    this.#write(table, id, 'update', differing(values, {}));
  }

  /** Records values that were chosen without seeing the record, so that a disagreement becomes a conflict. */
  contest<T extends Table>(
    table: T,
    id: string,
    values: Partial<Fields<T>>,
    seen: string[],
    action: 'create' | 'update' = 'update',
  ): void {
    this.#write(table, id, action, values, seen);
  }

  remove(table: Table, id: string): void {
    this.#write(table, id, 'delete', {});
  }

  #write(table: Table, id: string, action: Edit['action'], values: Values, seen?: string[]): void {
    const edits = editsOf(this.store, table, id);
    const own = edits.find((edit) => edit.step === this.#step.n);
    if (own) {
      if (!own.n) this.#records.moveToLog(table, id);
      const combined = action === 'update' ? own.action : action;
      const vals = JSON.stringify(action === 'delete' ? {} : { ...own.values, ...values });
      const sql = 'UPDATE edit SET action = ?, vals = ?, key = NULL WHERE id = ? AND tbl = ? AND +step = ?';
      this.store.run(sql, combined, vals, id, table, own.step);
    } else
      this.#records.add(this.#step, {
        table,
        id,
        key: this.#step.uid,
        action,
        values,
        sees: seen ?? frontier(table, edits),
      });
    this.#records.refresh(table, id);
  }
}
