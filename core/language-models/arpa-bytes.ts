// Reads the parts of an ARPA file's lines from its bytes, since making strings would be half the work of loading.
// Every line ends in a line feed, at which each of these stops.
import { LOG_ZERO } from './ngram.ts';

export const NEWLINE = 10;
const [BLANK, MINUS, POINT, ZERO, NINE] = [32, 45, 46, 48, 57];
const POWERS = Float64Array.from({ length: 16 }, (_, i) => 10 ** i);

export function skipSpace(bytes: Uint8Array, at: number): number {
  while (bytes[at]! <= BLANK && bytes[at] !== NEWLINE) at++;
  return at;
}

/** Finds the first byte below a limit, once `flipped` is combined with each by exclusive or. It tests four at a time. */
function firstBelow(view: DataView, at: number, limit: number, flipped: number): number {
  for (const end = view.byteLength - 4; at <= end; at += 4) {
    const four = view.getInt32(at, true) ^ (flipped * 0x01010101);
    const found = (four - limit * 0x01010101) & ~four & 0x80808080;
    if (found) return at + ((31 - Math.clz32(found & -found)) >> 3);
  }
  while ((view.getUint8(at) ^ flipped) >= limit) at++;
  return at;
}

const endOfWord = (view: DataView, at: number): number => firstBelow(view, at, BLANK + 1, 0);

export const endOfLine = (view: DataView, at: number): number => firstBelow(view, at, 1, NEWLINE);

/** Stores the number that starts here, or NaN, and returns its end. Plain decimals, which nearly all are, need no string. */
export function readNumber(bytes: Uint8Array, start: number, into: Float32Array, place: number): number {
  const negative = bytes[start] === MINUS;
  let digits = 0;
  let point = -1;
  let plain = true;
  let end = negative ? start + 1 : start;
  for (let code = bytes[end]!; code > BLANK; code = bytes[++end]!) {
    if (code >= ZERO && code <= NINE) digits = digits * 10 + (code - ZERO);
    else if (code === POINT && point < 0) point = end;
    else plain = false;
  }
  if (plain && end - start < POWERS.length && (digits > 0 || bytes[end - 1] === ZERO))
    into[place] = (negative ? -digits : digits) / POWERS[point < 0 ? 0 : end - point - 1]!;
  else {
    const written = end - start < 100 ? String.fromCharCode(...bytes.subarray(start, end)) : 'NaN';
    into[place] = /^-inf(inity)?$/i.test(written) ? LOG_ZERO : Math.abs(Number(written)) < 1e30 ? Number(written) : NaN;
  }
  return end;
}

/** A hash of a word's length and its first and last four bytes. At least three bytes must precede the word. */
function roughHash(view: DataView, start: number, end: number): number {
  const length = end - start;
  const last = view.getInt32(end - 4, true);
  const mixed = length < 4 ? last >>> (32 - 8 * length) : Math.imul(view.getInt32(start, true), 0x85ebca6b) + last;
  return Math.imul(mixed ^ (mixed >>> 15) ^ length, 0x9e3779b1) >>> 11;
}

/** Passes over the n-grams that have a word outside a set. It may take a few other words for members, but misses none. */
export class LineFilter {
  /** How many lines the last call passed over. */
  passed = 0;
  /** A bit for each hash, which is small enough to stay in the processor's cache. */
  readonly #bits = new Int32Array(2 ** 16);

  constructor(words: readonly string[]) {
    const bytes = new TextEncoder().encode(`    ${words.join(' ')}\n`);
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    for (let start = skipSpace(bytes, 0); start < bytes.length; start++) {
      const hash = roughHash(view, start, (start = endOfWord(view, start)));
      this.#bits[hash >> 5]! |= 1 << hash;
    }
  }

  /** From the start of a line, goes to that of the first which is wanted, or is not written in the usual way. */
  skip(view: DataView, line: number, order: number): number {
    const bits = this.#bits;
    const length = view.byteLength;
    let passed = 0;
    lines: for (; line < length && view.getUint8(line) === MINUS; passed++) {
      let end = endOfWord(view, line);
      for (let word = 0; word < order && end > line + 1 && view.getUint8(end) !== NEWLINE; word++) {
        const start = end + 1;
        end = endOfWord(view, start);
        if (end === start) break;
        const hash = roughHash(view, start, end);
        if (bits[hash >> 5]! & (1 << hash)) continue;
        line = endOfLine(view, end) + 1;
        continue lines;
      }
      break;
    }
    this.passed = passed;
    return line;
  }
}
