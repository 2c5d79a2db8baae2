import fs from 'node:fs';
import path from 'node:path';
import { LRUCache } from 'lru-cache';
import type { Changes } from '#core/contract/events.ts';
import { codeOf, FileError, messageOf, UserError } from '#core/errors.ts';
import type { Table } from '#core/lexicon/records.ts';
import { Backups } from './backups.ts';
import { openDatabase } from './connection.ts';
import { acquireLock } from './lock.ts';
import { purgeStaged } from './staging.ts';
import type { Committed } from './steps.ts';
import { Store } from './store.ts';

/** 'write' fails where the project cannot be changed; 'either' then opens it for reading. */
export type Access = 'read' | 'write' | 'either';

/** An upgraded copy to read in place of an older file, and why the file itself cannot be changed. */
export interface StandIn {
  copy: string;
  reason: unknown;
}

export function lockForWriting(file: string): () => void {
  const readOnly = new FileError(file, null, 'this project is read-only. Save a copy elsewhere to change it.');
  try {
    fs.accessSync(file, fs.constants.W_OK);
    // An administrator may write to a file marked read-only, but did not mean to.
    if (!(fs.statSync(file).mode & 0o222)) throw readOnly;
    return acquireLock(file);
  } catch (error) {
    throw ['EACCES', 'EPERM', 'EROFS'].includes(codeOf(error)) ? readOnly : error;
  }
}

/** An open project file. */
export class Project {
  readonly file: string;
  readonly store: Store;
  readonly backups: Backups;
  /** Why the project cannot be changed, or null if it can. */
  readOnly: string | null = null;
  onChange: (changes: Changes) => void = () => undefined;
  readonly #release: (() => void) | undefined;
  readonly #versions = new Map<Table, number>();
  readonly #remembered = new LRUCache<string, { version: string; value: unknown }>({ max: 40 });
  #queue: Promise<unknown> = Promise.resolve();

  constructor(file: string, access: Access | StandIn, home: string) {
    this.file = path.resolve(file);
    this.backups = new Backups(home, file);
    this.store = new Store(openDatabase(typeof access === 'string' ? file : access.copy));
    const { db } = this.store;
    try {
      if (typeof access !== 'string') this.readOnly = messageOf(access.reason);
      else if (access === 'read') this.readOnly = 'The project is open for reading.';
      else this.#release = lockForWriting(file);
    } catch (error) {
      this.readOnly = messageOf(error);
      if (access === 'write') {
        db.close();
        throw error;
      }
    }
    try {
      if (this.readOnly) db.pragma('query_only = ON');
      else {
        db.pragma('journal_mode = DELETE');
        purgeStaged(this.store);
      }
    } catch (error) {
      this.close();
      throw error;
    }
  }

  #exclusively<T>(work: () => T | Promise<T>): Promise<T> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  /** Runs a write in its turn. When the promise resolves, the change is on disk and has been announced. */
  write<T>(work: (store: Store) => Committed<T>): Promise<T> {
    return this.#exclusively(() => {
      if (this.readOnly) throw new UserError(this.readOnly);
      const { value, changes } = work(this.store);
      for (const table of changes.tables) this.#versions.set(table, (this.#versions.get(table) ?? 0) + 1);
      if (changes.tables.length) this.onChange(changes);
      return value;
    });
  }

  /** Runs a write that changes no record, such as staging a batch or saving a run. */
  quietly<T>(work: (store: Store) => T): Promise<T> {
    return this.write((store) => ({ value: work(store), changes: { tables: [], resized: [] } }));
  }

  /** Copies the file between two commits, ours or another process's. */
  copyTo(target: string): Promise<void> {
    return this.#exclusively(async () => {
      this.store.db.exec('BEGIN; SELECT uid FROM project');
      try {
        await fs.promises.copyFile(this.store.db.name, target, fs.constants.COPYFILE_FICLONE);
        await fs.promises.chmod(target, 0o644);
      } finally {
        this.store.db.exec('COMMIT');
      }
    });
  }

  /** A value worked out from some tables, kept until one of them changes. */
  remember<T>(name: string, tables: readonly Table[], compute: () => T): T {
    const elsewhere = this.readOnly ? this.store.value<number>('PRAGMA data_version') : 0;
    const version = [elsewhere, ...tables.map((table) => this.#versions.get(table))].join();
    const known = this.#remembered.get(name);
    if (known?.version === version) return known.value as T;
    const value = compute();
    this.#remembered.set(name, { version, value });
    return value;
  }

  /** Resolves when every write asked for so far is done. */
  async idle(): Promise<void> {
    await this.#queue;
  }

  close(): void {
    this.store.db.close();
    this.#release?.();
  }
}
