import { isKnown, mean, standardDeviation } from '../stats/basic.ts';
import type { ScoredSentence } from './model.ts';

export interface Spread {
  n: number;
  mean: number | null;
  /** The standard error of the mean. */
  se: number | null;
  /** The coefficient of variation: the sample standard deviation over the mean. */
  cv: number | null;
}

/** Missing values are left out. */
export function spreadOf(values: (number | null)[]): Spread {
  const known = values.filter(isKnown);
  const [centre, deviation] = [mean(known), standardDeviation(known)];
  const orNull = (value: number) => (isKnown(value) ? value : null);
  return {
    n: known.length,
    mean: orNull(centre),
    se: orNull(deviation / Math.sqrt(known.length)),
    cv: orNull(deviation / centre),
  };
}

export const SUMMARIES = {
  total: 'Sum over the words',
  mean: 'Mean per word',
  last: 'Last word',
  se: 'Standard error of the words',
  cv: 'Variation of the words',
};
export type Summary = keyof typeof SUMMARIES;

/** One number for a sentence; null if it has no words. */
export function summaryOf({ total, words }: ScoredSentence, summary: Summary): number | null {
  if (!words.length) return null;
  if (summary === 'total') return total;
  const surprisals = words.map(({ surprisal }) => surprisal);
  return summary === 'last' ? (surprisals.at(-1) ?? null) : spreadOf(surprisals)[summary];
}
