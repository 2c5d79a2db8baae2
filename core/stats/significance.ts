import fCdf from '@stdlib/stats-base-dists-f-cdf';
import tCdf from '@stdlib/stats-base-dists-t-cdf';
import { isKnown } from './basic.ts';
import type { Correction } from './formula.ts';

/** The normal quantile of a two-sided 95% interval. */
export const Z_95 = 1.959963984540054;

/** With so many degrees of freedom, t is the normal distribution. */
export const NORMAL_DF = 1e9;

/** Two-sided. Both tests take a lower tail, since 1 − cdf underflows. */
export const tTest = (t: number, df: number): number => (Math.abs(t) === Infinity ? 0 : 2 * tCdf(-Math.abs(t), df));

export const fTest = (f: number, df1: number, df2: number): number => (f > 0 ? fCdf(1 / f, df2, df1) : 1);

/** Corrects p-values for multiple tests (Holm 1979; Benjamini & Hochberg 1995). Missing ones are not counted. */
export function correct(ps: readonly (number | null)[], method: Correction): (number | null)[] {
  const tests = ps.flatMap((p, at) => (isKnown(p) ? [{ p, at }] : [])).sort((a, b) => a.p - b.p);
  const m = tests.length;
  const corrected: (number | null)[] = ps.map(() => null);
  let bound = method === 'fdr' ? 1 : 0;
  for (const [step, { p, at }] of (method === 'fdr' ? tests.reverse() : tests).entries()) {
    if (method === 'fdr') bound = Math.min(bound, (p * m) / (m - step));
    else bound = Math.max(bound, p * { holm: m - step, bonferroni: m, none: 1 }[method]);
    corrected[at] = Math.min(1, bound);
  }
  return corrected;
}
