import { logit, sigmoid } from '../../stats/basic.ts';
import { linearPart } from '../../stats/binomial.ts';
import { cluster } from './cluster.ts';
import type { PairScores } from './scoring.ts';
import { pairAt, type Wordlist } from './wordlist.ts';

/** Logistic weights, in the order of the features below. Fitted by test/bench/suggest/fit.js. */
export interface DetectionModel {
  pair: number[];
  concept: number[];
  /** In a tone language, for one word having more syllables than the other. Not fitted: too few lists have tones. */
  extraMorpheme: number;
}

export const DETECTION_MODEL: DetectionModel = {
  pair: [2.205, 6.681, 0.158, 0.95, -2.528, 0.215, -1.054, -0.104],
  concept: [-0.028, 0.159, 0.787, -5.007, 0.556, -0.381, -0.306],
  extraMorpheme: -1,
};

/** Words are plainly cognate when their own log-odds are above this. */
const CORE_ODDS = 3;

/** The pairs of one concept's words. A function for features fills and returns the same array each time. */
export class ConceptPairs {
  readonly size: number;
  readonly #words: Wordlist['concepts'][number];
  readonly #start: number;
  readonly #scores: PairScores;
  readonly #logLengths: number[];
  readonly #own = [1, 0, 0, 0, 0, 0, 0, 0];

  constructor(list: Wordlist, scores: PairScores, concept: number) {
    [this.#words, this.#start, this.#scores] = [list.concepts[concept]!, list.pairStarts[concept]!, scores];
    this.size = this.#words.length;
    this.#logLengths = this.#words.map(({ length }) => Math.log(length));
  }

  #varieties(i: number, j: number): number {
    const x = this.#words[i]!.variety;
    const y = this.#words[j]!.variety;
    return pairAt(Math.min(x, y), Math.max(x, y) + 1);
  }

  /** The evidence on two words by themselves. */
  readonly ownFeatures = (i: number, j: number): number[] => {
    const features = this.#own;
    const { learned, plain, relatedness, typical } = this.#scores;
    features[1] = learned[this.#start + pairAt(i, j)]!;
    features[2] = plain[this.#start + pairAt(i, j)]!;
    features[3] = relatedness[this.#varieties(i, j)]!;
    features[4] = typical[this.#varieties(i, j)]!;
    features[5] = features[1] * features[3];
    features[6] = Math.min(this.#logLengths[i]!, this.#logLengths[j]!);
    features[7] = Math.max(this.#logLengths[i]!, this.#logLengths[j]!);
    return features;
  };

  /** A symmetrical table of a value for each pair, at i × size + j, with 1 on the diagonal. */
  table(valueOf: (i: number, j: number) => number): Float32Array {
    const { size } = this;
    const values = new Float32Array(size * size).fill(1);
    for (let i = 0; i < size; i++)
      for (let j = 0; j < i; j++) values[i * size + j] = values[j * size + i] = valueOf(i, j);
    return values;
  }

  /**
   * The evidence on two words in the light of the concept's others. Plainly cognate words are gathered into cores, since
   * two words are better judged by their cores than alone: above all, cores that share languages are rivals, not kin.
   */
  conceptFeatures(pairWeights: readonly number[]): (i: number, j: number) => number[] {
    const { size } = this;
    const odds = this.table((i, j) => linearPart(this.ownFeatures(i, j), pairWeights));
    const cores = cluster(
      size,
      this.table((i, j) => sigmoid(2 * (odds[i * size + j]! - CORE_ODDS))),
    );
    const coreOf = new Int32Array(size);
    cores.forEach((core, n) => core.forEach((i) => (coreOf[i] = n)));
    const blockOf = (i: number, j: number) =>
      Math.max(coreOf[i]!, coreOf[j]!) * cores.length + Math.min(coreOf[i]!, coreOf[j]!);
    const block = () => new Float32Array(cores.length ** 2);
    const [pairs, total, shared] = [block(), block(), block()];
    let cognates = 0;
    for (let i = 0; i < size; i++)
      for (let j = 0; j < i; j++) {
        const at = blockOf(i, j);
        pairs[at]!++;
        total[at]! += odds[i * size + j]!;
        cognates += sigmoid(odds[i * size + j]!);
        if (this.#words[i]!.variety === this.#words[j]!.variety && coreOf[i] !== coreOf[j]) shared[at]!++;
      }
    const features = [1, 0, 0, 0, 0, 0, 0];
    return (i, j) => {
      const at = blockOf(i, j);
      const own = (features[1] = odds[i * size + j]!);
      features[2] = total[at]! / pairs[at]!;
      features[3] = Math.min(1, shared[at]! / Math.min(cores[coreOf[i]!]!.length, cores[coreOf[j]!]!.length));
      // How stable the concept is, by its other pairs. That matters less between close relatives.
      features[4] = logit((Math.max(0, cognates - sigmoid(own)) + 0.5) / ((size * (size - 1)) / 2 + 0.5));
      features[5] = this.#scores.relatedness[this.#varieties(i, j)]!;
      features[6] = features[4] * features[5];
      return features;
    };
  }

  /** The chance that each two words are cognate. */
  chances({ pair, concept, extraMorpheme }: DetectionModel = DETECTION_MODEL): Float32Array {
    const features = this.conceptFeatures(pair);
    const tones = this.#words.map((word) => word.tones);
    const extra = (i: number, j: number) => (tones[i] && tones[j] && tones[i] !== tones[j] ? extraMorpheme : 0);
    return this.table((i, j) => sigmoid(linearPart(features(i, j), concept) + extra(i, j)));
  }
}
