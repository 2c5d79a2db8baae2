import { best } from '../collections.ts';
import type { Level, NgramModel } from './ngram.ts';
import { BLOCK, gather } from './tables.ts';

const CHUNK = 2 ** 20;
const [TAB, NEWLINE, BLANK, MINUS, POINT, ZERO] = [9, 10, 32, 45, 46, 48];
/** The characters of 0000 to 9999, the first in the lowest byte. */
const DIGITS = Int32Array.from({ length: 10_000 }, (_, n) =>
  [1, 10, 100, 1000].reduce((packed, place) => (packed << 8) | (ZERO + (Math.floor(n / place) % 10)), 0),
);

/** Writes a logarithm to seven decimal places, which is all that single precision holds, and returns where it ends. */
function writeNumber(out: DataView, at: number, value: number): number {
  if (value < 0) out.setUint8(at++, MINUS);
  const size = Math.abs(value);
  if (size === 0) {
    out.setUint8(at, ZERO);
    return at + 1;
  }
  if (size >= 9.5) {
    for (const character of String(Number(Math.min(size, 1e9).toFixed(7)))) out.setUint8(at++, character.charCodeAt(0));
    return at;
  }
  const digits = (size * 1e7 + 0.5) | 0;
  const high = (digits / 10_000) | 0;
  out.setInt32(at + 1, DIGITS[high]!, true);
  out.setInt32(at + 5, DIGITS[digits - 10_000 * high]!, true);
  out.setUint16(at, (DIGITS[high]! & 255) | (POINT << 8), true);
  return at + 9;
}

/** Writes bytes, since a string for each line would be many times slower. */
class LineWriter {
  /** No line is longer. */
  readonly longest: number;
  readonly #levels: Level[];
  /** Every word in UTF-8, with a space after it. */
  readonly #pool: DataView;
  readonly #starts: Int32Array;
  /** Where the words of a block of lines start and end in the pool, line by line. */
  readonly #bounds: Int32Array;
  readonly #grams = new Int32Array(BLOCK);

  constructor({ vocabulary: { words }, levels }: NgramModel) {
    // Words are copied four bytes at a time, so the pool ends in some to spare.
    const bytes = new TextEncoder().encode(`${words.join(' ')} ...`);
    this.#pool = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.#starts = new Int32Array(words.length + 1);
    for (let i = 0, word = 0; i < bytes.length; i++) if (bytes[i] === BLANK) this.#starts[++word] = i + 1;
    this.#levels = levels;
    this.#bounds = new Int32Array(2 * BLOCK * levels.length);
    this.longest = 64 + 3 * levels.length * (best(words, (word) => word.length)!.length + 1);
  }

  #locate(n: number, from: number, count: number): void {
    const [grams, bounds] = [this.#grams, this.#bounds];
    const stride = 2 * (n + 1);
    for (let i = 0; i < count; i++) grams[i] = from + i;
    for (let k = n; k > 0; k--) {
      const { keys } = this.#levels[k]!.grams;
      for (let i = 0; i < count; i++) {
        bounds[i * stride + 2 * k] = keys[2 * grams[i]! + 1]!;
        grams[i] = keys[2 * grams[i]!]!;
      }
    }
    for (let i = 0; i < count; i++) bounds[i * stride] = grams[i]!;
    for (let at = 0; at < count * stride; at += 2) bounds[at + 1] = bounds[at]! + 1;
    gather(this.#starts, bounds, count * stride);
  }

  /** Writes up to a block of the n-grams of one level, and returns where they end. */
  write(out: DataView, at: number, n: number, from: number, count: number): number {
    this.#locate(n, from, count);
    const { probability, backoff } = this.#levels[n]!;
    const [bounds, pool] = [this.#bounds, this.#pool];
    for (let i = 0; i < count; i++) {
      if (Number.isNaN(probability[from + i])) continue;
      at = writeNumber(out, at, probability[from + i]!);
      out.setUint8(at++, TAB);
      for (let k = 2 * i * (n + 1); k < 2 * (i + 1) * (n + 1); k += 2) {
        const start = bounds[k]!;
        const length = bounds[k + 1]! - start;
        for (let j = 0; j < length; j += 4) out.setInt32(at + j, pool.getInt32(start + j, true), true);
        at += length;
      }
      if (backoff.length) {
        out.setUint8(at - 1, TAB);
        at = writeNumber(out, at, backoff[from + i]!) + 1;
      }
      out.setUint8(at - 1, NEWLINE);
    }
    return at;
  }
}

function listed({ probability }: Level, size: number): number {
  let count = size;
  for (let i = 0; i < size; i++) if (Number.isNaN(probability[i])) count--;
  return count;
}

/**
 * A model as an ARPA file in UTF-8, in pieces. With `reuse`, a piece is overwritten by the next but one, which spares
 * the system a file's worth of fresh memory.
 */
export function* writeArpa(model: NgramModel, reuse = false): Generator<Uint8Array> {
  const { levels, sizes } = model;
  const encoder = new TextEncoder();
  const writer = new LineWriter(model);
  const lines = Math.min(BLOCK, Math.ceil(CHUNK / writer.longest));
  const buffers = [0, 1].map(() => new DataView(new ArrayBuffer(2 * CHUNK + writer.longest)));
  const counts = levels.map((level, n) => `ngram ${n + 1}=${listed(level, sizes[n]!)}\n`);
  yield encoder.encode(`\\data\\\n${counts.join('')}`);
  for (const [n, size] of sizes.entries()) {
    yield encoder.encode(`\n\\${n + 1}-grams:\n`);
    for (let from = 0; from < size;) {
      const out = buffers.reverse()[0]!;
      let at = 0;
      for (; from < size && at < CHUNK; from += lines)
        at = writer.write(out, at, n, from, Math.min(lines, size - from));
      yield reuse ? new Uint8Array(out.buffer, 0, at) : new Uint8Array(out.buffer.slice(0, at));
    }
  }
  yield encoder.encode('\n\\end\\\n');
}
