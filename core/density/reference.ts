import { range } from '../collections.ts';
import { centred, dot, mean, standardDeviation, sum } from '../stats/basic.ts';
import { tTest } from '../stats/significance.ts';
import type { SentenceCounts } from './sentence-counts.ts';
import { products, solveRidge } from './ridge.ts';

export const FOLDS = 5;
const STRETCHES = 5 * FOLDS;

/** A corpus marks no documents, so long unbroken stretches stand for them: neighbouring sentences are held out together. */
export const stretchOf = (index: number, total: number): number => Math.floor((index * STRETCHES) / total);

/** A sentence of the reference, with its translation score. */
export interface Example extends SentenceCounts {
  target: number;
  /** Its document, or stretch. All of one are in the same fold. */
  group: number;
}

export const foldOf = (example: { group: number }): number => example.group % FOLDS;

/**
 * Each line's translation score: the log of its translations' syllables over its own, each scaled by its language's
 * mean, standardised so that higher is denser. A count of 0 is a missing line, and a line with no translation gets NaN.
 */
export function translationScores(own: ArrayLike<number>, translations: readonly ArrayLike<number>[]): number[] {
  const lines = range(own.length);
  const scales = translations.map((other) => {
    const both = lines.filter((i) => own[i] && other[i]);
    return sum(both.map((i) => own[i]!)) / sum(both.map((i) => other[i]!));
  });
  const raw = lines.map((i) => {
    const scaled = translations.flatMap((other, k) => (other[i] && own[i] ? other[i] * scales[k]! : []));
    return Math.log(mean(scaled) / own[i]!);
  });
  // A line three times as long as its translations is misaligned, not wordy.
  const kept = raw.map((value) => (Math.abs(value) < Math.log(3) ? value : NaN));
  const known = kept.filter(Number.isFinite);
  const [centre, spread] = [mean(known), standardDeviation(known) || 1];
  return kept.map((value) => (value - centre) / spread);
}

/** All that the length-only baseline sees. Length is capped, or one huge line would throw the curve off. */
export function lengthTerms({ syllables }: SentenceCounts): number[] {
  const length = Math.log1p(Math.min(syllables, 120)) - 3.5;
  return [1, length, length * length];
}

/** Predictions of each example by a model that saw none of its fold. */
export function crossValidated(
  examples: readonly Example[],
  predict: (held: number[], fold: number) => number[],
): number[] {
  const predictions = new Array<number>(examples.length);
  for (const fold of range(FOLDS)) {
    const held = range(examples.length).filter((i) => foldOf(examples[i]!) === fold);
    predict(held, fold).forEach((value, k) => (predictions[held[k]!] = value));
  }
  return predictions;
}

export const foldProducts = (examples: readonly Example[], rows: readonly Float32Array[]): Float64Array[] =>
  range(FOLDS).map((fold) => {
    const inFold = (_: unknown, i: number) => foldOf(examples[i]!) === fold;
    return products(
      rows.filter(inFold),
      examples.filter(inFold).map(({ target }) => target),
      rows[0]!.length,
    );
  });

export interface Accuracy {
  /** The share of the variance of held-out translation scores that the predictor explains, and that length alone does. */
  r2: number;
  baselineR2: number;
  /** 'unclear' where the gain could be chance (p ≥ 0.05, over documents). */
  verdict: 'better' | 'unclear' | 'worse';
}

export function accuracyOf(examples: readonly Example[], predictions: readonly number[]): Accuracy {
  const rows = examples.map((example) => Float32Array.from(lengthTerms(example)));
  const parts = foldProducts(examples, rows);
  const baseline = crossValidated(examples, (held, fold) => {
    const weights = solveRidge(parts.toSpliced(fold, 1), 0, Infinity);
    return held.map((i) => dot(weights, rows[i]!));
  });
  const errors = (guesses: readonly number[]) => examples.map(({ target }, i) => (target - guesses[i]!) ** 2);
  const [own, plain] = [errors(predictions), errors(baseline)];
  const variance = sum(centred(examples.map(({ target }) => target)).map((value) => value * value)) || 1;
  const groups = Map.groupBy(range(examples.length), (i) => examples[i]!.group);
  const gains = [...groups.values()].map((members) => sum(members.map((i) => plain[i]! - own[i]!)));
  const p = tTest(mean(gains) / (standardDeviation(gains) / Math.sqrt(gains.length)), gains.length - 1);
  return {
    r2: 1 - sum(own) / variance,
    baselineR2: 1 - sum(plain) / variance,
    verdict: !(mean(gains) > 0) ? 'worse' : p < 0.05 && sum(own) < variance ? 'better' : 'unclear',
  };
}

/** The share of the sorted reference scores that lie below a score; ties count half. */
export function percentileOf(sorted: ArrayLike<number>, score: number): number {
  const firstWhere = (test: (value: number) => boolean) => {
    let low = 0;
    for (let high = sorted.length; low < high;) {
      const middle = (low + high) >> 1;
      if (test(sorted[middle]!)) high = middle;
      else low = middle + 1;
    }
    return low;
  };
  return (firstWhere((value) => value >= score) + firstWhere((value) => value > score)) / (2 * sorted.length);
}
