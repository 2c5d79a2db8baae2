import { tally } from '../../collections.ts';
import { sum } from '../../stats/basic.ts';

/** Rarer letters share one code, which keeps the tables of letter pairs small. */
const MOST_LETTERS = 48;
export const OTHER_LETTER = '?';

/** One language's words as letter codes, with how likely each letter is after another. Code 0 is a gap or a word's edge. */
export class Alphabet {
  readonly letters: string[];
  readonly size: number;
  readonly words: Uint8Array[];
  readonly share: Float64Array;
  /** ln P(letter | previous letter), at previous × size + letter. */
  readonly logNext: Float32Array;
  readonly #codes: Map<string, number>;

  constructor(spellings: readonly string[]) {
    const counts = new Map<string, number>();
    for (const spelling of spellings) for (const letter of spelling) tally(counts, letter);
    const common = [...counts].sort((a, b) => b[1] - a[1]).slice(0, MOST_LETTERS);
    this.letters = ['', OTHER_LETTER, ...common.map(([letter]) => letter)];
    this.#codes = new Map(this.letters.map((letter, code) => [letter, code]));
    const size = (this.size = this.letters.length);
    this.words = spellings.map((spelling) => this.encode(spelling));

    const pairs = new Float64Array(size * size);
    const totals = new Float64Array(size).fill(0.5);
    for (const word of this.words)
      for (let i = 0; i <= word.length; i++) {
        pairs[(word[i - 1] ?? 0) * size + (word[i] ?? 0)]!++;
        totals[word[i] ?? 0]!++;
      }
    const all = sum(totals);
    this.share = totals.map((total) => total / all);
    this.logNext = Float32Array.from(pairs, (count, at) =>
      Math.log((count + 20 * this.share[at % size]!) / (totals[Math.floor(at / size)]! + 19.5)),
    );
  }

  encode(spelling: string): Uint8Array {
    const codes = [];
    for (const letter of spelling) codes.push(this.#codes.get(letter) ?? 1);
    return new Uint8Array(codes);
  }
}
