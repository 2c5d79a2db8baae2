import { obtain } from '#core/collections.ts';
import { UserError } from '#core/errors.ts';
import type { Values } from '#core/lexicon/log.ts';
import { DEFAULTS, TABLES, type Fields, type Row, type Table, type Tables } from '#core/lexicon/records.ts';
import { fold } from '#core/text/normalise.ts';
import { openDatabase, type Connection, type Statement } from './connection.ts';

interface Column {
  name: string;
  encode: (value: unknown) => unknown;
  decode: (stored: unknown) => unknown;
}

function columnFor(name: string, standard: unknown): Column {
  if (typeof standard === 'boolean') return { name, encode: (value) => (value ? 1 : 0), decode: Boolean };
  if (typeof standard !== 'object') return { name, encode: (value) => value ?? standard, decode: (stored) => stored };
  const blank = JSON.stringify(standard);
  return {
    name,
    encode: (value) => (value === undefined ? blank : JSON.stringify(value)),
    decode: (stored): unknown => (stored === '[]' ? [] : stored === '{}' ? {} : JSON.parse(stored as string)),
  };
}

export const COLUMNS = Object.fromEntries(
  TABLES.map((table) => [table, Object.entries(DEFAULTS[table]).map(([name, value]) => columnFor(name, value))]),
) as Record<Table, Column[]>;

type TextField<T extends Table> =
  'id' | ({ [K in keyof Fields<T>]: Fields<T>[K] extends string ? K : never }[keyof Fields<T>] & string);

const NOUNS: Partial<Record<Table, string>> = { cognateSet: 'set', member: 'membership' };

/** Reads a project's records. */
export class Store {
  readonly db: Connection;
  readonly #statements = new Map<string, Statement>();

  constructor(db: Connection) {
    this.db = db;
    db.function('fold', { deterministic: true }, (text) => fold(String(text)));
  }

  statement(sql: string): Statement {
    return obtain(this.#statements, sql, () => this.db.prepare(sql));
  }

  query<R>(sql: string, ...parameters: unknown[]): R[] {
    return this.statement(sql).all(...parameters) as R[];
  }

  /** The first column of every row. */
  column<V>(sql: string, ...parameters: unknown[]): V[] {
    return this.statement(sql)
      .pluck()
      .all(...parameters) as V[];
  }

  value<V>(sql: string, ...parameters: unknown[]): V | undefined {
    return this.column<V>(sql, ...parameters)[0];
  }

  run(sql: string, ...parameters: unknown[]): { changes: number; lastInsertRowid: number | bigint } {
    return this.statement(sql).run(...parameters);
  }

  /** Records that meet an SQL condition, in the order they were entered. */
  select<T extends Table>(table: T, condition: string, ...parameters: unknown[]): Row<T>[] {
    const columns = COLUMNS[table];
    const sql = `SELECT id, ${columns.map(({ name }) => name).join()} FROM ${table} WHERE ${condition} ORDER BY place`;
    const stored = this.statement(sql)
      .raw()
      .all(...parameters) as unknown[][];
    return stored.map((cells) => {
      const row: Values = { id: cells[0] };
      for (let i = 0; i < columns.length; i++) row[columns[i]!.name] = columns[i]!.decode(cells[i + 1]);
      return row as Row<T>;
    });
  }

  all<T extends Table>(table: T): Row<T>[] {
    return this.select(table, 'true');
  }

  get<T extends Table>(table: T, id: string): Row<T> | undefined {
    return this.select(table, 'id = ?', id)[0];
  }

  require<T extends Table>(table: T, id: string): Row<T> {
    const row = this.get(table, id);
    if (!row) throw new UserError(`There is no such ${NOUNS[table] ?? table} in the project: ${id}.`);
    return row;
  }

  /** Records whose field has one of these values. */
  where<T extends Table>(table: T, field: TextField<T>, values: Iterable<string>): Row<T>[] {
    return this.select(table, `${field} IN (SELECT value FROM json_each(?))`, JSON.stringify([...values]));
  }

  count(table: Table): number {
    return this.value<number>(`SELECT count(*) FROM ${table}`) ?? 0;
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
  const db = openDatabase(file, false);
  db.pragma('query_only = ON');
  return new Store(db);
}
