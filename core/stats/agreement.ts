import { tally } from '../collections.ts';
import { sum } from './basic.ts';

const counts = <T>(items: Iterable<T>) => {
  const found = new Map<T, number>();
  for (const item of items) tally(found, item);
  return found;
};

/** Cohen (1960). Null where chance alone would give full agreement. */
export function cohensKappa(ratings: [string, string][]): number | null {
  const [first, second] = [counts(ratings.map(([a]) => a)), counts(ratings.map(([, b]) => b))];
  const observed = ratings.filter(([a, b]) => a === b).length / ratings.length;
  const expected = sum([...first].map(([label, n]) => n * (second.get(label) ?? 0))) / ratings.length ** 2;
  return expected < 1 ? (observed - expected) / (1 - expected) : null;
}

/** Krippendorff's alpha for nominal data. Each unit lists the labels that it was given, by any number of people. */
export function krippendorffsAlpha(units: string[][]): number | null {
  const paired = units.filter((labels) => labels.length > 1);
  const unlike = (labels: string[]) => labels.length ** 2 - sum([...counts(labels).values()].map((n) => n * n));
  const all = paired.flat();
  const expected = unlike(all) / (all.length - 1);
  return expected > 0 ? 1 - sum(paired.map((labels) => unlike(labels) / (labels.length - 1))) / expected : null;
}

export interface Scores {
  precision: number;
  recall: number;
  f: number;
}

export interface Coded {
  language: string;
  gold: string;
  test: string;
}

/** B-cubed scores (Amigó et al. 2009) as LingPy computes them: each set counts one word a language. */
export function bCubed(words: readonly Coded[]): Scores {
  const purity = (by: 'gold' | 'test', against: 'gold' | 'test') => {
    let [total, size] = [0, 0];
    for (const set of Map.groupBy(words, (word) => word[by]).values()) {
      const labels = [...Map.groupBy(set, (word) => word.language).values()].map(([first]) => first![against]);
      total += sum([...counts(labels).values()].map((n) => n * n)) / labels.length;
      size += labels.length;
    }
    return total / size;
  };
  const [precision, recall] = [purity('test', 'gold'), purity('gold', 'test')];
  return { precision, recall, f: (2 * precision * recall) / (precision + recall) };
}
