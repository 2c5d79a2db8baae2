import fs from 'node:fs';
import path from 'node:path';
import { LRUCache } from 'lru-cache';
import type { Changes } from '#core/contract/events.ts';
import { codeOf, FileError, messageOf, UserError } from '#core/errors.ts';
import { TABLES, type Table } from '#core/lexicon/records.ts';
import { Backups, UNMERGED } from './backups.ts';
import { writeAtomically } from './files.ts';
import { acquireLock } from './lock.ts';
import { dropMirror, findMirror, isAhead, mirrorFile, openMirror } from './mirror.ts';
import { ProjectFile } from './project-file.ts';
import { areRelated } from './related.ts';
import { purgeStaged } from './staging.ts';
import type { Committed } from './steps.ts';
import type { Store } from './store.ts';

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

/** Differs whenever a file has been written or replaced. */
export function stampOf(file: string): string {
  const { ino, size, ctimeNs } = fs.statSync(file, { bigint: true, throwIfNoEntry: false }) ?? {};
  return `${ino} ${size} ${ctimeNs}`;
}

/** An open project. */
export class Project {
  readonly file: string;
  readonly store: Store;
  readonly backups: Backups;
  /** Why the project cannot be changed, or null if it can. */
  readOnly: string | null = null;
  onChange: (changes: Changes<Table | 'project'>) => void = () => undefined;
  readonly #disk: ProjectFile;
  readonly #release: (() => void) | undefined;
  readonly #versions = new Map<Table, number>();
  readonly #remembered = new LRUCache<string, { version: string; value: unknown }>({ max: 40 });
  #queue: Promise<unknown> = Promise.resolve();

  /** A project that stays open for long is `mirrored`, so that nothing is lost if its file is replaced. */
  constructor(file: string, access: Access | StandIn, home: string, mirrored = false) {
    this.file = path.resolve(file);
    this.#disk = new ProjectFile(typeof access === 'string' ? file : access.copy);
    this.#disk.onSwitch = () => this.onChange({ tables: ['project'], resized: [] });
    this.store = this.#disk.store;
    try {
      this.backups = new Backups(home, file, this.store.uid);
      try {
        if (typeof access !== 'string') this.readOnly = messageOf(access.reason);
        else if (access === 'read') this.readOnly = 'The project is open for reading.';
        else this.#release = lockForWriting(file);
      } catch (error) {
        if (access === 'write') throw error;
        this.readOnly = messageOf(error);
      }
      if (this.readOnly) this.store.db.pragma('query_only = ON');
      else this.#prepareToWrite(home, mirrored);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  #prepareToWrite(home: string, mirrored: boolean): void {
    const { store, backups } = this;
    const mirror = mirrorFile(home, this.file);
    store.db.pragma('journal_mode = DELETE');
    if (store.value('SELECT staging >= 0 FROM project')) this.#disk.commit(() => purgeStaged(store));
    try {
      backups.seenAt(this.file);
      const former = findMirror(mirror);
      if (former) {
        const [uid, ahead] = [former.uid, isAhead(former, store)];
        const related = uid === store.uid || areRelated(store, former);
        former.db.close();
        if (related) backups.inherit(uid);
        if (ahead && related) backups.adopt(mirror, UNMERGED);
        else if (ahead) new Backups(home, this.file, uid).adopt(mirror, 'replaced');
        else if (!mirrored) dropMirror(mirror);
      }
      if (mirrored) this.#disk.keepMirror(openMirror(mirror, store));
    } catch (error) {
      // A full or unwritable folder for backups must not keep anyone from their project.
      if (!codeOf(error)) throw error;
    }
  }

  /** Whether another file has taken this one's place. Until `putBack`, changes are saved on this computer only. */
  get isReplaced(): boolean {
    return this.#disk.isReplaced;
  }

  /** Looks at whether anything else has written to the file. */
  watch(): void {
    if (!this.readOnly) return this.#disk.check();
    if (!this.#disk.follow()) return;
    this.store.db.pragma('query_only = ON');
    this.#announce({ tables: TABLES, resized: TABLES });
  }

  #announce(changes: Changes): void {
    for (const table of changes.tables) this.#versions.set(table, (this.#versions.get(table) ?? 0) + 1);
    if (changes.tables.length) this.onChange(changes);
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
      const { value, changes } = this.#disk.commit(() => work(this.store));
      this.#announce(changes);
      return value;
    });
  }

  /** Runs a write that changes no record, such as staging a batch. */
  quietly<T>(work: (store: Store) => T): Promise<T> {
    return this.write((store) => ({ value: work(store), changes: { tables: [], resized: [] } }));
  }

  async #copy(target: string): Promise<void> {
    // Another process's commit must wait for the copy.
    const { db } = this.store;
    if (this.readOnly) db.exec('BEGIN; SELECT uid FROM project');
    try {
      await fs.promises.copyFile(this.#disk.safest, target, fs.constants.COPYFILE_FICLONE);
      await fs.promises.chmod(target, 0o644);
    } finally {
      if (db.inTransaction) db.exec('COMMIT');
    }
    if (!this.readOnly) this.#disk.check();
  }

  /** Copies the project as it is between two commits. */
  copyTo(target: string): Promise<void> {
    return this.#exclusively(() => this.#copy(target));
  }

  /** Writes a project that was replaced back to its file, unless that has changed again since `stampOf` gave `stamp`. */
  putBack(stamp: string): Promise<void> {
    const changedAgain = new FileError(
      this.file,
      null,
      'this file has just been replaced again. Nothing is lost: try once more.',
    );
    return this.#exclusively(async () => {
      await writeAtomically(fs.existsSync(this.file) ? fs.realpathSync(this.file) : this.file, async (draft) => {
        // It is flushed here, so that hardly any time passes between the check and the renaming.
        await fs.promises.writeFile(draft, fs.createReadStream(this.#disk.safest), { flush: true });
        if (stampOf(this.file) !== stamp) throw changedAgain;
        // A journal that belongs to the other file would be played into this one.
        fs.rmSync(`${this.file}-journal`, { force: true });
      });
      if (!this.#disk.resume()) throw changedAgain;
    });
  }

  /** A value worked out from some tables, kept until one of them changes. */
  remember<T>(name: string, tables: readonly Table[], compute: () => T): T {
    const version = tables.map((table) => this.#versions.get(table)).join();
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
    this.#disk.close();
    this.#release?.();
  }
}
