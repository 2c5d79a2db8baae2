import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { Vocabulary } from '#core/collections.ts';
import { cleanLine } from '#core/corpus/clean.ts';
import { BLOCKS, blockStart } from '#core/corpus/index.ts';
import { Spellings } from '#core/corpus/spellings.ts';
import { matchKey } from '#core/text/normalise.ts';
import { wordScanner } from '#core/text/tokenise.ts';
import type { Cache } from '../cache.ts';

/** Part of every text's hash: raise it when cleaning, tokenising or the layout of the files changes. */
const INDEX_VERSION = 2;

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

/** For each type, the sentence of each of its tokens. */
function invert(tokens: Uint32Array, starts: Uint32Array, types: number) {
  const postingStarts = new Uint32Array(types + 1);
  for (let i = 0; i < tokens.length; i++) postingStarts[tokens[i]! + 1]!++;
  for (let type = 0; type < types; type++) postingStarts[type + 1]! += postingStarts[type]!;
  const next = postingStarts.slice();
  const postings = new Uint32Array(tokens.length);
  for (let sentence = 0; sentence + 1 < starts.length; sentence++)
    for (let i = starts[sentence]!; i < starts[sentence + 1]!; i++) postings[next[tokens[i]!]!++] = sentence;
  return { postings, postingStarts };
}

/** Indexes one language's text as its lines arrive. */
export class TextWriter {
  readonly #cache: Cache;
  readonly #tag: string;
  readonly #folder: string;
  readonly #hash = createHash('sha256');
  readonly #vocabulary = new Vocabulary();
  /** For each spelling met: its type, doubled, plus 1 if it is capitalised. */
  readonly #spellings = new Spellings((spelling) => this.#learn(spelling));
  readonly #scan: ReturnType<typeof wordScanner>;
  /** For each type, its capitalised uses inside a sentence less four times its lower-case uses. */
  readonly #nameness: number[] = [];
  readonly #files: Record<'tokens' | 'starts' | 'offsets' | 'lengths', NumberFile>;
  #bytes = 0;

  constructor(cache: Cache, tag: string) {
    this.#cache = cache;
    this.#tag = tag;
    this.#scan = wordScanner(tag);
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
    const type = this.#vocabulary.id(matchKey(spelling, this.#tag));
    if (type === this.#nameness.length) this.#nameness.push(0);
    return type * 2 + Number(/^\p{Lu}/u.test(spelling));
  }

  add(batch: readonly string[]): void {
    if (!batch.length) return;
    const { tokens, starts, lengths, offsets } = this.#files;
    const lines = batch.map(cleanLine);
    const [nameness, spellings] = [this.#nameness, this.#spellings];
    let line = '';
    let lastEnd = 0;
    const found = (start: number, end: number, hash: number) => {
      const code = spellings.value(line, start, end, hash);
      tokens.push(code >>> 1);
      if (!(code & 1)) nameness[code >>> 1]! -= 4;
      else if (lastEnd && (start === lastEnd + 1 || line[start - 2] === ',')) nameness[code >>> 1]!++;
      lastEnd = end;
    };
    for (line of lines) {
      starts.push(tokens.length);
      lengths.push(line.length);
      lastEnd = 0;
      this.#scan(line, found);
    }
    const bytes = Buffer.from(`${lines.join('\n')}\n`);
    for (let at = 0; at < bytes.length; at = bytes.indexOf(10, at) + 1) offsets.push(this.#bytes + at);
    this.#bytes += bytes.length;
    this.#hash.update(bytes);
    fs.appendFileSync(path.join(this.#folder, 'text'), bytes);
  }

  #writePostings(): Uint32Array {
    const file = (name: string) => path.join(this.#folder, name);
    const [tokens, starts] = [readNumbers(file('tokens')), readNumbers(file('starts'))];
    const { postings, postingStarts } = invert(tokens, starts, this.#nameness.length);
    fs.writeFileSync(file('postings'), postings);
    const [blockStarts, blockCounts] = [new NumberFile(file('block-starts')), new NumberFile(file('block-counts'))];
    const sentences = starts.length - 1;
    const ends = Uint32Array.from({ length: BLOCKS }, (_, block) => blockStart(block + 1, sentences));
    for (let type = 0; type < this.#nameness.length; type++) {
      blockStarts.push(blockCounts.length);
      const last = postingStarts[type + 1]!;
      for (let i = postingStarts[type]!, block = 0; i < last;) {
        const first = i;
        while (ends[block]! <= postings[i]!) block++;
        while (i < last && postings[i]! < ends[block]!) i++;
        blockCounts.push(block);
        blockCounts.push(i - first);
      }
    }
    blockStarts.push(blockCounts.length);
    blockStarts.close();
    blockCounts.close();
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
