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
  /** Two-sided, from Student's t or, for a few ranks, from all their orders. */
  p: number | null;
  /** The 95% interval, through Fisher's z, which gives none for a perfect correlation. */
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
  const bound = (shift: number) => (n > 3 && Math.abs(r) < 1 - 1e-12 ? Math.tanh(Math.atanh(r) + shift) : null);
  return { n, r, p: tTest(r * Math.sqrt((n - 2) / (1 - r * r)), n - 2), low: bound(-margin), high: bound(margin) };
}

export const pearson = (x: Values, y: Values): Correlation => correlate(...complete(x, y), () => 1);

/** Up to this many pairs, Student's t makes a rank correlation seem surer than it is. */
export const MOST_EXACT = 9;

/** The share of the orders of `b` whose product with `a` is at least as far from 0 as its own. Both are centred. */
function exactTest(a: number[], b: number[]): number {
  const least = Math.abs(inner(a, b)) - 1e-9;
  function shareFrom(place: number, used: number, product: number): number {
    if (place === a.length) return Number(Math.abs(product) >= least);
    let total = 0;
    for (let i = 0; i < b.length; i++)
      if (!(used & (1 << i))) total += shareFrom(place + 1, used | (1 << i), product + a[place]! * b[i]!);
    return total / (a.length - place);
  }
  return shareFrom(0, 0, 0);
}

/** Its interval has the wider variance of Bonett & Wright (2000). */
export function spearman(x: Values, y: Values): Correlation {
  const [a, b] = complete(x, y).map(ranks) as [number[], number[]];
  const found = correlate(a, b, (r) => 1 + (r * r) / 2);
  return found.r !== null && found.n <= MOST_EXACT ? { ...found, p: exactTest(centred(a), centred(b)) } : found;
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
