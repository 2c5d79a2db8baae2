import { obtain } from '#core/collections.ts';
import { UserError } from '#core/errors.ts';
import type { Fields, Row, Table, Tables } from '#core/lexicon/records.ts';
import { fold } from '#core/text/normalise.ts';
import { openDatabase, type Connection, type Statement } from './connection.ts';
import { hasId, LAYOUTS, VIEWS } from './layout.ts';
import { recordReader } from './rows.ts';

type TextField<T extends Table> =
  'id' | ({ [K in keyof Fields<T>]: Fields<T>[K] extends string ? K : never }[keyof Fields<T>] & string);

const NOUNS: Partial<Record<Table, string>> = { cognateSet: 'set', member: 'membership' };

/** Reads a project's records. In SQL, each kind is a view of its name with a column a field. */
export class Store {
  db: Connection;
  /** How many statements have written. */
  writes = 0;
  /** While it is set, every statement that writes is added to it. */
  written: [sql: string, parameters: unknown[]][] | undefined;
  readonly #statements = new Map<string, Statement>();

  constructor(db: Connection) {
    this.db = db;
    db.function('fold', { deterministic: true }, (text) => fold(String(text)));
    db.exec(VIEWS);
  }

  /** Goes on in another store's file, and returns the connection that it had. */
  takeOver(other: Store): Connection {
    const former = this.db;
    this.db = other.db;
    this.#statements.clear();
    return former;
  }

  #statement(sql: string): Statement {
    return obtain(this.#statements, sql, () => this.db.prepare(sql));
  }

  query<R>(sql: string, ...parameters: unknown[]): R[] {
    return this.#statement(sql).all(...parameters) as R[];
  }

  /** Every row as a list of cells, which is quicker than an object. */
  cells(sql: string, ...parameters: unknown[]): unknown[][] {
    return this.#statement(sql)
      .raw()
      .all(...parameters) as unknown[][];
  }

  /** The same, a row at a time. */
  eachRow(sql: string, ...parameters: unknown[]): Iterable<unknown[]> {
    return this.#statement(sql)
      .raw()
      .iterate(...parameters) as Iterable<unknown[]>;
  }

  /** The first column of every row. */
  column<V>(sql: string, ...parameters: unknown[]): V[] {
    return this.#statement(sql)
      .pluck()
      .all(...parameters) as V[];
  }

  value<V>(sql: string, ...parameters: unknown[]): V | undefined {
    return this.column<V>(sql, ...parameters)[0];
  }

  /** The only way to write, so that `written` misses nothing. */
  run(sql: string, ...parameters: unknown[]): { changes: number; lastInsertRowid: number | bigint } {
    const result = this.#statement(sql).run(...parameters);
    this.writes++;
    this.written?.push([sql, parameters]);
    return result;
  }

  /** Records that meet an SQL condition, in the order they were entered. */
  select<T extends Table>(table: T, condition: string, ...parameters: unknown[]): Row<T>[] {
    const { columns, read } = recordReader(table);
    const sql = `SELECT ${columns} FROM ${table} WHERE ${condition} ORDER BY place`;
    return this.cells(sql, ...parameters).map(read) as Row<T>[];
  }

  all<T extends Table>(table: T): Row<T>[] {
    return this.select(table, 'true');
  }

  get<T extends Table>(table: T, id: string): Row<T> | undefined {
    return this.select(table, hasId(table, '@id'), { id })[0];
  }

  has(table: Table, id: string): boolean {
    return this.value(`SELECT 1 FROM ${table} WHERE ${hasId(table, '@id')}`, { id }) === 1;
  }

  require<T extends Table>(table: T, id: string): Row<T> {
    const row = this.get(table, id);
    if (!row) throw new UserError(`There is no such ${NOUNS[table] ?? table} in the project: ${id}.`);
    return row;
  }

  /** Records whose field has one of these values. */
  where<T extends Table>(table: T, field: TextField<T>, values: Iterable<string>): Row<T>[] {
    const listed = JSON.stringify([...values]);
    const [first] = (field === 'id' && LAYOUTS[table].idFields) || [];
    const indexed = first
      ? `${first} IN (SELECT substr(value, 1, instr(value, '.') - 1) FROM json_each(@listed)) AND`
      : '';
    return this.select(table, `${indexed} "${field}" IN (SELECT value FROM json_each(@listed))`, { listed });
  }

  count(table: Table): number {
    return this.value<number>(`SELECT count(*) FROM (SELECT n FROM ${table} LIMIT -1)`) ?? 0;
  }

  tables<T extends Table>(names: readonly T[]): Tables<T> {
    return this.db.transaction(() => Object.fromEntries(names.map((name) => [name, this.all(name)])) as Tables<T>)();
  }

  get uid(): string {
    return this.value<string>('SELECT uid FROM project') ?? '';
  }
}

/** Opens a copy of a project that nobody else uses, for reading. */
export function openSnapshot(file: string): Store {
  const store = new Store(openDatabase(file, false));
  store.db.pragma('query_only = ON');
  return store;
}
