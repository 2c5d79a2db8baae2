import { tally } from '../../collections.ts';
import { sum } from '../../stats/basic.ts';
import { levenshtein } from '../../text/levenshtein.ts';
import { stripAccents } from '../../text/normalise.ts';
import { Adaptation, type LetterUncertainty } from './adaptation.ts';
import { aligner, type Alignment } from './aligner.ts';
import { classifier, mirrored, type CostTable, type Form, type Languages } from './costs.ts';
import type { Speller } from './letters.ts';
import { Rivals, withWords } from './rivals.ts';

/** How two languages' words are compared. */
export interface DistanceMetric {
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
  normalisedWas: number;
  normalisedModifiedWas: number;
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

/** What a language pair's stimuli show about its letters, and how they were compared. */
export interface PairDistances extends Omit<Comparison, 'pairs'> {
  form: Form;
  costs: CostTable;
  /** What is compared, in words. */
  units: string;
}

export const plainDistance = (a: readonly string[], b: readonly string[]): number =>
  levenshtein(a, b) / (Math.max(a.length, b.length) || 1);

/** Distances, adaptation surprisal and conditional entropy of a list of cognates, in both directions. */
export function comparePairs(words: readonly (readonly [string, string])[], metric: DistanceMetric): Comparison {
  const { languages, costs, spell } = metric;
  const foreign = words.map((pair) => spell[0](pair[0]));
  const native = words.map((pair) => spell[1](pair[1]));
  const [align, alignBack] = [aligner(costs, languages), aligner(mirrored(costs), [languages[1], languages[0]])];
  const forward = foreign.map((a, i) => align(a, native[i]!));
  const backward = native.map((b, i) => alignBack(b, foreign[i]!));
  const [reading, readingBack] = [new Adaptation(forward), new Adaptation(backward)];
  return {
    pairs: forward.map((alignment, i) => {
      const { steps, distance, normalised } = alignment;
      const { was, modifiedWas } = reading.word(alignment);
      const length = steps.length || 1;
      return {
        a: words[i]![0],
        b: words[i]![1],
        distance,
        normalised,
        plain: plainDistance(foreign[i]!, native[i]!),
        was,
        normalisedWas: was / length,
        modifiedWas,
        normalisedModifiedWas: modifiedWas / length,
        reverseWas: readingBack.word(backward[i]!).was,
        steps,
      };
    }),
    entropy: reading.entropy(readingBack),
    reverseEntropy: readingBack.entropy(reading),
    letters: reading.letters(),
    reverseLetters: readingBack.letters(),
  };
}

export const RECOGNITION_PREDICTORS = ['edits', 'editShare', 'gaps', 'rivals'] as const;
export type Recognition = Record<(typeof RECOGNITION_PREDICTORS)[number], number>;

/** What makes each word hard to recognise on its own. The vocabulary is the reader's, with frequencies. */
export function recognition(
  pairs: readonly PairDistance[],
  { languages, spell }: DistanceMetric,
  vocabulary: ReadonlyMap<string, number>,
): Recognition[] {
  const known = new Map<string, number>();
  for (const [word, frequency] of vocabulary) tally(known, spell[1](word).join(''), frequency);
  const spelled = pairs.map(({ a, b }) => [spell[0](a), spell[1](b)] as const);
  const rivals = new Rivals(
    withWords(
      known,
      spelled.map(([, b]) => b.join('')),
    ),
  );
  const sounded = (letter: string, side: 0 | 1) => classifier(languages[side])(letter) !== 'sign';
  return pairs.map(({ steps }, i) => {
    const [a, b] = spelled[i]!;
    const length = steps.length || 1;
    // Readers look past an accent, whatever the cost table charges for it.
    const edits = sum(steps.map(([x, y, cost]) => (x !== y && stripAccents(x) === stripAccents(y) ? 0 : cost)));
    const gaps = steps.filter(([x, y]) => (x ? !y && sounded(x, 0) : sounded(y, 1))).length / length;
    return { edits, editShare: edits / length, gaps, rivals: rivals.against(a.join(''), b.join('')) };
  });
}
