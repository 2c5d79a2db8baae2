import { range } from '../collections.ts';
import { centred, isKnown, sum } from './basic.ts';
import type { Correction } from './formula.ts';
import { correct, tTest, Z_95 } from './significance.ts';

/** null, undefined and NaN are missing values. */
export type Values = readonly (number | null | undefined)[];

/** A figure is null where the data cannot give it: r needs 3 pairs and some variation, its interval 4 pairs. */
export interface Correlation {
  /** The pairs in which both values are known. */
  n: number;
  r: number | null;
  /** Two-sided, from Student's t. */
  p: number | null;
  /** The 95% interval, through Fisher's z. */
  low: number | null;
  high: number | null;
}

/** Ranks from 1; ties share their mean rank. */
export function ranks(values: readonly number[]): number[] {
  const order = range(values.length).sort((a, b) => values[a]! - values[b]!);
  const result = new Array<number>(values.length);
  for (let start = 0, end = 0; start < order.length; start = end) {
    while (++end < order.length && values[order[end]!] === values[order[start]!]);
    for (let i = start; i < end; i++) result[order[i]!] = (start + end + 1) / 2;
  }
  return result;
}

function complete(x: Values, y: Values): [number[], number[]] {
  const kept = range(x.length).filter((i) => isKnown(x[i]) && isKnown(y[i]));
  return [kept.map((i) => x[i]!), kept.map((i) => y[i]!)];
}

const inner = (a: number[], b: number[]) => sum(a.map((value, i) => value * b[i]!));

function correlate(x: number[], y: number[], varianceFactor: (r: number) => number): Correlation {
  const n = x.length;
  const varies = (values: number[]) => values.some((value) => value !== values[0]);
  if (n < 3 || !varies(x) || !varies(y)) return { n, r: null, p: null, low: null, high: null };
  const [a, b] = [centred(x), centred(y)];
  const r = Math.max(-1, Math.min(1, inner(a, b) / Math.sqrt(inner(a, a) * inner(b, b))));
  const margin = Z_95 * Math.sqrt(varianceFactor(r) / (n - 3));
  const bound = (shift: number) => (n > 3 ? Math.tanh(Math.atanh(r) + shift) : null);
  return { n, r, p: tTest(r * Math.sqrt((n - 2) / (1 - r * r)), n - 2), low: bound(-margin), high: bound(margin) };
}

export const pearson = (x: Values, y: Values): Correlation => correlate(...complete(x, y), () => 1);

/** Its interval has the wider variance of Bonett & Wright (2000). */
export function spearman(x: Values, y: Values): Correlation {
  const [a, b] = complete(x, y);
  return correlate(ranks(a), ranks(b), (r) => 1 + (r * r) / 2);
}

const CORRELATIONS = { pearson, spearman };

export interface CorrelationTest extends Correlation {
  a: string;
  b: string;
  /** p, corrected for the number of tests in the table. */
  corrected: number | null;
}

export function correlationTable(
  pairs: [string, string][],
  column: (name: string) => Values,
  method: keyof typeof CORRELATIONS,
  correction: Correction,
): CorrelationTest[] {
  const tests = pairs.map(([a, b]) => ({ a, b, ...CORRELATIONS[method](column(a), column(b)) }));
  const corrected = correct(
    tests.map(({ p }) => p),
    correction,
  );
  return tests.map((test, i) => ({ ...test, corrected: corrected[i] ?? null }));
}
