import { tidy } from '../text/normalise.ts';
import type { LanguageModel, Piece, Reading, ReadOptions } from './model.ts';
import type { GramTable } from './tables.ts';
import { WordTable } from './words.ts';

export const MAX_ORDER = 12;
export const [UNKNOWN, START, END] = [0, 1, 2];
/** How an ARPA file writes the logarithm of a probability of zero. */
export const LOG_ZERO = -99;
/** Stands for a space in a character model, because ARPA files separate tokens with spaces. */
export const SPACE = '▁';

export function newVocabulary(): WordTable {
  const vocabulary = new WordTable();
  for (const marker of ['<unk>', '<s>', '</s>']) vocabulary.add(marker);
  return vocabulary;
}

/** Unlike the tokeniser of corpora, this keeps punctuation, which a model predicts too, and keeps compounds whole. */
const TOKEN =
  /<unk>|<\/?s>|[\p{L}\p{N}][\p{L}\p{M}\p{N}_\u200c\u200d]*(?:(?:['’-]|(?<=\d)[.,](?=\d))[\p{L}\p{M}\p{N}]+)*|\S/gu;

export const splitPunctuation = (word: string): string[] => tidy(word).match(TOKEN) ?? [];

/** The spelling under which a model trained on plain text knows a token. */
export const plainToken = (token: string): string => token.toLowerCase().replaceAll('’', "'");

/** Every token that a model of words may look up when it reads these words. */
export function tokensFor(words: Iterable<string>): string[] {
  const written = [...new Set(words)].flatMap((word) => [word, ...splitPunctuation(word)]);
  return [...new Set(written)].flatMap((token) => [token, plainToken(token), token.normalize('NFD')]);
}

/** The n-grams of one order. Those of order 1 are numbered as their words are, and their table stays empty. */
export interface Level {
  grams: GramTable;
  /** log₁₀ probabilities. NaN marks an n-gram that is only there as the context of a longer one. */
  probability: Float32Array;
  backoff: Float32Array;
}

/** A back-off n-gram model over words or characters. */
export class NgramModel implements LanguageModel {
  readonly vocabulary: WordTable;
  readonly levels: Level[];
  readonly characters: boolean;
  /** The numbers of the n-grams that end at the last token, shortest first; −1 for one that the model lacks. */
  readonly #history: Int32Array;

  constructor(vocabulary: WordTable, levels: Level[]) {
    this.vocabulary = vocabulary;
    this.levels = levels;
    this.characters =
      vocabulary.find(SPACE) >= 0 && vocabulary.words.every((word, id) => id <= END || /^.$/su.test(word));
    this.#history = new Int32Array(levels.length);
  }

  /** The number of n-grams of each order. */
  get sizes(): number[] {
    return this.levels.map(({ grams }, n) => (n ? grams.size : this.vocabulary.words.length));
  }

  #step(word: number): number {
    const history = this.#history;
    let score = NaN;
    let backoff = 0;
    for (let n = history.length - 1; n > 0; n--) {
      const context = history[n - 1]!;
      const { grams, probability } = this.levels[n]!;
      const found = (history[n] = context < 0 ? -1 : grams.find(context, word));
      if (context < 0 || !Number.isNaN(score)) continue;
      if (found >= 0) score = probability[found]!;
      if (Number.isNaN(score)) backoff += this.levels[n - 1]!.backoff[context]!;
    }
    history[0] = word;
    return -Math.LN10 * (backoff + (Number.isNaN(score) ? this.levels[0]!.probability[word]! : score));
  }

  /** Other tools' models may keep case or decomposed letters, so a token is first looked up as it is written. */
  #piece(text: string, exact: boolean, id = this.vocabulary.find(text)): Piece {
    if (id < 0 && !exact) id = this.vocabulary.find(plainToken(text));
    if (id < 0) id = this.vocabulary.find(text.normalize('NFD'));
    const surprisal = this.#step(Math.max(id, UNKNOWN));
    const isScored = id > UNKNOWN || this.levels[0]!.probability[UNKNOWN]! > LOG_ZERO;
    return { text, surprisal: isScored ? surprisal : null, unknown: id <= UNKNOWN };
  }

  #pieces(word: string, first: boolean, exact: boolean): Piece[] {
    if (this.characters) return Array.from(first ? word : SPACE + word, (character) => this.#piece(character, exact));
    const id = this.vocabulary.find(word);
    if (id === START || id === END) return [];
    if (id >= 0 || exact) return [this.#piece(word, exact, id)];
    return splitPunctuation(word).map((token) => this.#piece(token, exact));
  }

  read(sentences: string[][], { pretokenised = false }: ReadOptions = {}): Reading[] {
    return sentences.map((sentence) => {
      this.#history.fill(-1)[0] = START;
      return { words: sentence.map((word, i) => this.#pieces(word, i === 0, pretokenised)), end: this.#step(END) };
    });
  }
}
