import { best, range } from '../collections.ts';
import { dot, median } from '../stats/basic.ts';
import { tieNoise } from './tie-noise.ts';

const DAMPING = 0.9;
const MAX_ITERATIONS = 200;
const STABLE_ITERATIONS = 15;

/** Negative squared distances, with their median as each point's preference for itself. */
function similarities(points: readonly Float32Array[]): Float64Array {
  const n = points.length;
  const matrix = new Float64Array(n * n);
  const norms = points.map((point) => dot(point, point));
  for (let i = 0; i < n; i++) {
    const a = points[i]!;
    // Four products at a time share their loads of `a`.
    for (let j = 0; j < i; j += 4) {
      const [b, c, d, e] = [points[j]!, points[j + 1] ?? a, points[j + 2] ?? a, points[j + 3] ?? a];
      let [ab, ac, ad, ae] = [0, 0, 0, 0];
      for (let k = 0; k < a.length; k++) {
        const value = a[k]!;
        ab += value * b[k]!;
        ac += value * c[k]!;
        ad += value * d[k]!;
        ae += value * e[k]!;
      }
      [ab, ac, ad, ae].forEach((product, offset) => {
        if (j + offset < i)
          matrix[i * n + j + offset] = matrix[(j + offset) * n + i] = Math.min(
            0,
            2 * product - norms[i]! - norms[j + offset]!,
          );
      });
    }
  }
  const preference = median(matrix);
  for (let i = 0; i < n; i++) matrix[i * n + i] = preference;
  const noise = tieNoise(n * n);
  for (let i = 0; i < n * n; i++) matrix[i]! += 1e-12 * matrix[i]! * noise[i]!;
  return matrix;
}

function findExemplars(similarity: Float64Array, n: number): number[] | undefined {
  const [responsibility, availability] = [new Float64Array(n * n), new Float64Array(n * n)];
  const support = new Float64Array(n);
  let [previous, stable] = ['', 0];
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    support.fill(0);
    for (let row = 0, i = 0; i < n; i++, row += n) {
      let [top, second, favourite] = [-Infinity, -Infinity, 0];
      for (let k = 0; k < n; k++) {
        const value = availability[row + k]! + similarity[row + k]!;
        if (value <= second) continue;
        if (value > top) [second, top, favourite] = [top, value, k];
        else second = value;
      }
      for (let k = 0; k < n; k++) {
        const value =
          DAMPING * responsibility[row + k]! +
          (1 - DAMPING) * (similarity[row + k]! - (k === favourite ? second : top));
        responsibility[row + k] = value;
        if (value > 0 || k === i) support[k]! += value;
      }
    }
    for (let row = 0, i = 0; i < n; i++, row += n)
      for (let k = 0; k < n; k++) {
        const own = responsibility[row + k]!;
        const others = support[k]! - (own > 0 || k === i ? own : 0);
        availability[row + k] = DAMPING * availability[row + k]! + (1 - DAMPING) * (k === i || others < 0 ? others : 0);
      }
    const exemplars = range(n).filter((k) => availability[k * n + k]! + responsibility[k * n + k]! > 0);
    stable = exemplars.join() === previous ? stable + 1 : 1;
    previous = exemplars.join();
    if (iteration >= STABLE_ITERATIONS && stable >= STABLE_ITERATIONS && exemplars.length) return exemplars;
  }
  return undefined;
}

/**
 * Affinity Propagation (Frey & Dueck 2007) with scikit-learn's conventions. Returns each point's cluster;
 * if it does not settle, every point is in one cluster and `settled` is false.
 */
export function affinityPropagation(points: readonly Float32Array[]): { labels: number[]; settled: boolean } {
  const n = points.length;
  // With two points every similarity is equal, and each prefers itself.
  if (n <= 2) return { labels: range(n), settled: true };
  const similarity = similarities(points);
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
