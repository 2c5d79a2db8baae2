/** A number held as the sum of two doubles, good for about 32 digits (Dekker 1971). */
export type Wide = readonly [high: number, low: number];

export const ZERO: Wide = [0, 0];
export const ONE: Wide = [1, 0];

export const wide = (value: number): Wide => [value, 0];

function settled(high: number, low: number): Wide {
  const total = high + low;
  return [total, low - (total - high)];
}

export function plus(a: Wide, b: Wide): Wide {
  const total = a[0] + b[0];
  const part = total - a[0];
  return settled(total, a[0] - (total - part) + (b[0] - part) + a[1] + b[1]);
}

export const negated = (a: Wide): Wide => [-a[0], -a[1]];

export const minus = (a: Wide, b: Wide): Wide => plus(a, negated(b));

/** The leading 26 bits, so that products of halves are exact. */
function upperHalf(value: number): number {
  const scaled = (2 ** 27 + 1) * value;
  return scaled - (scaled - value);
}

export function times(a: Wide, b: Wide): Wide {
  const product = a[0] * b[0];
  const a1 = upperHalf(a[0]);
  const b1 = upperHalf(b[0]);
  const a2 = a[0] - a1;
  const b2 = b[0] - b1;
  return settled(product, a1 * b1 - product + a1 * b2 + a2 * b1 + a2 * b2 + a[0] * b[1] + a[1] * b[0]);
}

export function over(a: Wide, b: Wide): Wide {
  const rough = a[0] / b[0];
  return settled(rough, minus(a, times(b, wide(rough)))[0] / b[0]);
}

export function innerProduct(a: readonly Wide[], b: readonly Wide[]): Wide {
  let total = ZERO;
  for (let i = 0; i < a.length; i++) total = plus(total, times(a[i]!, b[i]!));
  return total;
}
