import { sum } from '../stats/basic.ts';
import { tidy } from '../text/normalise.ts';
import { readerOf, type LetterMap } from './reader.ts';

/** What a model predicts in one step: a token, a character or a subword. */
export interface Piece {
  text: string;
  /** −ln p given what precedes it. null for a first piece with no start token, and for an unknown one with no <unk>. */
  surprisal: number | null;
  /** The model has never seen it, so its surprisal is that of "some unknown word". */
  unknown: boolean;
}

/** A sentence as a model read it. */
export interface Reading {
  /** The pieces of each word. */
  words: Piece[][];
  /** The surprisal of the sentence ending here; null if the model does not predict ends. */
  end: number | null;
}

export interface ReadOptions {
  /** The words are the model's tokens already: they are neither split further nor lower-cased. */
  pretokenised?: boolean;
  /** false leaves a neural model's start token out, as some published studies do. */
  startToken?: boolean;
  progress?: (fraction: number) => void;
}

/** The interface of every language model. Sentences are read independently of each other. */
export interface LanguageModel {
  read(sentences: string[][], options: ReadOptions): Reading[] | Promise<Reading[]>;
  /** Frees what the garbage collector does not see. */
  release?(): Promise<void>;
}

/** The size of each unit in nats. */
export const UNITS = { nats: 1, bits: Math.LN2, hartleys: Math.LN10 };
export type Unit = keyof typeof UNITS;

export interface ScoredWord {
  word: string;
  /** The word as the reader sees it, where the letter map changed it. */
  seen?: string;
  /** The sum over its pieces. */
  surprisal: number | null;
  unknown: boolean;
  pieces: Piece[];
}

export interface ScoredSentence {
  /** The sum over its words, without `end`. */
  total: number;
  /** How many words are unknown to the model, and how many have no surprisal and so are not in the total. */
  unknown: number;
  unscored: number;
  end: number | null;
  words: ScoredWord[];
}

export interface ScoreOptions extends ReadOptions {
  unit?: Unit;
  letters?: LetterMap;
}

export const wordsOf = (sentence: string, pretokenised = false): string[] =>
  (pretokenised ? sentence.normalize('NFC') : tidy(sentence)).split(/[\0- ]+/).filter(Boolean);

/** The different words that a model is given when it scores these sentences. */
export function wordsRead(sentences: readonly string[], { pretokenised, letters = [] }: ScoreOptions): string[] {
  const words = new Set<string>();
  for (const sentence of sentences) for (const word of wordsOf(sentence, pretokenised)) words.add(word);
  return [...words].map(readerOf(letters));
}

/** The surprisal of each space-separated word of each sentence. */
export async function scoreSentences(
  model: LanguageModel,
  sentences: string[],
  options: ScoreOptions = {},
): Promise<ScoredSentence[]> {
  const size = UNITS[options.unit ?? 'nats'];
  const written = sentences.map((sentence) => wordsOf(sentence, options.pretokenised));
  const see = readerOf(options.letters ?? []);
  const seen = options.letters?.length ? written.map((words) => words.map(see)) : written;
  return (await model.read(seen, options)).map((reading, s) => {
    const words = reading.words.map((pieces, w): ScoredWord => {
      const scored: ScoredWord = { word: written[s]![w]!, surprisal: 0, unknown: false, pieces };
      if (seen[s]![w] !== scored.word) scored.seen = seen[s]![w]!;
      for (const piece of pieces) {
        if (piece.surprisal === null) scored.surprisal = null;
        else piece.surprisal /= size;
        if (scored.surprisal !== null) scored.surprisal += piece.surprisal ?? 0;
        scored.unknown ||= piece.unknown;
      }
      return scored;
    });
    const total = sum(words.map(({ surprisal }) => surprisal ?? 0));
    const unknown = words.filter((word) => word.unknown).length;
    const unscored = words.filter(({ surprisal }) => surprisal === null).length;
    return { total, unknown, unscored, end: reading.end === null ? null : reading.end / size, words };
  });
}

export interface Perplexity {
  /** exp(mean surprisal) over the model's own tokens, sentence ends included where it predicts them. */
  perplexity: number;
  /** The same without unknown tokens. */
  knownPerplexity: number;
  /** The same total over space-separated words, which compares models whose tokens differ. */
  wordPerplexity: number;
  tokens: number;
  unknown: number;
  /** The unknown tokens that a model without <unk> cannot score. They are in no other figure. */
  unscored: number;
}

/** Perplexity over sentences that arrive in batches. */
export class PerplexityMeter {
  #nats = 0;
  #unknownNats = 0;
  #tokens = 0;
  #unknown = 0;
  #words = 0;
  #unscored = 0;

  add({ words, end }: Reading): void {
    for (const pieces of end === null ? words : [...words, [{ surprisal: end, unknown: false }]]) {
      const unscored = pieces.filter(({ surprisal, unknown }) => unknown && surprisal === null).length;
      this.#unscored += unscored;
      if (!unscored) this.#words++;
      for (const { surprisal, unknown } of pieces) {
        if (surprisal === null) continue;
        this.#nats += surprisal;
        this.#tokens++;
        if (!unknown) continue;
        this.#unknownNats += surprisal;
        this.#unknown++;
      }
    }
  }

  get result(): Perplexity {
    return {
      perplexity: Math.exp(this.#nats / this.#tokens),
      knownPerplexity: Math.exp((this.#nats - this.#unknownNats) / (this.#tokens - this.#unknown)),
      wordPerplexity: Math.exp(this.#nats / this.#words),
      tokens: this.#tokens,
      unknown: this.#unknown,
      unscored: this.#unscored,
    };
  }
}

export async function perplexityOf(
  model: LanguageModel,
  sentences: string[],
  options: ReadOptions = {},
): Promise<Perplexity> {
  const meter = new PerplexityMeter();
  const words = sentences.map((sentence) => wordsOf(sentence, options.pretokenised));
  for (const reading of await model.read(words, options)) meter.add(reading);
  return meter.result;
}
