import { obtain } from '#core/collections.ts';
import { frontier, type Values } from '#core/lexicon/log.ts';
import type { Table } from '#core/lexicon/records.ts';
import type { Version } from '#core/team/texts.ts';
import { editsOf } from '../edits.ts';
import { randomId } from '../ids.ts';
import type { Records } from '../records.ts';
import { insertStep, type StepRow } from '../steps.ts';
import type { Store } from '../store.ts';
import { Writer } from '../writer.ts';

/** Writes what a merge must say again, under the names of those who first said it. Undoing the merge takes it away. */
export class Restater {
  readonly store: Store;
  readonly #records: Records;
  readonly #merge: StepRow;
  readonly #writers = new Map<string, Writer>();

  constructor(store: Store, records: Records, merge: StepRow) {
    [this.store, this.#records, this.#merge] = [store, records, merge];
  }

  /** Without a name, it writes as whoever merges. Rival versions by one person need a step each, told apart by `turn`. */
  as(name = '', turn = 0): Writer {
    const { store } = this;
    const { n: via, label } = this.#merge;
    const annotator = name || this.#merge.annotator;
    return obtain(this.#writers, `${turn} ${annotator}`, () => {
      // It must not seem newer than what the annotator has done since in another copy.
      const sql = "SELECT max(time) FROM knownStep WHERE annotator = ? AND kind <> 'merge'";
      const time = store.value<number | null>(sql, annotator) ?? Date.now();
      const step = { uid: randomId(), kind: 'restate', label, annotator, time, toggles: 0, via, omits: '' } as const;
      return new Writer(store, this.#records, insertStep(store, step));
    });
  }

  /** Gives a record these values, making it if need be. A field with several versions becomes a conflict. */
  write(table: Table, id: string, fields: Record<string, Version[]>): void {
    const seen = frontier(table, editsOf(this.store, table, id));
    const action = this.store.has(table, id) ? 'update' : 'create';
    const edits = new Map<Writer, Values>();
    for (const [field, versions] of Object.entries(fields))
      versions.forEach(
        ({ value, annotator }, turn) => (obtain(edits, this.as(annotator, turn), (): Values => ({}))[field] = value),
      );
    if (!edits.size && action === 'create') edits.set(this.as(), {});
    for (const [writer, values] of edits) writer.contest(table, id, values, seen, action);
  }
}
