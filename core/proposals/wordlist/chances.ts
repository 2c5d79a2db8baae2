// Two words are better judged by the cores that they belong to than alone.
import { logit, sigmoid } from '../../stats/basic.ts';
import { coefficientsOf, linearLogOdds, type Weights } from '../weights.ts';
import { findCores, type Constraints } from './cores.ts';
import { forEachPair, type ComparedPairs } from './evidence.ts';
import type { Coded } from './wordlist.ts';

export const CORE_FEATURES = [
  'mean log-odds of their words',
  'share of the smaller whose languages have a word in the other',
  'stability of the concept',
  'relatedness of their varieties',
  'stability × relatedness',
];

/** The chance for two cores of a long list of which no words were compared, so that none look alike. */
const UNCOMPARED = 0.02;

/** One concept's words gathered into cores, with the evidence between each two cores at a × size + b, where b ≤ a. */
export class Cores {
  /** The places of each core's words, and the core of each word. */
  readonly members: number[][];
  readonly coreOf: Int32Array;
  readonly #totals: Record<'pairs' | 'logOdds' | 'cognates' | 'relatedness' | 'rivals', Float32Array>;
  readonly #all = { pairs: 0, cognates: 0 };
  readonly #features = new Float64Array(CORE_FEATURES.length);

  constructor(words: readonly Coded[], compared: ComparedPairs, constraints?: Constraints) {
    this.members = findCores(words.length, compared, constraints);
    const size = this.members.length;
    const coreOf = (this.coreOf = new Int32Array(words.length));
    this.members.forEach((core, n) => core.forEach((i) => (coreOf[i] = n)));
    const table = () => new Float32Array(size * size);
    const totals = (this.#totals = {
      pairs: table(),
      logOdds: table(),
      cognates: table(),
      relatedness: table(),
      rivals: table(),
    });
    forEachPair(compared, (i, j, logOdds, relatedness) => {
      const at = Math.max(coreOf[i]!, coreOf[j]!) * size + Math.min(coreOf[i]!, coreOf[j]!);
      const chance = sigmoid(logOdds);
      totals.pairs[at]!++;
      totals.logOdds[at]! += logOdds;
      totals.relatedness[at]! += relatedness;
      totals.cognates[at]! += chance;
      this.#all.pairs++;
      this.#all.cognates += chance;
      // A language seldom has two words of one set for a concept, so cores that share languages are rivals.
      if (words[i]!.variety === words[j]!.variety && coreOf[i] !== coreOf[j]) totals.rivals[at]!++;
    });
  }

  /** For a core with itself or an earlier one, if any of their words were compared. Fills the same array each time. */
  features(a: number, b: number): Float64Array | undefined {
    const at = a * this.members.length + b;
    const { pairs, logOdds, cognates, relatedness, rivals } = this.#totals;
    if (!pairs[at]) return undefined;
    const features = this.#features;
    const words = this.coreOf.length;
    const others = (this.#all.cognates - cognates[at]!) / Math.max(1, this.#all.pairs - pairs[at]);
    features[0] = logOdds[at]! / pairs[at];
    features[1] = Math.min(1, rivals[at]! / Math.min(this.members[a]!.length, this.members[b]!.length));
    // The share of the concept's other pairs that are cognate, drawn a little toward a half.
    features[2] = logit((Math.min(1, Math.max(0, others)) * words + 0.5) / (words + 1));
    features[3] = relatedness[at]! / pairs[at];
    features[4] = features[2] * features[3];
    return features;
  }

  /** The chance that a word of one core is cognate with a word of another, or with another of its own. */
  chances(weights: Weights): Float32Array {
    const coefficients = coefficientsOf(weights, CORE_FEATURES);
    const size = this.members.length;
    const chances = new Float32Array(size * size);
    for (let a = 0; a < size; a++)
      for (let b = 0; b <= a; b++) {
        const features = this.features(a, b);
        const chance = features ? sigmoid(linearLogOdds(coefficients, features)) : a === b ? 1 : UNCOMPARED;
        chances[a * size + b] = chances[b * size + a] = chance;
      }
    return chances;
  }
}
