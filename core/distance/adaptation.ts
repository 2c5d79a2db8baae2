import { obtain, tally } from '../collections.ts';
import { sum } from '../stats/basic.ts';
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
  readonly #readings = new Map<string, { total: number; counts: Map<string, number> }>();

  constructor(alignments: readonly Alignment[]) {
    const blank = () => ({ total: 0, counts: new Map<string, number>() });
    for (const { steps } of alignments)
      for (const [foreign, native] of steps) {
        const readings = obtain(this.#readings, foreign, blank);
        readings.total++;
        tally(readings.counts, native);
      }
  }

  /** −log₂ P(native letter | foreign letter). */
  surprisal([foreign, native]: Step): number {
    const readings = this.#readings.get(foreign);
    return Math.log2((readings?.total ?? 1) / (readings?.counts.get(native) ?? 0));
  }

  /** Word adaptation surprisal. The modified form does not count equal letters. */
  word({ steps }: Alignment) {
    let was = 0;
    let modifiedWas = 0;
    for (const step of steps) {
      const bits = this.surprisal(step);
      was += bits;
      if (step[0] !== step[1]) modifiedWas += bits;
    }
    const length = steps.length || 1;
    return { was, normalisedWas: was / length, modifiedWas, normalisedModifiedWas: modifiedWas / length };
  }

  letters(): LetterUncertainty[] {
    return [...this.#readings].map(([letter, { total, counts }]) => {
      const readings = [...counts].map(([letter, count]) => ({ letter, count, probability: count / total }));
      const entropy = sum(readings.map(({ probability }) => probability * Math.log2(1 / probability)));
      return { letter, entropy, readings: readings.sort((a, b) => b.count - a.count) };
    });
  }

  /** H(native | foreign). As in incom.py, a letter's weight comes from the opposite direction's alignments. */
  entropy(opposite: Adaptation): number {
    const weights = new Map<string, number>();
    for (const { counts } of opposite.#readings.values()) for (const [letter, n] of counts) tally(weights, letter, n);
    const weighted = this.letters().map(({ letter, entropy }) => (weights.get(letter) ?? 0) * entropy);
    return sum(weighted) / (sum(weights.values()) || 1);
  }
}
