import { best } from '../collections.ts';
import type { NgramModel } from './ngram.ts';

const CHUNK = 2 ** 20;
const [TAB, NEWLINE, BLANK, MINUS, POINT, ZERO] = [9, 10, 32, 45, 46, 48];

/** Writes a logarithm to seven decimal places, which is all that single precision holds, and returns where it ends. */
function writeNumber(bytes: Uint8Array, at: number, value: number): number {
  if (value < 0) bytes[at++] = MINUS;
  const size = Math.abs(value);
  if (size >= 9.5 || size === 0) {
    for (const character of String(Number(Math.min(size, 1e9).toFixed(7)))) bytes[at++] = character.charCodeAt(0);
    return at;
  }
  let digits = (size * 1e7 + 0.5) | 0;
  for (let place = 8; place > 1; place--) {
    const rest = (digits / 10) | 0;
    bytes[at + place] = ZERO + digits - 10 * rest;
    digits = rest;
  }
  bytes[at] = ZERO + digits;
  bytes[at + 1] = POINT;
  return at + 9;
}

/** A model as an ARPA file in UTF-8, in pieces. It writes bytes, since a string for each line would be ten times slower. */
export function* writeArpa({ vocabulary, levels, sizes }: NgramModel): Generator<Uint8Array> {
  const encoder = new TextEncoder();
  const pool = encoder.encode(`${vocabulary.words.join(' ')} `);
  const starts = new Int32Array(vocabulary.words.length + 1);
  for (let i = 0, word = 0; i < pool.length; i++) if (pool[i] === BLANK) starts[++word] = i + 1;
  const longestLine = 64 + levels.length * 3 * (best(vocabulary.words, (word) => word.length)!.length + 1);
  const keys = levels.map(({ grams }) => grams.keys);
  const words = new Int32Array(levels.length);

  /** Fills a chunk with the n-grams from one number on, and says which is next. */
  function chunk(n: number, from: number): [Uint8Array, number] {
    const { probability, backoff } = levels[n]!;
    const bytes = new Uint8Array(CHUNK + longestLine);
    let at = 0;
    let i = from;
    for (; i < sizes[n]! && at < CHUNK; i++) {
      if (Number.isNaN(probability[i])) continue;
      at = writeNumber(bytes, at, probability[i]!);
      bytes[at++] = TAB;
      let gram = i;
      for (let k = n; k > 0; gram = keys[k--]![2 * gram]!) words[k] = keys[k]![2 * gram + 1]!;
      words[0] = gram;
      for (let k = 0; k <= n; k++)
        for (let j = starts[words[k]!]!, end = starts[words[k]! + 1]!; j < end; j++) bytes[at++] = pool[j]!;
      if (n + 1 < levels.length) {
        bytes[at - 1] = TAB;
        at = writeNumber(bytes, at, backoff[i]!) + 1;
      }
      bytes[at - 1] = NEWLINE;
    }
    return [bytes.subarray(0, at), i];
  }

  const listed = levels.map(({ probability }, n) => {
    let count = sizes[n]!;
    for (let i = 0; i < sizes[n]!; i++) if (Number.isNaN(probability[i])) count--;
    return `ngram ${n + 1}=${count}\n`;
  });
  yield encoder.encode(`\\data\\\n${listed.join('')}`);
  for (let n = 0; n < levels.length; n++) {
    yield encoder.encode(`\n\\${n + 1}-grams:\n`);
    for (let next = 0, bytes; next < sizes[n]!; yield bytes) [bytes, next] = chunk(n, next);
  }
  yield encoder.encode('\n\\end\\\n');
}
