// Interpolated modified Kneser–Ney (Chen & Goodman 1998), with the conventions of KenLM (Heafield et al. 2013).
import { range } from '../collections.ts';
import { UserError } from '../errors.ts';
import { LOG_ZERO, MAX_ORDER, NgramModel, START, type Level } from './ngram.ts';
import { GramTable, grown } from './tables.ts';
import { TokenStream, type TokenOptions } from './token-stream.ts';

export interface NgramOptions extends TokenOptions {
  order: number;
}

interface Counts {
  grams: GramTable;
  /** Occurrences for the highest order and at a sentence's start; otherwise the number of different words before it. */
  counts: Int32Array;
  /** Each n-gram without its first word, by its number one order down. */
  suffixes: Int32Array;
}

const FALLBACK_DISCOUNTS = [0, 0.5, 1, 1.5];

/** What is taken from counts of 0, 1, 2, and 3 or more. Text too small or too regular for the estimate gets fixed ones. */
function discountsOf(counts: Int32Array): Float64Array {
  const n = new Int32Array(6);
  for (let i = 0; i < counts.length; i++) n[Math.min(counts[i]!, 5)]!++;
  const y = n[1]! / (n[1]! + 2 * n[2]!);
  const found = [1, 2, 3].map((k) => k - ((k + 1) * y * n[k + 1]!) / n[k]!);
  return Float64Array.from(found.every((discount) => discount > 0) ? [0, ...found] : FALLBACK_DISCOUNTS);
}

/** Adds up, for each context, its total count and the part of it that is discounted. */
function sumContexts(sums: Float64Array, keys: Int32Array, counts: Int32Array, discounts: Float64Array): void {
  for (let i = 0; i < counts.length; i++) {
    const at = 2 * keys[2 * i]!;
    sums[at]! += counts[i]!;
    sums[at + 1]! += discounts[Math.min(counts[i]!, 3)]!;
  }
}

/** One order's probabilities from those of the order below, and the weight that each context gives to that order. */
function interpolate(keys: Int32Array, counts: Int32Array, suffixes: Int32Array, lower: Float32Array) {
  const discounts = discountsOf(counts);
  const sums = new Float64Array(2 * lower.length).fill(0);
  sumContexts(sums, keys, counts, discounts);
  const probability = new Float32Array(counts.length);
  for (let i = 0; i < counts.length; i++) probability[i] = lower[suffixes[i]!]!;
  for (let i = 0; i < counts.length; i++) {
    const at = 2 * keys[2 * i]!;
    probability[i] = (counts[i]! - discounts[Math.min(counts[i]!, 3)]! + sums[at + 1]! * probability[i]!) / sums[at]!;
  }
  const weights = new Float32Array(lower.length);
  for (let i = 0; i < weights.length; i++) weights[i] = sums[2 * i] ? sums[2 * i + 1]! / sums[2 * i]! : 1;
  return { probability, weights };
}

function takeLogarithms(values: Float32Array): void {
  for (let i = 0; i < values.length; i++) values[i] = values[i]! < 1 ? Math.log(values[i]!) * Math.LOG10E : 0;
}

/** Counts sentences as they come. Memory grows with the model, not with the text. */
export class NgramTrainer {
  readonly #stream: TokenStream;
  readonly #orders: Counts[];

  constructor(options: NgramOptions) {
    if (!Number.isInteger(options.order) || options.order < 1 || options.order > MAX_ORDER)
      throw new UserError(`The order must be a whole number from 1 to ${MAX_ORDER}.`);
    this.#stream = new TokenStream(options, (tokens) => this.#count(tokens));
    this.#orders = range(options.order).map(() => ({
      grams: new GramTable(),
      counts: new Int32Array(0),
      suffixes: new Int32Array(0),
    }));
  }

  /** How many the last estimate was made from. */
  get sentences(): number {
    return this.#stream.sentences;
  }

  add(sentence: string): void {
    this.#stream.add(sentence);
  }

  /** Says what share of the text has been added, so that the tables can grow to their final size at once. */
  expectMore(share: number): void {
    // New n-grams become rarer as a text goes on.
    for (const { grams } of this.#orders) grams.expected = share ? grams.size / share ** 0.9 : 0;
  }

  #count(tokens: Int32Array): void {
    const words = this.#orders[0]!;
    const types = this.#stream.vocabulary.words.length;
    if (words.counts.length < types) words.counts = grown(words.counts, 2 * types);
    if (this.#orders.length === 1) for (const token of tokens) if (token !== START) words.counts[token]!++;
    let shorter = tokens;
    for (let n = 1; n < this.#orders.length; n++) shorter = this.#countOrder(n, tokens, shorter);
  }

  /** From the numbers of the shorter n-grams that end at each token, those of this order; −1 where there is none. */
  #countOrder(n: number, tokens: Int32Array, shorter: Int32Array): Int32Array {
    const order = this.#orders[n]!;
    const { grams } = order;
    let next = grams.size;
    const numbers = new Int32Array(tokens.length);
    for (let i = 0; i < tokens.length; i++) numbers[i] = tokens[i] === START ? -1 : shorter[i - 1]!;
    grams.addAll(numbers, tokens, tokens.length);
    if (order.counts.length < grams.size) {
      order.counts = grown(order.counts, grams.capacity);
      order.suffixes = grown(order.suffixes, grams.capacity);
    }
    const { counts, suffixes } = order;
    const below = this.#orders[n - 1]!.counts;
    const highest = n === this.#orders.length - 1;
    const first = next;
    for (let i = n; i < tokens.length; i++) if (numbers[i] === next) suffixes[next++] = shorter[i]!;
    for (let gram = first; gram < next; gram++) below[suffixes[gram]!]!++;
    for (let i = n; i < tokens.length; i++)
      if (numbers[i]! >= 0 && (highest || tokens[i - n] === START)) counts[numbers[i]!]!++;
    return numbers;
  }

  /** The model of the sentences so far. It shares their tables, so it is void once another sentence is added. */
  estimate(): NgramModel {
    this.#stream.flush();
    if (!this.sentences) throw new UserError('There is no text to train on.');
    const { vocabulary } = this.#stream;
    const types = vocabulary.words.length;
    const zeros = new Int32Array(2 * types);
    const levels: Level[] = [];
    for (const { grams, counts, suffixes } of this.#orders) {
      const below = levels.at(-1);
      // Words have one empty context, and below them lies the uniform distribution over all but the start marker.
      const { probability, weights } = below
        ? interpolate(grams.keys, counts.subarray(0, grams.size), suffixes, below.probability)
        : interpolate(zeros, counts.subarray(0, types), zeros, Float32Array.of(1 / (types - 1)));
      if (below) below.backoff = weights;
      levels.push({ grams, probability, backoff: new Float32Array(0) });
    }
    for (const { probability, backoff } of levels) [probability, backoff].forEach(takeLogarithms);
    levels[0]!.probability[START] = LOG_ZERO;
    return new NgramModel(vocabulary, levels);
  }
}

export function trainNgram(sentences: Iterable<string>, options: NgramOptions): NgramModel {
  const trainer = new NgramTrainer(options);
  for (const sentence of sentences) trainer.add(sentence);
  return trainer.estimate();
}
