// The files of imported data inside a project. Each is cut into parts, and each part is gzipped, so that a file's
// parts joined in order are an ordinary .gz file.
import fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import { append } from '#core/collections.ts';
import { openDatabase, type Connection } from '../connection.ts';
import { eachPiece } from '../pieces.ts';
import { Store } from '../store.ts';
import { IMPORTED_FILES, isHash, type ImportedData, type ImportedItem } from './store.ts';

const PART = 2 ** 22;
/** No part may unpack to more than this many times its size, so that a small file cannot fill the disk. */
const MOST_SHRINKING = 100;

function packed(piece: Buffer, kind: string): Buffer {
  const small = /^(vectors|recording)$/.test(kind) ? undefined : zlib.gzipSync(piece, { level: 3 });
  return small && small.length * MOST_SHRINKING >= piece.length ? small : zlib.gzipSync(piece, { level: 0 });
}

/** Works on a copy that nobody else has yet, and that is synced to the disk once it is whole. */
export function withDraft(file: string, work: (store: Store) => void): void {
  const store = new Store(openDatabase(file, false));
  try {
    store.db.pragma('synchronous = OFF');
    store.db.pragma('cache_spill = ON');
    work(store);
  } finally {
    store.db.close();
  }
}

/** A copy carries data only if that is asked for, and then only what it uses. */
export const detachData = (file: string): void => withDraft(file, (store) => store.run('DELETE FROM attachment'));

/** `done` is told of each part's bytes. Every part is a commit, so that they need not all be in memory. */
export function attach(store: Store, data: ImportedData, { kind, hash }: ImportedItem, done: (bytes: number) => void) {
  for (const name of IMPORTED_FILES[kind]) {
    let part = 0;
    eachPiece(path.join(data.folder(kind, hash), name), PART, (piece) => {
      store.run('INSERT INTO attachment VALUES (?, ?, ?, ?, ?)', kind, hash, name, part++, packed(piece, kind));
      done(piece.length);
    });
  }
}

export interface Attached extends ImportedItem {
  /** The rows of each file's parts, in order. */
  parts: Map<string, number[]>;
}

/** What a project carries. Kinds and hashes become paths, so any that is not ours is passed over. */
export function attachedItems(db: Connection): Attached[] {
  const items = new Map<string, Attached>();
  const sql = 'SELECT rowid AS row, kind, hash, name FROM attachment ORDER BY part';
  for (const { row, kind, hash, name } of db.prepare<[], ImportedItem & { row: number; name: string }>(sql).all()) {
    if (!Object.hasOwn(IMPORTED_FILES, kind) || !isHash(hash)) continue;
    if (!items.has(kind + hash)) items.set(kind + hash, { kind, hash, parts: new Map() });
    append(items.get(kind + hash)!.parts, name, row);
  }
  return [...items.values()];
}

export const attachedBytes = (store: Store): number =>
  store.value<number>('SELECT total(length(bytes)) FROM attachment') ?? 0;

/** Writes an item's files into a new folder, under the names that its kind has. False if a part is damaged. */
export function unpack(db: Connection, { kind, parts }: Attached, folder: string, done: () => void): boolean {
  const read = db.prepare<[number], Buffer>('SELECT bytes FROM attachment WHERE rowid = ?').pluck();
  fs.mkdirSync(folder);
  for (const name of IMPORTED_FILES[kind]) {
    fs.writeFileSync(path.join(folder, name), '');
    for (const row of parts.get(name) ?? []) {
      const bytes = read.get(row) ?? Buffer.alloc(0);
      let piece: Buffer;
      try {
        piece = zlib.gunzipSync(bytes, { maxOutputLength: Math.min(PART, bytes.length * MOST_SHRINKING) });
      } catch {
        return false;
      }
      fs.appendFileSync(path.join(folder, name), piece);
      done();
    }
  }
  return true;
}
