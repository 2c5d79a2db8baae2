import { obtain } from '#core/collections.ts';
import type { Values } from '#core/lexicon/log.ts';
import { DEFAULTS, type Row, type Table } from '#core/lexicon/records.ts';
import { editsOf } from '../edits.ts';
import type { Store } from '../store.ts';

/** What an import must know of a project beyond its records: what people have done to them by hand, and what files said. */
export class Existing {
  readonly store: Store;
  readonly #byHand = new Map<Table, Map<string, Set<string>>>();

  constructor(store: Store) {
    this.store = store;
    const sql =
      "SELECT tbl, id, vals FROM log WHERE step IN (SELECT n FROM step WHERE kind NOT IN ('import', 'aside')) AND live";
    for (const { tbl, id, vals } of store.query<{ tbl: Table; id: string; vals: string }>(sql)) {
      const records = obtain(this.#byHand, tbl, () => new Map<string, Set<string>>());
      const fields = obtain(records, id, () => new Set<string>());
      for (const field of Object.keys(JSON.parse(vals) as Values)) fields.add(field);
    }
  }

  /** Whether a person has made, changed or deleted this record. */
  touched(table: Table, id: string): boolean {
    return this.#byHand.get(table)?.has(id) ?? false;
  }

  /** Whether a person has given this field its value. */
  edited(table: Table, id: string, field: string): boolean {
    return this.#byHand.get(table)?.get(id)?.has(field) ?? false;
  }

  /** The IDs of the records of a table that people have touched. */
  touchedIds(table: Table): string[] {
    return [...(this.#byHand.get(table)?.keys() ?? [])];
  }

  /** Whether any edit, even one that a later import has taken back, made a record with this ID. */
  hasHad(table: Table, id: string): boolean {
    return editsOf(this.store, table, id).some(({ live }) => live);
  }

  /** A record as the files that were imported left it, or undefined if none made it or one removed it. */
  asImported<T extends Table>(table: T, id: string): Row<T> | undefined {
    const edits = editsOf(this.store, table, id).filter(({ live, kind }) => live && kind === 'import');
    if (!edits.length || edits.at(-1)!.action === 'delete') return undefined;
    return Object.assign({ id }, DEFAULTS[table], ...edits.map(({ values }) => values)) as Row<T>;
  }

  /** Each state that a record has been in, the latest last. */
  versionsOf<T extends Table>(table: T, id: string): Row<T>[] {
    let row = { ...DEFAULTS[table], id } as Row<T>;
    return editsOf(this.store, table, id).flatMap(({ live, values }) => (live ? (row = { ...row, ...values }) : []));
  }
}
