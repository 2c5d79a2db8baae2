import { tally } from '../../collections.ts';
import { sum } from '../../stats/basic.ts';
import type { Alignment, Step } from './aligner.ts';

export interface LetterUncertainty {
  /** '' is a gap. */
  letter: string;
  /** H(native letter | this letter), in bits. */
  entropy: number;
  readings: { letter: string; count: number; probability: number }[];
}

/** How each foreign letter is read, by unsmoothed counts over alignments, gaps included (Mosbach et al. 2019). */
export class Adaptation {
  readonly #counts = new Map<Step, number>();
  readonly #totals = new Map<string, number>();
  /** −log₂ P(native letter | foreign letter). */
  readonly #bits = new Map<Step, number>();

  /** The alignments come from one aligner. */
  constructor(alignments: readonly Alignment[]) {
    for (const { steps } of alignments) for (const step of steps) tally(this.#counts, step);
    for (const [[foreign], count] of this.#counts) tally(this.#totals, foreign, count);
    for (const [step, count] of this.#counts) this.#bits.set(step, Math.log2(this.#totals.get(step[0])! / count));
  }

  /** Word adaptation surprisal. The modified form does not count equal letters. */
  word({ steps }: Alignment) {
    let was = 0;
    let modifiedWas = 0;
    for (const step of steps) {
      const bits = this.#bits.get(step)!;
      was += bits;
      if (step[0] !== step[1]) modifiedWas += bits;
    }
    return { was, modifiedWas };
  }

  letters(): LetterUncertainty[] {
    return [...Map.groupBy(this.#counts, ([[foreign]]) => foreign)].map(([letter, counts]) => {
      const total = this.#totals.get(letter)!;
      const readings = counts.map(([[, letter], count]) => ({ letter, count, probability: count / total }));
      const entropy = sum(readings.map(({ probability }) => probability * Math.log2(1 / probability)));
      return { letter, entropy, readings: readings.sort((a, b) => b.count - a.count) };
    });
  }

  /** H(native | foreign). As in incom.py, a letter's weight comes from the opposite direction's alignments. */
  entropy(opposite: Adaptation): number {
    const weights = new Map<string, number>();
    for (const [[, letter], count] of opposite.#counts) tally(weights, letter, count);
    const weighted = this.letters().map(({ letter, entropy }) => (weights.get(letter) ?? 0) * entropy);
    return sum(weighted) / (sum(weights.values()) || 1);
  }
}
