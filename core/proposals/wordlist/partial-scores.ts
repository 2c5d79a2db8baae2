import { tally } from '../../collections.ts';
import type { Scores } from '../../stats/agreement.ts';

export interface CodedMorpheme {
  word: string;
  gold: string;
  test: string;
}

/**
 * B-cubed scores over morphemes, as LingPy's `partial_bcubes` computes them. Every morpheme counts, in whatever language,
 * and one whose set occurs n times in its word counts n times.
 */
export function partialBCubed(morphemes: readonly CodedMorpheme[]): Scores {
  const purity = (by: 'gold' | 'test', against: 'gold' | 'test') => {
    let [total, size] = [0, 0];
    for (const set of Map.groupBy(morphemes, (morpheme) => morpheme[by]).values()) {
      const [counts, words] = [new Map<string, number>(), Map.groupBy(set, ({ word }) => word)];
      for (const morpheme of set) tally(counts, morpheme[against], words.get(morpheme.word)!.length);
      const all = counts.values().reduce((a, b) => a + b);
      total += counts.values().reduce((squares, n) => squares + n * n, 0) / all;
      size += all;
    }
    return total / size;
  };
  const [precision, recall] = [purity('test', 'gold'), purity('gold', 'test')];
  return { precision, recall, f: (2 * precision * recall) / (precision + recall) };
}
