import fs from 'node:fs';
import path from 'node:path';
import type { Occurrence } from '#core/meaning/senses.ts';
import type { Cache } from '#db/cache.ts';
import { cbor } from '#db/cache/cbor.ts';
import { randomId } from '#db/ids.ts';

const KIND = 'occurrences';
const LIST = '.cbor';

/** What a file of vectors holds, in order. It is written after the file, and so only for a whole one. */
interface List {
  provider: string;
  width: number;
  occurrences: Float64Array;
}

const idOf = ({ sentence, span: [start] }: Occurrence) => sentence * 2 ** 24 + start;

/**
 * The vectors of one text's occurrences, from when their sentence is read until their word is clustered. Saving them
 * frees their memory, and lets cancelled or crashed work go on from there.
 */
export class WaitingVectors {
  /** What computed the vectors that earlier work had saved. */
  readonly providers = new Set<string>();
  readonly #cache: Cache;
  readonly #key: string;
  readonly #inMemory = new Map<Occurrence, Float32Array>();
  readonly #saved = new Map<number, { descriptor: number; row: number; width: number }>();
  readonly #descriptors: number[] = [];

  constructor(cache: Cache, key: string) {
    [this.#cache, this.#key] = [cache, key];
    for (const name of cache.hasFolder(KIND, key) ? fs.readdirSync(this.#folder) : [])
      try {
        const file = path.join(this.#folder, name);
        if (name.endsWith(LIST)) this.#open(file.slice(0, -LIST.length), cbor.decode(fs.readFileSync(file)) as List);
      } catch {
        // Its sentences are read again.
      }
  }

  get #folder(): string {
    return this.#cache.folder(KIND, this.#key, () => undefined);
  }

  /** The file stays open, so that it can be read even if another job finishes and deletes it. */
  #open(file: string, { provider, width, occurrences }: List): void {
    const descriptor = fs.openSync(file, 'r');
    this.#descriptors.push(descriptor);
    if (fs.fstatSync(descriptor).size !== occurrences.length * width * 4) throw new Error(`${file} is cut short.`);
    occurrences.forEach((id, row) => this.#saved.set(id, { descriptor, row, width }));
    this.providers.add(provider);
  }

  isSaved(occurrence: Occurrence): boolean {
    return this.#saved.size > 0 && this.#saved.has(idOf(occurrence));
  }

  put(occurrence: Occurrence, vector: Float32Array): void {
    this.#inMemory.set(occurrence, vector);
  }

  take(occurrence: Occurrence): Float32Array {
    const known = this.#inMemory.get(occurrence);
    if (this.#inMemory.delete(occurrence)) return known!;
    const { descriptor, row, width } = this.#saved.get(idOf(occurrence))!;
    const vector = new Float32Array(width);
    fs.readSync(descriptor, vector, 0, width * 4, row * width * 4);
    return vector;
  }

  save(provider: string): void {
    const vectors = [...this.#inMemory.values()];
    if (!vectors.length) return;
    const file = path.join(this.#folder, randomId());
    const list = { provider, width: vectors[0]!.length, occurrences: Float64Array.from(this.#inMemory.keys(), idOf) };
    const descriptor = fs.openSync(file, 'w');
    try {
      fs.writevSync(descriptor, vectors);
    } finally {
      fs.closeSync(descriptor);
    }
    this.#open(file, list);
    fs.writeFileSync(file + LIST, cbor.encode(list));
    this.#cache.noteGrowth();
    this.#inMemory.clear();
  }

  /** What was saved is kept only if the work is unfinished. */
  close(finished: boolean): void {
    for (const descriptor of this.#descriptors) fs.closeSync(descriptor);
    if (finished && this.#descriptors.length) this.#cache.removeFolder(KIND, this.#key);
  }
}
