// Interpolated modified Kneser–Ney (Chen & Goodman 1998), with the conventions of KenLM (Heafield et al. 2013).
import { range } from '../collections.ts';
import { UserError } from '../errors.ts';
import { wordsOf } from './model.ts';
import {
  END,
  MAX_ORDER,
  newVocabulary,
  NgramModel,
  plainToken,
  SPACE,
  splitPunctuation,
  START,
  type Level,
} from './ngram.ts';
import { GramTable, grown, WordTable } from './tables.ts';

export interface NgramOptions {
  order: number;
  characters?: boolean;
  pretokenised?: boolean;
}

interface Counts {
  grams: GramTable;
  /** Occurrences for the highest order and at a sentence's start; otherwise the number of different words before it. */
  counts: Int32Array;
  /** Each n-gram without its first word, by its number one order down. */
  suffixes: Int32Array;
}

const FALLBACK_DISCOUNTS = [0, 0.5, 1, 1.5];
/** Tokens are counted one order at a time in batches, so that the processor can overlap its waits for memory. */
const BATCH = 2 ** 14;

/** What is taken from counts of 0, 1, 2, and 3 or more. Text too small or too regular for the estimate gets fixed ones. */
function discountsOf(counts: Int32Array, size: number): number[] {
  const n = new Float64Array(6);
  for (let i = 0; i < size; i++) n[Math.min(counts[i]!, 5)]!++;
  const y = n[1]! / (n[1]! + 2 * n[2]!);
  const found = [1, 2, 3].map((k) => k - ((k + 1) * y * n[k + 1]!) / n[k]!);
  return found.every((discount) => discount > 0) ? [0, ...found] : FALLBACK_DISCOUNTS;
}

/** Counts sentences as they come. Memory grows with the model, not with the text. */
export class NgramTrainer {
  sentences = 0;
  readonly #options: NgramOptions;
  readonly #vocabulary = newVocabulary();
  readonly #orders: Counts[];
  /** Words as written, with the tokens of each, so that a word is cleaned and split only once. */
  readonly #written = new WordTable();
  readonly #tokensOf: (number | number[])[] = [];
  #batch = new Int32Array(2 * BATCH);
  #filled = 0;

  constructor(options: NgramOptions) {
    if (!Number.isInteger(options.order) || options.order < 1 || options.order > MAX_ORDER)
      throw new UserError(`The order must be a whole number from 1 to ${MAX_ORDER}.`);
    this.#options = options;
    if (options.characters) this.#vocabulary.add(SPACE);
    this.#orders = range(options.order).map(() => ({
      grams: new GramTable(),
      counts: new Int32Array(0),
      suffixes: new Int32Array(0),
    }));
  }

  #tokenise(word: string): number[] {
    const { characters, pretokenised } = this.#options;
    const clean = wordsOf(word, pretokenised);
    let tokens = pretokenised ? clean : splitPunctuation(word);
    if (characters) tokens = clean.flatMap((part) => [SPACE, ...part]);
    return tokens
      .map((token) =>
        this.#vocabulary.add(pretokenised ? token : characters ? [...plainToken(token)][0]! : plainToken(token)),
      )
      .filter((id) => id !== START && id !== END);
  }

  #push(token: number): void {
    if (this.#filled === this.#batch.length) this.#batch = grown(this.#batch, 2 * this.#filled);
    this.#batch[this.#filled++] = token;
  }

  add(sentence: string): void {
    const opening = this.#filled;
    // In a character model every word brings a space, and the first one gives way to the start marker.
    if (!this.#options.characters) this.#push(START);
    for (let start = 0, end = 0; start < sentence.length; start = ++end) {
      while (end < sentence.length && sentence.charCodeAt(end) > 32) end++;
      if (end === start) continue;
      const word = this.#written.add(sentence, start, end);
      if (word === this.#tokensOf.length) {
        const made = this.#tokenise(this.#written.words[word]!);
        this.#tokensOf.push(made.length === 1 ? made[0]! : made);
      }
      const tokens = this.#tokensOf[word]!;
      if (typeof tokens === 'number') this.#push(tokens);
      else for (const token of tokens) this.#push(token);
    }
    if (this.#filled - opening < 2) {
      this.#filled = opening;
      return;
    }
    this.#batch[opening] = START;
    this.#push(END);
    this.sentences++;
    if (this.#filled >= BATCH) this.#count();
  }

  #count(): void {
    const tokens = this.#batch.subarray(0, this.#filled);
    this.#filled = 0;
    const words = this.#orders[0]!;
    if (words.counts.length < this.#vocabulary.words.length)
      words.counts = grown(words.counts, 2 * this.#vocabulary.words.length);
    if (this.#orders.length === 1) for (const token of tokens) if (token !== START) words.counts[token]!++;
    let shorter = tokens;
    for (let n = 1; n < this.#orders.length; n++) shorter = this.#countOrder(n, tokens, shorter);
  }

  /** From the numbers of the shorter n-grams that end at each token, those of this order; −1 where there is none. */
  #countOrder(n: number, tokens: Int32Array, shorter: Int32Array): Int32Array<ArrayBuffer> {
    const order = this.#orders[n]!;
    const { grams } = order;
    let next = grams.size;
    const numbers = new Int32Array(tokens.length).fill(-1);
    for (let i = 1; i < tokens.length; i++)
      if (tokens[i] !== START && shorter[i - 1]! >= 0) numbers[i] = grams.add(shorter[i - 1]!, tokens[i]!);
    if (order.counts.length < grams.size) {
      order.counts = grown(order.counts, grams.capacity);
      order.suffixes = grown(order.suffixes, grams.capacity);
    }
    const { counts, suffixes } = order;
    const below = this.#orders[n - 1]!.counts;
    const highest = n === this.#orders.length - 1;
    for (let i = n; i < tokens.length; i++) {
      const gram = numbers[i]!;
      if (gram < 0) continue;
      if (highest || tokens[i - n] === START) counts[gram]!++;
      if (gram === next) below[(suffixes[next++] = shorter[i]!)]!++;
    }
    return numbers;
  }

  /** The model of the sentences so far. It shares their tables, so it is void once another sentence is added. */
  estimate(): NgramModel {
    this.#count();
    if (!this.sentences) throw new UserError('There is no text to train on.');
    const types = this.#vocabulary.words.length;
    const levels: Level[] = [];
    // Below the words lies the uniform distribution over all but the start marker.
    let lower = Float32Array.of(1 / (types - 1));
    this.#orders.forEach(({ grams, counts, suffixes }, n) => {
      const size = n ? grams.size : types;
      const keys = n ? grams.keys : new Int32Array(2 * size);
      const discounts = Float64Array.from(discountsOf(counts, size));
      // For each context, its total count and the part of it that is discounted.
      const sums = new Float64Array(2 * lower.length);
      for (let i = 0; i < size; i++) {
        sums[2 * keys[2 * i]!]! += counts[i]!;
        sums[2 * keys[2 * i]! + 1]! += discounts[Math.min(counts[i]!, 3)]!;
      }
      const probability = new Float32Array(size);
      for (let i = 0; i < size; i++) {
        const at = 2 * keys[2 * i]!;
        const kept = counts[i]! - discounts[Math.min(counts[i]!, 3)]!;
        probability[i] = (kept + sums[at + 1]! * lower[n ? suffixes[i]! : 0]!) / sums[at]!;
      }
      const backoff = levels[n - 1]?.backoff ?? [];
      for (let i = 0; i < backoff.length; i++)
        if (sums[2 * i]) backoff[i] = Math.log10(sums[2 * i + 1]! / sums[2 * i]!);
      levels.push({ grams, probability, backoff: new Float32Array(n + 1 < this.#orders.length ? size : 0) });
      lower = probability;
    });
    for (const { probability } of levels)
      for (let i = 0; i < probability.length; i++) probability[i] = Math.min(0, Math.log10(probability[i]!));
    levels[0]!.probability[START] = -99;
    return new NgramModel(this.#vocabulary, levels);
  }
}

export function trainNgram(sentences: Iterable<string>, options: NgramOptions): NgramModel {
  const trainer = new NgramTrainer(options);
  for (const sentence of sentences) trainer.add(sentence);
  return trainer.estimate();
}
