import fs from 'node:fs';
import path from 'node:path';
import { Vocabulary } from '#core/collections.ts';
import { Spellings } from '#core/corpus/spellings.ts';
import { matchKey } from '#core/text/normalise.ts';
import { wordScanner } from '#core/text/tokenise.ts';
import { cbor } from '../cache/cbor.ts';
import { eachPiece } from '../pieces.ts';
import { NumberFile } from './number-file.ts';
import { writePostings } from './postings.ts';

/** The kind of a text's index in the cache. */
export const TEXT_INDEX = 'text-index';

export interface IndexSummary {
  sentences: number;
  /** Joined by line feeds, which loads far faster than an array. */
  types: string;
  names: number[];
  /** Where each type's postings start. */
  postingStarts: Uint32Array;
}

/** Writes the index of one language's text into a folder, as its lines arrive. */
export class Indexer {
  readonly #tag: string;
  readonly #folder: string;
  readonly #vocabulary = new Vocabulary();
  /** For each spelling met: its type, doubled, plus 1 if it is capitalised. */
  readonly #spellings = new Spellings((spelling) => this.#learn(spelling));
  readonly #scan: ReturnType<typeof wordScanner>;
  /** For each type, its capitalised uses inside a sentence less four times its lower-case uses. */
  readonly #nameness: number[] = [];
  readonly #files: Record<'tokens' | 'starts' | 'offsets' | 'lengths', NumberFile>;
  #bytes = 0;

  constructor(folder: string, tag: string) {
    [this.#folder, this.#tag, this.#scan] = [folder, tag, wordScanner(tag)];
    const file = (name: string) => path.join(folder, name);
    this.#files = {
      tokens: new NumberFile(file('tokens')),
      starts: new NumberFile(file('starts')),
      lengths: new NumberFile(file('lengths')),
      offsets: new NumberFile(file('offsets'), Float64Array),
    };
  }

  #learn(spelling: string): number {
    const type = this.#vocabulary.id(matchKey(spelling, this.#tag));
    if (type === this.#nameness.length) this.#nameness.push(0);
    return type * 2 + Number(/^\p{Lu}/u.test(spelling));
  }

  /** Adds lines, which are also given as they are stored: in UTF-8, each with its line feed. */
  add(lines: readonly string[], bytes: Buffer): void {
    const { tokens, starts, lengths, offsets } = this.#files;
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
    for (let at = 0; at < bytes.length; at = bytes.indexOf(10, at) + 1) offsets.push(this.#bytes + at);
    this.#bytes += bytes.length;
  }

  /** Adds a text that is already stored. */
  addFile(file: string): void {
    let rest = Buffer.alloc(0);
    eachPiece(file, 2 ** 20, (piece) => {
      const bytes = Buffer.concat([rest, piece]);
      const end = bytes.lastIndexOf(10) + 1;
      if (end) this.add(bytes.toString('utf8', 0, end - 1).split('\n'), bytes.subarray(0, end));
      rest = bytes.subarray(end);
    });
  }

  finish(): { sentences: number; tokens: number } {
    const { tokens, starts, offsets, lengths } = this.#files;
    starts.push(tokens.length);
    offsets.push(this.#bytes);
    for (const file of Object.values(this.#files)) file.close();
    const summary: IndexSummary = {
      sentences: lengths.length,
      types: this.#vocabulary.items.join('\n'),
      names: this.#nameness.flatMap((score, type) => (score > 0 ? type : [])),
      postingStarts: writePostings(this.#folder, this.#nameness.length),
    };
    fs.writeFileSync(path.join(this.#folder, 'summary.cbor'), cbor.encode(summary));
    return { sentences: lengths.length, tokens: tokens.length };
  }
}
