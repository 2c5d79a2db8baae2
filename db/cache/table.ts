import Database from 'better-sqlite3';
import fs from 'node:fs';
import path from 'node:path';
import { codeOf } from '#core/errors.ts';
import type { Cache } from '../cache.ts';
import { cbor } from './cbor.ts';

/** Many small values in one entry of the cache, asked for and written in bulk. It is evicted as a whole. */
export class CacheTable<T> {
  readonly #cache: Cache;
  readonly #kind: string;
  readonly #key: string;

  constructor(cache: Cache, kind: string, key: string) {
    [this.#cache, this.#kind, this.#key] = [cache, kind, key];
  }

  #use(work: (db: Database.Database) => void): void {
    const folder = this.#cache.folder(this.#kind, this.#key, () => undefined);
    const db = new Database(path.join(folder, 'table.sqlite'), { timeout: 60_000 });
    try {
      db.exec('PRAGMA page_size = 16384; PRAGMA auto_vacuum = FULL; PRAGMA synchronous = NORMAL');
      db.exec('CREATE TABLE IF NOT EXISTS entry (key TEXT PRIMARY KEY, value BLOB NOT NULL)');
      db.transaction(work).immediate(db);
    } catch (error) {
      if (!/^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error))) throw error;
      db.close();
      fs.rmSync(folder, { recursive: true, force: true });
    } finally {
      db.close();
    }
  }

  /** The values that the table has for these keys. */
  read(keys: readonly string[]): Map<string, T> {
    const found = new Map<string, T>();
    if (keys.length && this.#cache.hasFolder(this.#kind, this.#key))
      this.#use((db) => {
        const sql = 'SELECT key, value FROM entry WHERE key IN (SELECT value FROM json_each(?))';
        for (const row of db.prepare<[string], { key: string; value: Buffer }>(sql).iterate(JSON.stringify(keys)))
          found.set(row.key, cbor.decode(row.value) as T);
      });
    return found;
  }

  write(entries: Iterable<readonly [string, T]>): void {
    this.#use((db) => {
      const insert = db.prepare('INSERT OR REPLACE INTO entry VALUES (?, ?)');
      for (const [key, value] of entries) insert.run(key, cbor.encode(value));
    });
    this.#cache.noteGrowth();
  }
}
