import { obtain, sameData } from '#core/collections.ts';
import type { Values } from '#core/lexicon/log.ts';
import { DEFAULTS, type Fields, type Row, type Table } from '#core/lexicon/records.ts';
import type { Store } from '../store.ts';

/** Fields that say where a record came from; a file never corrects them. */
const PROVENANCE = ['origin', 'sourceId', 'original', 'basis', 'bases', 'slot'];

/** What an import must know of a project: its records, and what people have done to them by hand. */
export class Existing {
  readonly store: Store;
  readonly #byHand = new Map<string, Set<string>>();

  constructor(store: Store) {
    this.store = store;
    const sql =
      "SELECT tbl, id, vals FROM log WHERE step IN (SELECT n FROM step WHERE kind NOT IN ('import', 'aside')) AND live";
    for (const { tbl, id, vals } of store.query<{ tbl: Table; id: string; vals: string }>(sql)) {
      const fields = obtain(this.#byHand, `${tbl} ${id}`, () => new Set<string>());
      for (const field of Object.keys(JSON.parse(vals) as Values)) fields.add(field);
    }
  }

  /** Whether a person has made, changed or deleted this record. */
  touched(table: Table, id: string): boolean {
    return this.#byHand.size > 0 && this.#byHand.has(`${table} ${id}`);
  }

  /** The IDs of the records of a table that people have touched. */
  touchedIds(table: Table): string[] {
    return [...this.#byHand.keys()]
      .filter((key) => key.startsWith(`${table} `))
      .map((key) => key.slice(table.length + 1));
  }

  /** Sorts what a file says of a record into values that fill blanks and values that differ. Edited fields are left alone. */
  compare<T extends Table>(table: T, row: Row<T>, values: Partial<Fields<T>>): { blanks: Values; differing: Values } {
    const blanks: Values = {};
    const differing: Values = {};
    const edited = this.#byHand.get(`${table} ${row.id}`);
    const current: Values = row;
    const defaults: Values = DEFAULTS[table];
    for (const [field, value] of Object.entries(values as Values)) {
      if (value === undefined || PROVENANCE.includes(field) || edited?.has(field)) continue;
      if (sameData(value, current[field]) || sameData(value, defaults[field])) continue;
      if (field === 'extra') {
        const [mine, theirs] = [current[field], value] as [Values, Values];
        if (Object.keys(theirs).some((key) => !(key in mine))) blanks[field] = { ...theirs, ...mine };
        if (Object.keys(theirs).some((key) => key in mine && mine[key] !== theirs[key]))
          differing[field] = { ...mine, ...theirs };
      } else (sameData(current[field], defaults[field]) ? blanks : differing)[field] = value;
    }
    return { blanks, differing };
  }
}
