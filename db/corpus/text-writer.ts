import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { Vocabulary } from '#core/collections.ts';
import { cleanLine } from '#core/corpus/clean.ts';
import { Spellings } from '#core/corpus/spellings.ts';
import { matchKey } from '#core/text/normalise.ts';
import { wordScanner } from '#core/text/tokenise.ts';
import type { Cache } from '../cache.ts';
import { NumberFile } from './number-file.ts';
import { writePostings } from './postings.ts';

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
      postingStarts: writePostings(this.#folder, this.#nameness.length),
    };
    this.#cache.write('text-meta', hash, meta);
    this.#cache.adopt(this.#folder, 'text', hash);
    return { hash, sentences: lengths.length, tokens: tokens.length };
  }
}
