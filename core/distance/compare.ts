import { tally } from '../collections.ts';
import { regress, type Regression } from '../stats/regression.ts';
import { levenshtein } from '../text/levenshtein.ts';
import { Adaptation, type LetterUncertainty } from './adaptation.ts';
import { aligner, type Alignment } from './aligner.ts';
import { classifier, mirrored, type CostTable, type Languages } from './costs.ts';
import type { Speller } from './letters.ts';
import { rivalsAmong } from './rivals.ts';

/** How two languages' words are compared. */
export interface Comparer {
  languages: Languages;
  costs: CostTable;
  spell: [Speller, Speller];
}

export interface PairDistance extends Alignment, ReturnType<Adaptation['word']> {
  /** The foreign word and the reader's. */
  a: string;
  b: string;
  /** Levenshtein distance over the longer word's length, whatever the cost table says. */
  plain: number;
  /** The adaptation surprisal of b for a reader of a's language. */
  reverseWas: number;
}

export interface Comparison {
  pairs: PairDistance[];
  /** H(native letter | foreign letter) in bits, and the same with the languages exchanged. */
  entropy: number;
  reverseEntropy: number;
  letters: LetterUncertainty[];
  reverseLetters: LetterUncertainty[];
}

export const plainDistance = (a: readonly string[], b: readonly string[]): number =>
  levenshtein(a, b) / (Math.max(a.length, b.length) || 1);

/** Distances, adaptation surprisal and conditional entropy of a list of cognates, in both directions. */
export function comparePairs(words: readonly (readonly [string, string])[], comparer: Comparer): Comparison {
  const { languages, costs, spell } = comparer;
  const spelled = words.map(([a, b]) => [spell[0](a), spell[1](b)] as const);
  const [align, alignBack] = [aligner(costs, languages), aligner(mirrored(costs), [languages[1], languages[0]])];
  const forward = spelled.map(([a, b]) => align(a, b));
  const backward = spelled.map(([a, b]) => alignBack(b, a));
  const [reading, readingBack] = [new Adaptation(forward), new Adaptation(backward)];
  return {
    pairs: words.map(([a, b], i) => ({
      a,
      b,
      ...forward[i]!,
      plain: plainDistance(...spelled[i]!),
      ...reading.word(forward[i]!),
      reverseWas: readingBack.word(backward[i]!).was,
    })),
    entropy: reading.entropy(readingBack),
    reverseEntropy: readingBack.entropy(reading),
    letters: reading.letters(),
    reverseLetters: readingBack.letters(),
  };
}

/** Dice's coefficient over pairs of neighbouring letters, the word's edges included. */
function bigramOverlap(a: readonly string[], b: readonly string[]): number {
  const bigrams = (word: readonly string[]) => new Set([...word, ''].map((letter, i) => `${word[i - 1]} ${letter}`));
  const [first, second] = [bigrams(a), bigrams(b)];
  return (2 * first.intersection(second).size) / (first.size + second.size);
}

export const RECOGNITION_PREDICTORS = ['normalised', 'distance', 'gaps', 'overlap', 'rivals'] as const;
export type Recognition = Record<(typeof RECOGNITION_PREDICTORS)[number], number>;

/** What makes each word hard to recognise on its own. The vocabulary is the reader's, with frequencies. */
export function recognition(
  pairs: readonly Pick<PairDistance, 'a' | 'b' | keyof Alignment>[],
  { languages, spell }: Comparer,
  vocabulary: ReadonlyMap<string, number>,
): Recognition[] {
  const known = new Map<string, number>();
  for (const [word, frequency] of vocabulary) tally(known, spell[1](word).join(''), frequency);
  const spelled = pairs.map(({ a, b }) => [spell[0](a), spell[1](b)] as const);
  const rivals = rivalsAmong(
    spelled.map(([, b]) => b.join('')),
    known,
  );
  const sounded = (letter: string, side: 0 | 1) => classifier(languages[side])(letter) !== 'sign';
  return pairs.map(({ normalised, distance, steps }, i) => {
    const [a, b] = spelled[i]!;
    const gaps = steps.filter(([x, y]) => (x ? !y && sounded(x, 0) : sounded(y, 1))).length / (steps.length || 1);
    return { normalised, distance, gaps, overlap: bigramOverlap(a, b), rivals: rivals.against(a.join(''), b.join('')) };
  });
}

export interface Validation {
  /** A binomial model on the recognition predictors. */
  model: Regression;
  /** incom.py's model: a line through normalised distance and normalised adaptation surprisal. */
  baseline: Regression;
}

export function validate(pairs: (PairDistance & Recognition)[], human: (number | null)[]): Validation {
  const data = new Map([['human', human]]);
  for (const name of [...RECOGNITION_PREDICTORS, 'normalisedWas'] as const)
    data.set(
      name,
      pairs.map((pair) => pair[name]),
    );
  return {
    model: regress(data, { outcome: 'human', predictors: [...RECOGNITION_PREDICTORS], family: 'binomial' }),
    baseline: regress(data, { outcome: 'human', predictors: ['normalised', 'normalisedWas'] }),
  };
}
