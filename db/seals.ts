// A synced folder may put a colleague's copy in the open file's place at any moment. SQLite does not always notice.
//
// A project has two seals: random numbers, each on a page of its own at the start of the file. Every commit renews
// one of them, in turn. So the file is ours while it has both, even if it was overwritten during our own commit.
import fs from 'node:fs';
import { randomId } from './ids.ts';
import type { Store } from './store.ts';

const TABLES = ['firstSeal', 'secondSeal'];
const PAGE = 4096;
/** The header, the map of pages and the two seals. */
const START = 4 * PAGE;

export const sealsOf = (store: Store): string[] =>
  TABLES.map((table) => store.value<string>(`SELECT seal FROM ${table}`) ?? '');

export function renewSeal(store: Store, which: number): string {
  const seal = randomId();
  store.run(`UPDATE ${TABLES[which]} SET seal = ?`, seal);
  return seal;
}

/** Watches the file that a store has open. */
export class SealedFile {
  readonly #file: string;
  /** It stays open, because closing any handle on a file gives up the process's locks on it. */
  readonly #handle: number;
  readonly #start = Buffer.alloc(START);
  readonly seals: string[];

  constructor(file: string, seals: string[]) {
    [this.#file, this.seals, this.#handle] = [file, seals, fs.openSync(file, 'r')];
  }

  /** Whether the name now leads to another file, or to none. */
  get isMoved(): boolean {
    const named = fs.statSync(this.#file, { bigint: true, throwIfNoEntry: false });
    return named?.ino !== fs.fstatSync(this.#handle, { bigint: true }).ino;
  }

  /** Whether the name still leads to this file, and nobody else has written to it. */
  get isOurs(): boolean {
    const start = this.#start.subarray(0, fs.readSync(this.#handle, this.#start, 0, START, 0));
    if (this.isMoved || !this.seals.every((seal) => start.includes(seal))) return false;
    // The header gives the number of pages, which a file that is half written does not have yet.
    return fs.fstatSync(this.#handle).size >= start.readUInt32BE(28) * PAGE;
  }

  close(): void {
    fs.closeSync(this.#handle);
  }
}
