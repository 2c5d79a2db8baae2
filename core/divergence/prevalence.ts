import { sum } from '../stats/basic.ts';

/** The probability of a false friend, from its score at even odds, in a list where this share of pairs are such. */
export const posterior = (score: number, prevalence: number): number =>
  (score * prevalence) / (score * prevalence + (1 - score) * (1 - prevalence));

/**
 * The share of false friends in a list, by expectation-maximisation (Saerens et al. 2002). One imagined pair of
 * each kind steadies short lists. It is at most a half, so that no pair is flagged against its own evidence.
 */
export function estimatePrevalence(scores: readonly number[]): number {
  let prevalence = 0.5;
  for (let change = 1; change > 1e-5;) {
    const expected = sum(scores.map((score) => posterior(score, prevalence)));
    const next = Math.min(0.5, (expected + 1) / (scores.length + 2));
    [change, prevalence] = [prevalence - next, next];
  }
  return prevalence;
}
