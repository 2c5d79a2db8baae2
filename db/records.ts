import { memoise, obtain, sameData } from '#core/collections.ts';
import type { Changes } from '#core/contract/events.ts';
import { foldEdits, type Values } from '#core/lexicon/log.ts';
import { DEFAULTS, type Table } from '#core/lexicon/records.ts';
import { editsOf, IMPORT_KEY_LENGTH, keptInRows, storedRow, type BareEdit } from './edits.ts';
import { fieldNames, hasId, idOfRow, isOfKind, LAYOUTS } from './layout.ts';
import { cellsOf, isDefault, storedColumns } from './rows.ts';
import { profileOf, SearchTexts } from './search-text.ts';
import type { Store } from './store.ts';

export interface Step {
  n: number;
  uid: string;
  kind: string;
}

const WRITES = memoise((table: Table) => {
  const { rows, searched } = LAYOUTS[table];
  const { identity, all } = storedColumns(table);
  const names = [...all, ...(searched ? ['search'] : []), 'edited', 'was'];
  const insert = `INSERT INTO ${rows} (${names.join()}, imported, key) VALUES (${names.map(() => '?').join()}, ?, ?)`;
  const updates = names.filter((name) => !identity.includes(name)).map((name) => `${name} = excluded.${name}`);
  const one = `WHERE ${isOfKind(table)} AND ${hasId(table, '@id')}`;
  return {
    insert: `${insert} ON CONFLICT DO NOTHING`,
    upsert: `${insert} ON CONFLICT DO UPDATE SET ${updates.join()}`,
    hide: `UPDATE ${rows} SET edited = 0 ${one}`,
    release: `UPDATE ${rows} SET imported = NULL, key = NULL, was = NULL, edited = coalesce(edited, 0) ${one}`,
  };
});

const IMPORT_KEY = new RegExp(`^[0-9a-f]{${IMPORT_KEY_LENGTH}}$`);

/** Writes edits, and keeps the rows equal to what the log adds up to, for the length of one transaction. */
export class Records {
  readonly #store: Store;
  readonly #search: SearchTexts;
  readonly #changed = new Set<Table>();
  readonly #resized = new Set<Table>();
  readonly #shared = new Map<string, number>();

  constructor(store: Store) {
    this.#store = store;
    this.#search = new SearchTexts(store);
  }

  get changes(): Changes {
    return { tables: [...this.#changed], resized: [...this.#resized] };
  }

  announce(table: Table, resized: boolean): void {
    this.#changed.add(table);
    if (resized) this.#resized.add(table);
  }

  /** The number under which rows share a text. */
  readonly share = (text: string): number =>
    obtain(
      this.#shared,
      text,
      () =>
        this.#store.value<number>('SELECT n FROM shared WHERE text = ?', text) ??
        Number(this.#store.run('INSERT INTO shared (text) VALUES (?)', text).lastInsertRowid),
    );

  #cells(table: Table, id: string, values: Values): unknown[] {
    const cells = cellsOf(table, id, values, this.share);
    if (LAYOUTS[table].searched) cells.push(this.#search.of(table, values));
    return cells;
  }

  /** Adds an edit to the log. Returns whether its record is up to date; if not, it must be refreshed. */
  add(step: Step, edit: BareEdit): boolean {
    const { table, id, key, action, values, sees } = edit;
    const fitsInRow =
      action === 'create' &&
      !sees.length &&
      keptInRows(step.kind).includes(table) &&
      (key === step.uid || IMPORT_KEY.test(key)) &&
      Object.keys(values).every((field) => !isDefault(table, field, values[field]));
    const isImport = fitsInRow && step.kind === 'import';
    // A row is made at once in any case, so that records keep the order in which they were entered.
    const first = fitsInRow ? [step.n, key === step.uid ? null : parseInt(key, 16)] : [null, null];
    const cells = [...this.#cells(table, id, fitsInRow ? values : {}), isImport ? null : 0, null, ...first];
    if (this.#store.run(WRITES(table).insert, cells).changes && fitsInRow) {
      if (isImport) this.announce(table, true);
      return isImport;
    }
    this.#log(step, edit);
    return false;
  }

  #log(step: Pick<Step, 'n' | 'uid'>, { table, id, key, action, values, sees }: BareEdit): void {
    const sql = 'INSERT INTO edit (step, tbl, id, key, action, vals, sees) VALUES (?, ?, ?, ?, ?, ?, ?)';
    this.#store.run(
      sql,
      step.n,
      table,
      id,
      key === step.uid ? null : key,
      action,
      JSON.stringify(values),
      sees.join(' '),
    );
  }

  /** Moves the edit that a row keeps into the table of edits, where it can be rewritten. Refresh the record next. */
  moveToLog(table: Table, id: string): void {
    const first = storedRow(this.#store, table, id)?.first;
    if (!first) return;
    const { step, key = '', values } = first;
    this.#log({ n: step, uid: '' }, { table, id, key, action: 'create', values, sees: [] });
    this.#store.run(WRITES(table).release, { id });
  }

  /** Empties the row of a record that is gone, which otherwise keeps its last values. */
  blank(table: Table, id: string): void {
    this.moveToLog(table, id);
    this.#store.run(WRITES(table).upsert, [...this.#cells(table, id, {}), 0, null, null, null]);
  }

  /** Works out one record from its edits. */
  refresh(table: Table, id: string): void {
    const store = this.#store;
    const row = storedRow(store, table, id);
    const edits = editsOf(store, table, id, row);
    const { exists, values, conflicts } = foldEdits(table, edits);
    const existed = row?.edited === null ? store.has(table, id) : Boolean(row?.edited);
    const profile = table === 'language' && profileOf(store, id);
    if (exists) {
      const latest = edits.filter((edit) => edit.live).reduce((a, b) => (b.time >= a.time ? b : a));
      const was = row?.first ? changedSince(table, row.first.values, values) : null;
      store.run(WRITES(table).upsert, [...this.#cells(table, id, values), latest.step, was, null, null]);
    } else store.run(WRITES(table).hide, { id });
    this.announce(table, exists !== existed);

    store.run('DELETE FROM conflict WHERE tbl = ? AND id = ?', table, id);
    for (const field of Object.keys(conflicts)) store.run('INSERT INTO conflict VALUES (?, ?, ?)', table, id, field);
    if (profile && !sameData(profile, profileOf(store, id))) {
      this.#search.renew(id);
      this.announce('word', true);
    }
  }

  /** Works out records, languages first, since a word's search text depends on its language. */
  refreshAll(records: readonly (readonly [Table, string])[]): void {
    const done = new Set<string>();
    const isLanguage = ([table]: readonly [Table, string]) => Number(table === 'language');
    for (const [table, id] of records.toSorted((a, b) => isLanguage(b) - isLanguage(a)))
      if (done.size < done.add(table + id).size) this.refresh(table, id);
  }

  /** Works out every record that the logged edits meeting an SQL condition belong to. */
  refreshWhere(condition: string, ...parameters: unknown[]): void {
    this.refreshAll(
      this.#store.cells(`SELECT tbl, id FROM edit WHERE ${condition}`, ...parameters) as [Table, string][],
    );
  }

  /** Follows a step's being undone or redone. Rows that are just as it imported them come and go with it unwritten. */
  refreshStep(step: number): void {
    const store = this.#store;
    const kind = store.value<string>('SELECT kind FROM step WHERE n = ?', step) ?? '';
    for (const table of keptInRows(kind)) {
      const sql = `SELECT ${idOfRow(table)} FROM ${LAYOUTS[table].rows} WHERE ${isOfKind(table)} AND edited NOTNULL AND imported = ?`;
      for (const id of store.column<string>(sql, step)) this.refresh(table, id);
      if (kind === 'import') this.announce(table, true);
    }
    this.refreshWhere('step = ?', step);
    for (const brought of store.column<number>('SELECT n FROM step WHERE via = ?', step)) this.refreshStep(brought);
  }
}

/** The first values of the fields that now have others, as JSON. */
function changedSince(table: Table, first: Values, now: Values): string | null {
  const defaults: Values = DEFAULTS[table];
  const [before, after] = [first, now].map((values) => ({ ...defaults, ...values })) as [Values, Values];
  const changed = fieldNames(table).filter((field) => !sameData(before[field], after[field]));
  return changed.length ? JSON.stringify(Object.fromEntries(changed.map((field) => [field, before[field]]))) : null;
}
