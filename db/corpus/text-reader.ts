import fs from 'node:fs';
import path from 'node:path';
import { obtain } from '#core/collections.ts';
import type { TextIndex } from '#core/corpus/index.ts';
import { UserError } from '#core/errors.ts';
import type { Cache } from '../cache.ts';
import { cbor } from '../cache/cbor.ts';
import { Indexer, TEXT_INDEX, type IndexSummary } from './indexer.ts';
import { readNumbers } from './number-file.ts';
import type { AboutText } from './text-writer.ts';

/** Closes the files of a text that is no longer used. */
const abandoned = new FinalizationRegistry<number>((descriptor) => fs.closeSync(descriptor));

/** An imported text with its index. Each part is read when it is first needed, and postings and sentences one by one. */
export class StoredText implements TextIndex {
  readonly hash: string;
  readonly tag: string;
  readonly lemmas: ReadonlyMap<string, string>;
  readonly #cache: Cache;
  readonly #descriptors = new Map<string, number>();
  readonly #arrays = new Map<string, Uint32Array>();
  #summary: IndexSummary | undefined;
  #types: string[] | undefined;
  #names: Set<number> | undefined;

  constructor(cache: Cache, hash: string) {
    const json = cache.imported.read('text', hash, 'about.json');
    if (!json) throw new UserError('Part of the corpus is not on this computer. Import it again under the same name.');
    const { tag, lemmas } = JSON.parse(json.toString()) as AboutText;
    [this.hash, this.tag, this.lemmas, this.#cache] = [hash, tag, new Map(lemmas), cache];
  }

  /** The folder of the index, which is built again if the cache no longer has it. */
  ensureIndex(): string {
    return this.#cache.folder(TEXT_INDEX, this.hash, (draft) => {
      const indexer = new Indexer(draft, this.tag);
      indexer.addFile(this.#path('text'));
      indexer.finish();
    });
  }

  #path(name: string): string {
    return path.join(name === 'text' ? this.#cache.imported.folder('text', this.hash) : this.ensureIndex(), name);
  }

  get #meta(): IndexSummary {
    return (this.#summary ??= cbor.decode(fs.readFileSync(this.#path('summary.cbor'))) as IndexSummary);
  }

  get sentences(): number {
    return this.#meta.sentences;
  }

  #array(name: string): Uint32Array {
    return obtain(this.#arrays, name, () => readNumbers(this.#path(name)));
  }

  #read<T extends NodeJS.ArrayBufferView>(name: string, into: T, position: number): T {
    const descriptor = obtain(this.#descriptors, name, () => {
      const opened = fs.openSync(this.#path(name), 'r');
      abandoned.register(this, opened);
      return opened;
    });
    fs.readSync(descriptor, into, 0, into.byteLength, position);
    return into;
  }

  get types(): string[] {
    return (this.#types ??= this.#meta.types ? this.#meta.types.split('\n') : []);
  }

  get names(): Set<number> {
    return (this.#names ??= new Set(this.#meta.names));
  }

  get starts(): Uint32Array {
    return this.#array('starts');
  }

  get tokens(): Uint32Array {
    return this.#array('tokens');
  }

  get lengths(): Uint32Array {
    return this.#array('lengths');
  }

  frequency(type: number): number {
    return this.#meta.postingStarts[type + 1]! - this.#meta.postingStarts[type]!;
  }

  postings(type: number): Uint32Array {
    const from = this.#meta.postingStarts[type]!;
    // A small index is read whole, which beats a system call for every word.
    if (this.#meta.postingStarts.at(-1)! < 4_000_000)
      return this.#array('postings').subarray(from, from + this.frequency(type));
    return this.#read('postings', new Uint32Array(this.frequency(type)), from * 4);
  }

  spread(type: number): Uint32Array {
    const starts = this.#array('block-starts');
    return this.#array('block-counts').subarray(starts[type], starts[type + 1]);
  }

  sentence(index: number): string {
    const [from = 0, to = 1] = this.#read('offsets', new Float64Array(2), index * 8);
    return this.#read('text', Buffer.allocUnsafe(to - from - 1), from).toString();
  }
}
