import { range, tally } from '../collections.ts';
import { mean, sum } from '../stats/basic.ts';
import { similarity } from '../text/levenshtein.ts';

/** A sentence as the baselines see it: its words in plain Latin letters. */
export interface PlainSentence {
  words: string[];
  /** Those that are neither numbers nor stop words. */
  content: string[];
}

export interface Baselines {
  chrF: number | null;
  levenshtein: number | null;
}

const ORDERS = range(6).map((n) => n + 1);

/** The character n-grams that two texts share, for each order, counted as often as the text with fewer has them. */
function sharedNgrams(first: string, second: string, totals: number[]): void {
  const counts = new Map<number, number>();
  const [a, b] = [new Int32Array(first.length), new Int32Array(second.length)];
  for (const n of ORDERS) {
    counts.clear();
    // Hashes of 30 bits stay small integers, which a Map holds without allocating.
    for (let i = 0; i + n <= first.length; i++)
      tally(counts, (a[i] = Math.imul(a[i]!, 0x01000193) ^ first.charCodeAt(i + n - 1)) & 0x3fffffff);
    for (let i = 0; i + n <= second.length; i++) {
      const gram = (b[i] = Math.imul(b[i]!, 0x01000193) ^ second.charCodeAt(i + n - 1)) & 0x3fffffff;
      const left = counts.get(gram);
      if (!left) continue;
      counts.set(gram, left - 1);
      totals[n - 1]!++;
    }
  }
}

/** chrF (Popović 2015; 1- to 6-grams, β = 2, no spaces), with the first text as reference and then with the second. */
export function chrF(first: readonly string[], second: readonly string[]): [number, number] {
  const shared = ORDERS.map(() => 0);
  first.forEach((text, line) => sharedNgrams(text, second[line]!, shared));
  const rate = (texts: readonly string[], n: number) =>
    shared[n - 1]! / sum(texts.map(({ length }) => Math.max(0, length - n + 1)));
  const rates = ORDERS.map((n) => [rate(first, n), rate(second, n)] as const).filter((pair) =>
    pair.every(Number.isFinite),
  );
  const [x, y] = [mean(rates.map(([rate]) => rate)), mean(rates.map(([, rate]) => rate))];
  const f = (precision: number, recall: number) => (5 * precision * recall) / (4 * precision + recall) || 0;
  return [f(y, x), f(x, y)];
}

/** For each letter, the places at which the word in hand has it. */
const places = new Int32Array(0x10000);

/** The edit distance from the word in hand, of at most 32 letters, by Myers's bit-parallel method. */
function distanceTo(length: number, other: string): number {
  const last = 1 << (length - 1);
  let up = -1;
  let down = 0;
  let distance = length;
  for (let i = 0; i < other.length; i++) {
    const equal = places[other.charCodeAt(i)]! | down;
    const diagonal = (((equal & up) + up) ^ up) | equal;
    const rise = down | ~(diagonal | up);
    const fall = up & diagonal;
    if (rise & last) distance++;
    if (fall & last) distance--;
    up = (fall << 1) | ~(diagonal | (rise << 1) | 1);
    down = ((rise << 1) | 1) & diagonal;
  }
  return distance;
}

/** The highest similarity of a word to any of these. */
export function nearest(word: string, others: readonly string[]): number {
  const { length } = word;
  if (length > 32) return Math.max(0, ...others.map((other) => similarity(word, other)));
  for (let i = 0; i < length; i++) places[word.charCodeAt(i)]! |= 1 << i;
  let top = 0;
  for (const other of others) {
    const longer = Math.max(length, other.length);
    if (Math.min(length, other.length) > top * longer) top = Math.max(top, 1 - distanceTo(length, other) / longer);
  }
  for (let i = 0; i < length; i++) places[word.charCodeAt(i)] = 0;
  return top;
}

/** The mean similarity of each content word to the word most like it in the aligned sentence. */
function nearestWords(spoken: readonly PlainSentence[], aligned: readonly PlainSentence[]): number | null {
  const values = spoken.flatMap(({ content }, line) => content.map((word) => nearest(word, aligned[line]!.words)));
  return values.length ? mean(values) : null;
}

/** Both baselines with the first language as speaker, and then with the second. They use no lexicon. */
export function baselines(first: readonly PlainSentence[], second: readonly PlainSentence[]): [Baselines, Baselines] {
  const letters = (sentences: readonly PlainSentence[]) => sentences.map(({ words }) => words.join(''));
  const [forward, backward] = first.length ? chrF(letters(first), letters(second)) : [null, null];
  return [
    { chrF: forward, levenshtein: nearestWords(first, second) },
    { chrF: backward, levenshtein: nearestWords(second, first) },
  ];
}

/** The baselines read this many evenly spaced lines. More change one only in its third decimal. */
export const SAMPLED_LINES = 2000;
