import { sameData } from '#core/collections.ts';
import { foldEdits, frontier, type Edit, type Values } from '#core/lexicon/log.ts';
import { DEFAULTS, type Fields, type Row, type Table } from '#core/lexicon/records.ts';
import { editsOf, type Records } from './records.ts';
import type { Store } from './store.ts';

/** Room for the records of one step in the order of entry. */
export const PLACES_PER_STEP = 2 ** 26;

const differing = (values: Values, from: Values): Values =>
  Object.fromEntries(
    Object.entries(values).filter(([field, value]) => value !== undefined && !sameData(value, from[field])),
  );

/** The only way to change records. Everything written through one Writer is one undo step. */
export class Writer {
  readonly store: Store;
  readonly #records: Records;
  readonly #step: { n: number; uid: string };
  #place: number;

  constructor(store: Store, records: Records, step: { n: number; uid: string }, firstPlace = 0) {
    this.store = store;
    this.#records = records;
    this.#step = step;
    this.#place = step.n * PLACES_PER_STEP + firstPlace;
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
    if (Object.keys(changes).length) this.#write(table, id, 'update', changes);
  }

  /**
   * Accepts proposals in bulk, skipping any that are gone. There may be a hundred thousand, so those that nothing has
   * touched since they were made are changed together: such a record is its one edit with the new value on top.
   */
  acceptInBulk(ids: string[]): void {
    const status = 'bulk';
    const { store } = this;
    const { n: step, uid } = this.#step;
    const given = { step, status, first: this.#place };
    store.run(
      `INSERT INTO edit (step, tbl, id, place, key, action, vals, sees)
        SELECT @step, tbl, edit.id, @first + listed.key, @uid, 'update', json_object('status', @status), edit.key
        FROM json_each(@ids) AS listed CROSS JOIN proposal ON proposal.id = listed.value
          CROSS JOIN edit ON tbl = 'proposal' AND edit.id = proposal.id
        WHERE staged NOT IN (0, @step) AND status <> @status
          AND (SELECT count(*) FROM edit WHERE tbl = 'proposal' AND id = proposal.id) = 1`,
      { ...given, uid, ids: JSON.stringify(ids.toSorted()) },
    );
    this.#place += ids.length;
    const changed = new Set(
      store.column<string>(
        `UPDATE proposalRows
          SET status = @status, staged = 0, (changed, author) = (SELECT time, annotator FROM step WHERE n = @step)
          WHERE id IN (SELECT id FROM edit WHERE step = @step AND place >= @first) RETURNING id`,
        given,
      ),
    );
    if (changed.size) this.#records.announce('proposal', false);
    for (const id of ids) if (!changed.has(id) && store.get('proposal', id)) this.update('proposal', id, { status });
  }

  /** Records these values as the annotator's own, even where the record already has them; makes it if need be. */
  affirm<T extends Table>(table: T, id: string, values: Partial<Fields<T>>): void {
    if (!this.store.get(table, id)) this.create(table, id, values);
    this.#write(table, id, 'update', differing(values, {}));
  }

  /** Records values that were chosen without seeing the record, so that a disagreement becomes a conflict. */
  contest<T extends Table>(table: T, id: string, values: Partial<Fields<T>>, seen: string[]): void {
    this.#write(table, id, 'update', values, seen);
  }

  remove(table: Table, id: string): void {
    this.#write(table, id, 'delete', {});
  }

  #write(table: Table, id: string, action: Edit['action'], values: Values, seen?: string[]): void {
    const edits = editsOf(this.store, table, id);
    const own = edits.find((edit) => edit.step === this.#step.n);
    if (own) {
      const combined = action === 'update' ? own.action : action;
      const vals = JSON.stringify(action === 'delete' ? {} : { ...own.values, ...values });
      this.store.run(
        'UPDATE edit SET action = ?, vals = ?, key = ? WHERE n = ?',
        combined,
        vals,
        this.#step.uid,
        own.n,
      );
    } else
      this.store.run(
        'INSERT INTO edit (step, tbl, id, place, key, action, vals, sees) VALUES (?, ?, ?, ?, ?, ?, ?, ?)',
        ...[
          this.#step.n,
          table,
          id,
          this.#place++,
          this.#step.uid,
          action,
          JSON.stringify(values),
          (seen ?? frontier(edits)).join(' '),
        ],
      );
    this.#records.refresh(table, id);
  }
}
