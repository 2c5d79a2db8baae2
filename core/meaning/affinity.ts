import { best, range } from '../collections.ts';
import { dot } from '../stats/basic.ts';
import { tieNoise } from './tie-noise.ts';

const DAMPING = 0.9;
const MAX_ITERATIONS = 200;
const STABLE_ITERATIONS = 15;

/** The product of each point with itself and with those before it, in a square matrix. */
function productsOf(points: readonly Float32Array[]): Float64Array {
  const n = points.length;
  const products = new Float64Array(n * n);
  for (let i = 0; i < n; i++) for (let j = 0; j <= i; j++) products[i * n + j] = dot(points[i]!, points[j]!);
  return products;
}

/** Negative squared distances, with their median as each point's preference for itself. */
function similarities(products: ArrayLike<number>, n: number): Float64Array {
  const matrix = new Float64Array(n * n);
  const below = new Float64Array((n * (n - 1)) / 2);
  for (let i = 0, at = 0; i < n; i++)
    for (let j = 0; j < i; j++) {
      const value = Math.min(0, 2 * products[i * n + j]! - products[i * n + i]! - products[j * n + j]!);
      below[at++] = matrix[i * n + j] = matrix[j * n + i] = value;
    }
  // In order, the whole matrix is each of these twice and then the zeros of its diagonal.
  below.sort();
  const ranked = (place: number) => below[place >> 1] ?? 0;
  const [low, high] = [ranked(Math.floor((n * n - 1) / 2)), ranked(Math.ceil((n * n - 1) / 2))];
  const preference = low + (high - low) / 2;
  for (let i = 0; i < n; i++) matrix[i * n + i] = preference;
  const noise = tieNoise(n * n);
  for (let i = 0; i < n * n; i++) matrix[i]! += 1e-12 * matrix[i]! * noise[i]!;
  return matrix;
}

/** The messages between points, as square matrices with a row for the sender of each responsibility. */
interface Messages {
  similarity: Float64Array;
  responsibility: Float64Array;
  availability: Float64Array;
}

/**
 * Updates one point's availabilities from the `last` round's support of each candidate, and then its responsibilities,
 * which it adds to `support`. Doing both a row at a time reads each matrix once a round.
 */
function updateRow(messages: Messages, i: number, last: Float64Array, support: Float64Array): void {
  const { similarity, responsibility, availability } = messages;
  const n = support.length;
  const row = i * n;
  let top = -Infinity;
  let second = -Infinity;
  let favourite = 0;
  for (let k = 0; k < n; k++) {
    const own = responsibility[row + k]!;
    const others = own > 0 || k === i ? last[k]! - own : last[k]!;
    // This is min(others, 0) without a branch, which the processor could not predict.
    const offered = k === i ? others : (others - Math.abs(others)) / 2;
    const available = DAMPING * availability[row + k]! + (1 - DAMPING) * offered;
    availability[row + k] = available;
    const value = available + similarity[row + k]!;
    if (value <= second) continue;
    if (value > top) {
      second = top;
      top = value;
      favourite = k;
    } else second = value;
  }
  for (let k = 0; k < n; k++) {
    const rival = k === favourite ? second : top;
    const value = DAMPING * responsibility[row + k]! + (1 - DAMPING) * (similarity[row + k]! - rival);
    responsibility[row + k] = value;
    if (value > 0 || k === i) support[k]! += value;
  }
}

function findExemplars(similarity: Float64Array, n: number): number[] | undefined {
  const [responsibility, availability] = [new Float64Array(n * n), new Float64Array(n * n)];
  const messages = { similarity, responsibility, availability };
  let [last, support] = [new Float64Array(n), new Float64Array(n)];
  let [previous, stable] = [new Array<number>(), 0];
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    [last, support] = [support, last.fill(0)];
    for (let i = 0; i < n; i++) updateRow(messages, i, last, support);
    const exemplars: number[] = [];
    for (let k = 0; k < n; k++) {
      const own = responsibility[k * n + k]!;
      if (DAMPING * availability[k * n + k]! + (1 - DAMPING) * (support[k]! - own) + own > 0) exemplars.push(k);
    }
    const same = exemplars.length === previous.length && exemplars.every((k, i) => k === previous[i]);
    [previous, stable] = [exemplars, same ? stable + 1 : 1];
    if (iteration >= STABLE_ITERATIONS && stable >= STABLE_ITERATIONS && exemplars.length) return exemplars;
  }
  return undefined;
}

/**
 * Affinity Propagation (Frey & Dueck 2007) with scikit-learn's conventions. Returns each point's cluster;
 * if it does not settle, every point is in one cluster and `settled` is false.
 * `products` is the square matrix of the points' dot products, for callers that have a faster way to it.
 */
export function affinityPropagation(
  points: readonly Float32Array[],
  products?: ArrayLike<number>,
): { labels: number[]; settled: boolean } {
  const n = points.length;
  // With two points every similarity is equal, and each prefers itself.
  if (n <= 2) return { labels: range(n), settled: true };
  const similarity = similarities(products ?? productsOf(points), n);
  const found = findExemplars(similarity, n);
  if (!found) return { labels: points.map(() => 0), settled: false };
  const assign = (exemplars: number[]) =>
    range(n).map((i) => (exemplars.includes(i) ? i : best(exemplars, (k) => similarity[i * n + k]!)!));
  const first = assign(found);
  const refined = found.map((exemplar) => {
    const members = range(n).filter((i) => first[i] === exemplar);
    return best(members, (k) => members.reduce((total, i) => total + similarity[i * n + k]!, 0))!;
  });
  const ordered = refined.toSorted((a, b) => a - b);
  return { labels: assign(refined).map((exemplar) => ordered.indexOf(exemplar)), settled: true };
}
