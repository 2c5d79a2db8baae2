import fs from 'node:fs';
import path from 'node:path';
import { bytesIn, namesIn, type Scratch } from '../cache/scratch.ts';

/** The files that make up an item of each kind. A corpus is a list of texts, one for each language. */
export const IMPORTED_FILES = {
  corpus: ['corpus.json'],
  text: ['about.json', 'text'],
  dictionary: ['entries.json', 'senses.json'],
  vectors: ['words', 'order', 'values'],
  hunspell: ['affixes', 'words'],
  recording: ['sound'],
} as const;

export type ImportedKind = keyof typeof IMPORTED_FILES;
export type ImportedFile<K extends ImportedKind> = (typeof IMPORTED_FILES)[K][number];

export const IMPORTED_KINDS = Object.keys(IMPORTED_FILES) as ImportedKind[];

export interface ImportedItem {
  kind: ImportedKind;
  hash: string;
}

/** Hashes come from project files, which anyone may have written, and become part of a path. */
export const isHash = (text: string): boolean => /^[0-9a-f]{16,64}$/.test(text);

/** What users have imported, in KINWORD_HOME/data/KIND/HASH. Projects refer to it by hash, and share it. */
export class ImportedData {
  readonly root: string;
  readonly #scratch: Scratch;

  constructor(home: string, scratch: Scratch) {
    [this.root, this.#scratch] = [path.join(home, 'data'), scratch];
  }

  folder(kind: ImportedKind, hash: string): string {
    return path.join(this.root, kind, isHash(hash) ? hash : 'none');
  }

  has(kind: ImportedKind, hash: string): boolean {
    return fs.existsSync(this.folder(kind, hash));
  }

  /** One of an item's files, or undefined if the item is not on this computer. */
  read<K extends ImportedKind>(kind: K, hash: string, name: ImportedFile<K>): Buffer | undefined {
    return this.has(kind, hash) ? fs.readFileSync(path.join(this.folder(kind, hash), name)) : undefined;
  }

  write<K extends ImportedKind>(kind: K, hash: string, files: Record<ImportedFile<K>, string | Uint8Array>): void {
    const draft = this.#scratch.next();
    fs.mkdirSync(draft);
    for (const [name, content] of Object.entries<string | Uint8Array>(files))
      fs.writeFileSync(path.join(draft, name), content);
    this.adopt(draft, kind, hash);
  }

  /** Makes a finished folder an item. Its files reach the disk first, because there may be no other copy. */
  adopt(draft: string, kind: ImportedKind, hash: string): void {
    if (!isHash(hash)) throw new Error(`"${hash}" is not a hash.`);
    for (const name of this.has(kind, hash) ? [] : IMPORTED_FILES[kind])
      fs.appendFileSync(path.join(draft, name), '', { flush: true });
    this.#scratch.publish(draft, this.folder(kind, hash));
  }

  remove(kind: ImportedKind, hash: string): void {
    if (this.has(kind, hash)) this.#scratch.discard(this.folder(kind, hash));
  }

  list(): ImportedItem[] {
    return IMPORTED_KINDS.flatMap((kind) =>
      namesIn(path.join(this.root, kind))
        .filter(isHash)
        .map((hash) => ({ kind, hash })),
    );
  }

  bytesOf({ kind, hash }: ImportedItem): number {
    return bytesIn(this.folder(kind, hash));
  }
}
