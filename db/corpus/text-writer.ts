import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { Vocabulary } from '#core/collections.ts';
import { cleanLine } from '#core/corpus/clean.ts';
import { matchKey } from '#core/text/normalise.ts';
import { scanWords } from '#core/text/tokenise.ts';
import type { Cache } from '../cache.ts';

/** Part of every text's hash: raise it when cleaning, tokenising or the layout of the files changes. */
const INDEX_VERSION = 1;

export interface TextMeta {
  tag: string;
  sentences: number;
  /** Joined by line feeds, which loads far faster than an array. */
  types: string;
  names: number[];
  lemmas: Map<string, string>;
  /** Where each type's postings start. */
  postingStarts: Uint32Array;
}

/** Numbers appended to a file, so that they need not all be in memory. */
class NumberFile {
  readonly #fd: number;
  readonly #buffer: Uint32Array | Float64Array;
  #used = 0;
  length = 0;

  constructor(file: string, Type: Uint32ArrayConstructor | Float64ArrayConstructor = Uint32Array) {
    this.#fd = fs.openSync(file, 'w');
    this.#buffer = new Type(2 ** 18);
  }

  push(value: number): void {
    this.#buffer[this.#used++] = value;
    this.length++;
    if (this.#used === this.#buffer.length) this.#flush();
  }

  #flush(): void {
    fs.writeFileSync(this.#fd, this.#buffer.subarray(0, this.#used));
    this.#used = 0;
  }

  close(): void {
    this.#flush();
    fs.closeSync(this.#fd);
  }
}

export function readNumbers(file: string): Uint32Array {
  const bytes = fs.readFileSync(file);
  return new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
}

/** Indexes one language's text as its lines arrive. */
export class TextWriter {
  readonly #cache: Cache;
  readonly #tag: string;
  readonly #folder: string;
  readonly #hash = createHash('sha256');
  readonly #vocabulary = new Vocabulary();
  /** For each spelling met: its type, doubled, plus 1 if it is capitalised. */
  readonly #spellings = new Map<string, number>();
  readonly #counts: number[] = [];
  /** For each type, its capitalised uses inside a sentence less four times its lower-case uses. */
  readonly #nameness: number[] = [];
  readonly #files: Record<'tokens' | 'starts' | 'offsets' | 'lengths', NumberFile>;
  #bytes = 0;

  constructor(cache: Cache, tag: string) {
    this.#cache = cache;
    this.#tag = tag;
    fs.mkdirSync((this.#folder = cache.scratch()));
    const file = (name: string) => path.join(this.#folder, name);
    const [tokens, starts, lengths] = [
      new NumberFile(file('tokens')),
      new NumberFile(file('starts')),
      new NumberFile(file('lengths')),
    ];
    this.#files = { tokens, starts, lengths, offsets: new NumberFile(file('offsets'), Float64Array) };
    fs.writeFileSync(file('text'), '');
    this.#hash.update(`${INDEX_VERSION} ${tag}\n`);
  }

  #learn(spelling: string): number {
    // A slice of a line would keep its whole batch of lines in memory.
    const own = Buffer.from(spelling).toString();
    const type = this.#vocabulary.id(matchKey(own, this.#tag));
    if (type === this.#counts.length) [this.#counts[type], this.#nameness[type]] = [0, 0];
    const code = type * 2 + Number(/^\p{Lu}/u.test(own));
    this.#spellings.set(own, code);
    return code;
  }

  add(batch: readonly string[]): void {
    if (!batch.length) return;
    const { tokens, starts, lengths, offsets } = this.#files;
    const lines = batch.map(cleanLine);
    const [counts, nameness, spellings] = [this.#counts, this.#nameness, this.#spellings];
    let line = '';
    const found = (word: string, start: number) => {
      const code = spellings.get(word) ?? this.#learn(word);
      const type = code >>> 1;
      tokens.push(type);
      counts[type]!++;
      if (!(code & 1)) nameness[type]! -= 4;
      else if (start > 1 && /[\p{L},]/u.test(line.charAt(start - 2))) nameness[type]!++;
    };
    for (line of lines) {
      starts.push(tokens.length);
      lengths.push(line.length);
      offsets.push(this.#bytes);
      this.#bytes += Buffer.byteLength(line) + 1;
      scanWords(line, this.#tag, found);
    }
    const bytes = Buffer.from(`${lines.join('\n')}\n`);
    this.#hash.update(bytes);
    fs.appendFileSync(path.join(this.#folder, 'text'), bytes);
  }

  #writePostings(): Uint32Array {
    const [tokens, starts] = ['tokens', 'starts'].map((name) => readNumbers(path.join(this.#folder, name))) as [
      Uint32Array,
      Uint32Array,
    ];
    const postingStarts = new Uint32Array(this.#counts.length + 1);
    this.#counts.forEach((count, type) => (postingStarts[type + 1] = postingStarts[type]! + count));
    const next = postingStarts.slice();
    const postings = new Uint32Array(tokens.length);
    for (let sentence = 0; sentence + 1 < starts.length; sentence++)
      for (let i = starts[sentence]!; i < starts[sentence + 1]!; i++) postings[next[tokens[i]!]!++] = sentence;
    fs.writeFileSync(path.join(this.#folder, 'postings'), postings);
    return postingStarts;
  }

  /** Moves the index into the cache, under the hash of its content. */
  finish(lemmas = new Map<string, string>()): { hash: string; sentences: number; tokens: number } {
    const { tokens, starts, offsets, lengths } = this.#files;
    starts.push(tokens.length);
    offsets.push(this.#bytes);
    for (const file of Object.values(this.#files)) file.close();
    const hash = this.#hash
      .update(JSON.stringify([...lemmas]))
      .digest('hex')
      .slice(0, 32);
    const meta: TextMeta = {
      tag: this.#tag,
      sentences: lengths.length,
      types: this.#vocabulary.items.join('\n'),
      names: this.#nameness.flatMap((score, type) => (score > 0 ? type : [])),
      lemmas,
      postingStarts: this.#writePostings(),
    };
    this.#cache.write('text-meta', hash, meta);
    this.#cache.adopt(this.#folder, 'text', hash);
    return { hash, sentences: lengths.length, tokens: tokens.length };
  }
}
