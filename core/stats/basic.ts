export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export const mean = (values: readonly number[]): number => sum(values) / values.length;

export const clamp01 = (value: number): number => Math.min(1, Math.max(0, value));

export const sigmoid = (x: number): number => 1 / (1 + Math.exp(-x));

export const logit = (p: number): number => Math.log(p / (1 - p));

/** Interpolates between the two nearest values, as R and NumPy do by default. */
export function quantile(values: ArrayLike<number>, q: number): number {
  const sorted = Float64Array.from(values).sort();
  const at = (sorted.length - 1) * q;
  const below = sorted[Math.floor(at)] ?? NaN;
  return below + ((sorted[Math.ceil(at)] ?? NaN) - below) * (at - Math.floor(at));
}

export const median = (values: ArrayLike<number>): number => quantile(values, 0.5);

export function dot(a: Float32Array, b: Float32Array): number {
  let even = 0;
  let odd = 0;
  let i = 0;
  for (; i + 1 < a.length; i += 2) {
    even += a[i]! * b[i]!;
    odd += a[i + 1]! * b[i + 1]!;
  }
  return even + odd + (i < a.length ? a[i]! * b[i]! : 0);
}

/** The vector scaled to length 1; a zero vector stays zero. */
export function unit(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  return vector.map((value) => value / length);
}

export function meanVector(vectors: readonly Float32Array[]): Float32Array {
  const centre = new Float32Array(vectors[0]?.length ?? 0);
  for (const vector of vectors) for (let i = 0; i < centre.length; i++) centre[i]! += vector[i]!;
  for (let i = 0; i < centre.length; i++) centre[i]! /= vectors.length;
  return centre;
}

export const isKnown = (value: number | null | undefined): value is number => Number.isFinite(value);

/** Deviations from the mean. The second pass removes the rounding error of the first. */
export function centred(values: readonly number[]): number[] {
  const first = mean(values);
  const rough = values.map((value) => value - first);
  const error = mean(rough);
  return rough.map((value) => value - error);
}

/** The sample standard deviation; NaN for fewer than two values. */
export const standardDeviation = (values: readonly number[]): number =>
  values.length < 2 ? NaN : Math.sqrt(sum(centred(values).map((value) => value * value)) / (values.length - 1));
