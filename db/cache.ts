import fs from 'node:fs';
import path from 'node:path';
import { sum } from '#core/stats/basic.ts';
import { cbor } from './cache/cbor.ts';
import { entriesIn, modified, readLimit, writeLimit } from './cache/eviction.ts';
import { Scratch } from './cache/scratch.ts';
import { ImportedData, type ImportedKind } from './imported/store.ts';
import { upgradeHome } from './imported/upgrade.ts';

/** Raise it when tokenising or the layout of a text's index changes: most entries depend on the numbers of types. */
const VERSION = '2';
const HOLD = '.hold';
/** A job's inputs are written just before it starts. */
const HOLD_MARGIN = 2000;

/** Imported data must never be written where it could be evicted. */
type Derived<K extends string> = K extends ImportedKind ? never : K;

/**
 * Results that can be worked out again, kept outside the project under a key made from their inputs. The least recently
 * used ones are evicted when the cache is over its limit, but none that a running job has used.
 */
export class Cache {
  /** What cannot be worked out again. It lies in a folder of its own and is never evicted. */
  readonly imported: ImportedData;
  readonly #home: string;
  readonly #root: string;
  readonly #scratch: Scratch;

  constructor(home: string) {
    [this.#home, this.#root, this.#scratch] = [home, path.join(home, 'cache'), new Scratch(home)];
    this.imported = new ImportedData(home, this.#scratch);
    upgradeHome(this.#root, this.imported, this.#scratch);
  }

  #path(kind: string, key: string, extension = ''): string {
    return path.join(this.#root, VERSION, kind, path.basename(key) + extension);
  }

  /** Marks an entry as used now, and says whether it exists. */
  #touch(file: string): boolean {
    const used = modified(file);
    if (Date.now() - used > HOLD_MARGIN / 2) fs.utimesSync(file, new Date(), new Date());
    return used !== Infinity;
  }

  has<K extends string>(kind: Derived<K>, key: string): boolean {
    return this.#touch(this.#path(kind, key, '.cbor'));
  }

  /** An entry, or undefined if it is missing or unreadable. */
  read<T>(kind: string, key: string): T | undefined {
    const file = this.#path(kind, key, '.cbor');
    try {
      return this.#touch(file) ? (cbor.decode(fs.readFileSync(file)) as T) : undefined;
    } catch {
      return undefined;
    }
  }

  write<K extends string>(kind: Derived<K>, key: string, value: unknown): void {
    const draft = this.scratch();
    fs.writeFileSync(draft, cbor.encode(value));
    this.#scratch.publish(draft, this.#path(kind, key, '.cbor'));
    this.noteGrowth();
  }

  async obtain<T>(kind: string, key: string, compute: () => T | Promise<T>): Promise<T> {
    const known = this.read<T>(kind, key);
    if (known !== undefined) return known;
    const value = await compute();
    this.write(kind, key, value);
    return value;
  }

  hasFolder(kind: string, key: string): boolean {
    return this.#touch(this.#path(kind, key));
  }

  /** The path of an entry that is a folder. If it is missing, `fill` is given an empty one. */
  folder(kind: string, key: string, fill: (draft: string) => void): string {
    if (!this.hasFolder(kind, key)) {
      const draft = this.scratch();
      fs.mkdirSync(draft);
      fill(draft);
      this.adopt(draft, kind, key);
    }
    return this.#path(kind, key);
  }

  removeFolder(kind: string, key: string): void {
    this.#evict(this.#path(kind, key));
  }

  #evict(entry: string): boolean {
    try {
      this.#scratch.discard(entry);
      return true;
    } catch {
      // Another process has evicted it or, on Windows, has it open.
      return false;
    }
  }

  /** Makes a finished scratch folder an entry, unless an equal one got there first. */
  adopt<K extends string>(scratch: string, kind: Derived<K>, key: string): void {
    this.#scratch.publish(scratch, this.#path(kind, key));
    this.noteGrowth();
  }

  /** A new path for something temporary. */
  scratch(): string {
    return this.#scratch.next();
  }

  /** Tells the next sweep, in whichever process, that the cache must be measured. */
  noteGrowth(): void {
    fs.writeFileSync(path.join(this.#root, 'grown'), '');
  }

  /** Keeps every entry that is used from now on, until the returned function is called. */
  hold(): () => void {
    const file = this.scratch() + HOLD;
    fs.writeFileSync(file, '');
    return () => fs.rmSync(file, { force: true });
  }

  get bytes(): number {
    return sum(entriesIn(this.#root).map(({ bytes }) => bytes));
  }

  get limit(): number {
    return readLimit(this.#home);
  }

  setLimit(bytes: number): void {
    writeLimit(this.#home, bytes);
    this.shrinkTo(bytes);
  }

  /** Evicts entries, the least recently used first, until the rest fit. */
  shrinkTo(limit: number): void {
    const holds = this.#scratch.sweep().filter((file) => file.endsWith(HOLD));
    const heldSince = Math.min(...holds.map(modified)) - HOLD_MARGIN;
    const entries = entriesIn(this.#root);
    let total = sum(entries.map(({ bytes }) => bytes));
    for (const { file, bytes, used } of entries) {
      if (total <= limit || used >= heldSince) break;
      if (this.#evict(file)) total -= bytes;
    }
    if (total > this.limit) this.noteGrowth();
  }

  /** Removes what ended processes have left, and brings the cache back under its limit. */
  sweep(): void {
    const grown = path.join(this.#root, 'grown');
    if (!fs.existsSync(grown)) return void this.#scratch.sweep();
    fs.rmSync(grown, { force: true });
    this.shrinkTo(this.limit);
  }
}
