import { createHash, type Hash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { best, compare, range } from '#core/collections.ts';
import { FileError } from '#core/errors.ts';
import { dot, median, unit } from '#core/stats/basic.ts';
import { similarity } from '#core/text/levenshtein.ts';
import { matchKey } from '#core/text/normalise.ts';

/** Unit vectors are stored as 16-bit integers, which keeps cosines to four decimals in half the space. */
const SCALE = 32767;
const MAX_DIMENSIONS = 10_000;
/** A missing word borrows another's vector only if they are at least this alike. */
const CLOSE_ENOUGH = 0.6;
/** Neighbours are sought among this many words; real files list the commonest first. */
const NEIGHBOUR_ROWS = 100_000;

/** Reads the numbers after `from` into `into`, and returns how many there were, or −1 if one is no number. */
function parseValues(line: string, from: number, into: Float32Array): number {
  let count = 0;
  for (let i = from; i < line.length; i++) {
    const start = i;
    let digits = 0;
    let scale = 0;
    let plain = true;
    for (let code; i < line.length && (code = line.charCodeAt(i)) > 32; i++)
      if (code >= 48 && code <= 57) {
        digits = digits * 10 + code - 48;
        scale *= 10;
      } else if ((code === 46 || code === 44) && !scale) scale = 1;
      else if (code !== 45 || i > start) plain = false;
    if (i === start) continue;
    const value = plain
      ? (line.charCodeAt(start) === 45 ? -digits : digits) / (scale || 1)
      : Number(line.slice(start, i).replace(',', '.'));
    if (!Number.isFinite(value)) return -1;
    into[count++] = value;
  }
  return count;
}

/** The hash of vectors covers their language, their values and their words. Projects record it, so it must stay as it is. */
export const beginVectorsHash = (tag: string): Hash => createHash('sha256').update(tag);
export const endVectorsHash = (hash: Hash, words: string): string => hash.update(words).digest('hex').slice(0, 32);

/** Whether the files of vectors from elsewhere fit one another, which their hash does not say. */
export function areSoundVectors(folder: string): boolean {
  const vectors = new WordVectors(folder, (key) => key);
  try {
    return vectors.isSound;
  } finally {
    vectors.close();
  }
}

/** Streams a word2vec text file into a folder. Of words that differ only in case, the lower-case one is kept. */
export async function storeVectors(lines: AsyncIterable<string[]>, file: string, tag: string, folder: string) {
  fs.mkdirSync(folder);
  const hash = beginVectorsHash(tag);
  const words: string[] = [];
  const values = new Float32Array(MAX_DIMENSIONS + 1);
  let [dimensions, declared, number] = [0, 0, 0];
  const capitalised = new Set<number>();
  for await (const batch of lines) {
    let rows: Int16Array | undefined;
    let used = 0;
    for (const raw of batch) {
      number++;
      if (!raw.trim()) continue;
      // Only spaces and tabs part the fields: fastText has words that are a no-break space.
      const line = raw.replace(/^[ \t]+/, '');
      const header = !dimensions && /^(\d+)\s+(\d+)\s*$/.exec(line);
      const end = line.search(/[ \t]/);
      const count = header ? Number(header[2]) : parseValues(line, end + 1, values);
      dimensions ||= count;
      if (end < 0 || count < 1 || count > MAX_DIMENSIONS)
        throw new FileError(file, number, 'a line of vectors is a word and then numbers, but this one is not.');
      if (count !== dimensions)
        throw new FileError(file, number, `this vector has ${count} numbers, but the others have ${dimensions}.`);
      if (header) {
        declared = Number(header[1]);
        continue;
      }
      const word = Buffer.from(line.slice(0, end)).toString();
      if (word !== word.toLowerCase()) capitalised.add(words.length);
      words.push(matchKey(word, tag).replaceAll('_', ' '));
      const vector = values.subarray(0, count);
      const scale = SCALE / (Math.sqrt(dot(vector, vector)) || 1);
      rows ??= new Int16Array(batch.length * count);
      for (let i = 0; i < count; i++) rows[used++] = Math.floor(vector[i]! * scale + 0.5);
    }
    const bytes = rows ? new Uint8Array(rows.buffer, 0, used * 2) : '';
    hash.update(bytes);
    fs.appendFileSync(path.join(folder, 'values'), bytes);
  }
  if (!words.length) throw new FileError(file, null, 'the file has no vectors.');
  const order = Uint32Array.from(
    range(words.length).sort(
      (a, b) => compare(words[a]!, words[b]!) || Number(capitalised.has(a)) - Number(capitalised.has(b)) || a - b,
    ),
  );
  const list = words.join('\n');
  fs.writeFileSync(path.join(folder, 'words'), list);
  fs.writeFileSync(path.join(folder, 'order'), order);
  return {
    hash: endVectorsHash(hash, list),
    words: words.length,
    dimensions,
    missing: Math.max(0, declared - words.length),
  };
}

export interface Found {
  vector: Float32Array;
  /** The word whose vector it is, and how it was reached. */
  word: string;
  via: 'exact' | 'stem' | 'spelling';
}

/** One language's stored vectors. Only the list of words is held in memory. */
export class WordVectors {
  readonly dimensions: number;
  readonly #words: string[];
  /** Rows in alphabetical order of their words. */
  readonly #order: Uint32Array;
  readonly #fd: number;
  readonly #stem: (key: string) => string;

  constructor(folder: string, stem: (key: string) => string) {
    this.#words = fs.readFileSync(path.join(folder, 'words'), 'utf8').split('\n');
    this.#order = new Uint32Array(new Uint8Array(fs.readFileSync(path.join(folder, 'order'))).buffer);
    this.#fd = fs.openSync(path.join(folder, 'values'), 'r');
    this.dimensions = fs.fstatSync(this.#fd).size / 2 / this.#words.length;
    this.#stem = stem;
  }

  get words(): readonly string[] {
    return this.#words;
  }

  get isSound(): boolean {
    const [words, order] = [this.#words, this.#order];
    if (!Number.isInteger(this.dimensions) || this.dimensions < 1 || this.dimensions > MAX_DIMENSIONS) return false;
    const isUnit = (row: number) => {
      const length = Math.hypot(...this.#rows(row, 1)) / SCALE;
      return length === 0 || Math.abs(length - 1) < 0.01;
    };
    return (
      [0, words.length - 1].every(isUnit) &&
      order.length === words.length &&
      order.toSorted().every((row, i) => row === i) &&
      order.every((row, i) => i === 0 || words[order[i - 1]!]! <= words[row]!)
    );
  }

  close(): void {
    fs.closeSync(this.#fd);
  }

  /** The usual cosine of words that two languages spell alike. Alignments differ in scale, and this is theirs. */
  usualCosine(other: WordVectors): number | undefined {
    const cosines: number[] = [];
    for (const word of this.#words.slice(0, 20_000)) {
      const theirs = word.length > 4 && cosines.length < 1000 && other.exact(word);
      if (theirs) cosines.push(dot(this.exact(word)!.vector, theirs.vector));
    }
    return cosines.length >= 20 ? median(cosines) : undefined;
  }

  #rows(first: number, count: number): Int16Array {
    const rows = new Int16Array(count * this.dimensions);
    fs.readSync(this.#fd, rows, 0, rows.byteLength, first * this.dimensions * 2);
    return rows;
  }

  #position(key: string): number {
    let [low, high] = [0, this.#order.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.#words[this.#order[middle]!]! < key) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  #found(row: number | undefined, via: Found['via']): Found | undefined {
    return row === undefined
      ? undefined
      : { vector: unit(new Float32Array(this.#rows(row, 1))), word: this.#words[row]!, via };
  }

  exact(key: string): Found | undefined {
    const row = this.#order[this.#position(key)];
    return this.#words[row ?? -1] === key ? this.#found(row, 'exact') : undefined;
  }

  /** A word's vector or else that of the closest word: one with its stem, then one spelled much like it. */
  find(key: string): Found | undefined {
    const own = this.exact(key);
    if (own) return own;
    // In a large vocabulary only words that begin alike are compared, as many letters as it takes to narrow it.
    let rows = this.#order;
    for (let n = 1; rows.length > 20_000 && n <= key.length; n++)
      rows = this.#order.subarray(this.#position(key.slice(0, n)), this.#position(`${key.slice(0, n)}\uffff`));
    const closeness = (row: number) => similarity(key, this.#words[row]!) - row * 1e-12;
    const near = [...rows].filter((row) => closeness(row) >= 0.4);
    const stem = this.#stem(key);
    const kin = near.filter((row) => this.#stem(this.#words[row]!) === stem);
    return (
      this.#found(best(kin, closeness), 'stem') ??
      this.#found(
        best(
          near.filter((row) => closeness(row) + 1e-5 >= CLOSE_ENOUGH),
          closeness,
        ),
        'spelling',
      )
    );
  }

  nearest(vector: Float32Array, count: number): { word: string; similarity: number }[] {
    const total = Math.min(NEIGHBOUR_ROWS, this.#words.length);
    const rows = this.#rows(0, total);
    const scores = new Float32Array(total);
    for (let row = 0, at = 0; row < total; row++) {
      let product = 0;
      for (let i = 0; i < this.dimensions; i++) product += rows[at++]! * vector[i]!;
      scores[row] = this.#words[row] ? product / SCALE : -1;
    }
    const floor = scores.toSorted().at(-Math.min(count, total)) ?? 0;
    const top = range(total)
      .filter((row) => scores[row]! >= floor)
      .sort((a, b) => scores[b]! - scores[a]!);
    return top.slice(0, count).map((row) => ({ word: this.#words[row]!, similarity: scores[row]! }));
  }
}
