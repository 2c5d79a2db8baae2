import { sameData } from '#core/collections.ts';
import type { Changes } from '#core/contract/events.ts';
import { foldEdits, type Edit, type Values } from '#core/lexicon/log.ts';
import { DEFAULTS, TABLES, type Fields, type Table } from '#core/lexicon/records.ts';
import { Orthography, type Profile } from '#core/phonology/orthography.ts';
import { fold } from '#core/text/normalise.ts';
import { COLUMNS, type Store } from './store.ts';

export interface LoggedEdit extends Edit {
  n: number;
  step: number;
  place: number;
  label: string;
  kind: string;
}

export type StoredEdit = Omit<LoggedEdit, 'values' | 'sees' | 'live'> & { vals: string; sees: string; live: number };

export const decodeEdit = ({ vals, sees, live, ...rest }: StoredEdit): LoggedEdit => ({
  ...rest,
  values: JSON.parse(vals) as Values,
  sees: sees ? sees.split(' ') : [],
  live: live === 1,
});

export const EDIT_COLUMNS = 'n, step, place, key, action, vals, sees, live, time, annotator, label, kind';

export const editsOf = (store: Store, table: Table, id: string): LoggedEdit[] =>
  store.query<StoredEdit>(`SELECT ${EDIT_COLUMNS} FROM log WHERE tbl = ? AND id = ?`, table, id).map(decodeEdit);

interface Stamp {
  staged: number;
  place: number;
  changed: number;
  author: string;
}

const SEARCHED: Table[] = ['word', 'concept', 'cognateSet'];

const UPSERTS = Object.fromEntries(
  Object.entries(COLUMNS).map(([table, columns]) => {
    const names = ['staged', 'place', 'changed', 'author', ...columns.map(({ name }) => name)];
    if (SEARCHED.includes(table as Table)) names.push('search');
    const updates = names.map((name) => `${name} = excluded.${name}`);
    const marks = names.map(() => '?').join();
    return [
      table,
      `INSERT INTO ${table}Rows (id, ${names.join()}) VALUES (?, ${marks}) ON CONFLICT (id) DO UPDATE SET ${updates.join()}`,
    ];
  }),
) as Record<Table, string>;

const AS_IMPORTED = `CASE tbl ${TABLES.map(
  (table) => `WHEN '${table}' THEN EXISTS (SELECT 1 FROM ${table}Rows WHERE id = edit.id AND staged = @step)`,
).join(' ')} END`;

/** Keeps the record tables equal to what the log adds up to, for the length of one transaction. */
export class Records {
  readonly #store: Store;
  readonly #changed = new Set<Table>();
  readonly #resized = new Set<Table>();
  readonly #orthographies = new Map<string, Orthography>();

  constructor(store: Store) {
    this.#store = store;
  }

  get changes(): Changes {
    return { tables: [...this.#changed], resized: [...this.#resized] };
  }

  announce(table: Table, resized: boolean): void {
    this.#changed.add(table);
    if (resized) this.#resized.add(table);
  }

  /** Writes a record as it is given. */
  put(table: Table, id: string, values: Values, stamp: Stamp): void {
    const cells = [id, stamp.staged, stamp.place, stamp.changed, stamp.author];
    const encoded: unknown[] = [...cells, ...COLUMNS[table].map(({ name, encode }) => encode(values[name]))];
    if (SEARCHED.includes(table)) encoded.push(this.#searchText(table, values));
    this.#store.statement(UPSERTS[table]).run(encoded);
  }

  /** Works out one record from its edits. */
  refresh(table: Table, id: string, edits = editsOf(this.#store, table, id)): void {
    const store = this.#store;
    const { exists, values, conflicts } = foldEdits(table, edits);
    const existed = store.value(`SELECT 1 FROM ${table} WHERE id = ?`, id) === 1;
    const profile = table === 'language' && this.#profile(id);
    if (exists) {
      const latest = edits.filter((edit) => edit.live).reduce((a, b) => (b.time >= a.time ? b : a));
      const place = edits.reduce((least, edit) => Math.min(least, edit.place), Infinity);
      this.put(table, id, values, { staged: 0, place, changed: latest.time, author: latest.annotator });
    } else store.run(`DELETE FROM ${table}Rows WHERE id = ?`, id);
    this.announce(table, exists !== existed);

    store.run('DELETE FROM conflict WHERE tbl = ? AND id = ?', table, id);
    for (const field of Object.keys(conflicts)) store.run('INSERT INTO conflict VALUES (?, ?, ?)', table, id, field);
    if (profile && !sameData(profile, this.#profile(id))) this.#reindex(id);
  }

  /** Works out every record that the edits meeting an SQL condition belong to. */
  refreshWhere(condition: string, ...parameters: unknown[]): void {
    // Languages come first: a word's search text depends on its language.
    const sql = `SELECT DISTINCT tbl, id FROM edit WHERE ${condition} ORDER BY tbl <> 'language'`;
    for (const { tbl, id } of this.#store.query<{ tbl: Table; id: string }>(sql, ...parameters)) this.refresh(tbl, id);
  }

  /** Follows a step's being undone or redone. Rows that are just as it imported them come and go with it unwritten. */
  refreshStep(step: number): void {
    this.refreshWhere(`step = @step AND NOT ${AS_IMPORTED}`, { step });
    if (this.#store.value('SELECT kind FROM step WHERE n = ?', step) === 'import')
      for (const table of TABLES) this.announce(table, true);
  }

  #profile(language: string): Profile {
    const sql = 'SELECT tag, orthography, affixes, distinctive FROM languageRows WHERE id = ?';
    const [row] = this.#store.query<Record<keyof Profile, string>>(sql, language);
    return {
      tag: row?.tag ?? '',
      orthography: JSON.parse(row?.orthography ?? '[]') as Profile['orthography'],
      affixes: JSON.parse(row?.affixes ?? '[]') as string[],
      distinctive: Boolean(row?.distinctive),
    };
  }

  #searchText(table: Table, values: Values): string {
    if (table === 'word') {
      const word = { ...DEFAULTS.word, ...values } as Fields<'word'>;
      let orthography = this.#orthographies.get(word.language);
      if (!orthography)
        this.#orthographies.set(word.language, (orthography = new Orthography(this.#profile(word.language))));
      return orthography.searchText(word);
    }
    const { name, etymon, gloss, note, tags } = values as Partial<Fields<'cognateSet'>>;
    return [name, etymon?.replaceAll(':', ''), gloss, note, ...(tags ?? [])]
      .flatMap((text) => (text ? fold(text) : []))
      .join('\n');
  }

  #reindex(language: string): void {
    this.#orthographies.delete(language);
    for (const word of this.#store.where('word', 'language', [language]))
      this.#store.run('UPDATE wordRows SET search = ? WHERE id = ?', this.#searchText('word', word), word.id);
    this.announce('word', true);
  }
}
