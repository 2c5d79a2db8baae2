// Regression forests (Breiman 2001) that split on histograms of binned features.
import { range, unique } from '../collections.ts';
import type { Random } from '../stats/random.ts';

/** Every tree's nodes. A leaf has feature −1 and its prediction as `value`; a branch's children are `left` and `left + 1`. */
export interface Forest {
  roots: Int32Array;
  feature: Int16Array;
  /** A row goes left if its feature is at most this. */
  value: Float32Array;
  left: Int32Array;
}

interface ForestOptions {
  trees: number;
  /** The fewest rows in a leaf. */
  leaf: number;
  random: Random;
}

const BINS = 48;
/** The most rows that one tree draws. */
const SAMPLE = 10_000;

function binColumn(rows: readonly Float32Array[], feature: number) {
  const step = Math.ceil(rows.length / 2000);
  const sorted = Float32Array.from(range(Math.ceil(rows.length / step)), (i) => rows[i * step]![feature]!).sort();
  const edges = unique(range(BINS - 1).map((i) => sorted[Math.floor(((i + 1) * sorted.length) / BINS)]!));
  const bins = new Uint8Array(rows.length);
  for (let i = 0; i < rows.length; i++) {
    const value = rows[i]![feature]!;
    let low = 0;
    for (let high = edges.length; low < high;) {
      const middle = (low + high) >> 1;
      if (value <= edges[middle]!) high = middle;
      else low = middle + 1;
    }
    bins[i] = low;
  }
  return { edges, bins };
}

export function growForest(
  rows: readonly Float32Array[],
  targets: readonly number[],
  { trees, leaf, random }: ForestOptions,
): Forest {
  const columns = range(rows[0]!.length).map((feature) => binColumn(rows, feature));
  const candidates = Int32Array.from(columns.keys());
  const tried = Math.ceil(columns.length / 3);
  const size = Math.min(rows.length, SAMPLE);
  const [drawn, drawnTargets] = [new Int32Array(size), new Float64Array(size)];
  const [sums, counts] = [new Float64Array(BINS), new Int32Array(BINS)];
  const [feature, value, left]: [number[], number[], number[]] = [[], [], []];
  const newNode = () => (feature.push(-1), value.push(0), left.push(0) - 1);

  function grow(node: number, from: number, to: number): void {
    const n = to - from;
    let total = 0;
    for (let i = from; i < to; i++) total += drawnTargets[i]!;
    value[node] = total / n;
    if (n < 2 * leaf) return;

    let [bestGain, bestFeature, bestBin] = [(total * total) / n + 1e-9, -1, 0];
    for (let k = 0; k < tried || (bestFeature < 0 && k < candidates.length); k++) {
      const pick = k + Math.floor(random() * (candidates.length - k));
      const f = candidates[pick]!;
      candidates[pick] = candidates[k]!;
      candidates[k] = f;
      const { bins, edges } = columns[f]!;
      for (let bin = 0; bin <= edges.length; bin++) sums[bin] = counts[bin] = 0;
      for (let i = from; i < to; i++) {
        const bin = bins[drawn[i]!]!;
        sums[bin]! += drawnTargets[i]!;
        counts[bin]!++;
      }
      for (let bin = 0, below = 0, count = 0; bin < edges.length; bin++) {
        if (!counts[bin]) continue;
        below += sums[bin]!;
        count += counts[bin]!;
        if (n - count < leaf) break;
        const gain = (below * below) / count + ((total - below) * (total - below)) / (n - count);
        if (count < leaf || gain <= bestGain) continue;
        bestGain = gain;
        bestFeature = f;
        bestBin = bin;
      }
    }
    if (bestFeature < 0) return;

    const { bins, edges } = columns[bestFeature]!;
    let middle = from;
    for (let i = from; i < to; i++) {
      const row = drawn[i]!;
      if (bins[row]! > bestBin) continue;
      const target = drawnTargets[i]!;
      drawn[i] = drawn[middle]!;
      drawnTargets[i] = drawnTargets[middle]!;
      drawn[middle] = row;
      drawnTargets[middle++] = target;
    }
    const first = newNode();
    newNode();
    [feature[node], value[node], left[node]] = [bestFeature, edges[bestBin]!, first];
    grow(first, from, middle);
    grow(first + 1, middle, to);
  }

  const roots = Int32Array.from(range(trees), () => {
    for (let i = 0; i < size; i++) drawnTargets[i] = targets[(drawn[i] = Math.floor(random() * rows.length))]!;
    const root = newNode();
    grow(root, 0, size);
    return root;
  });
  return { roots, feature: Int16Array.from(feature), value: Float32Array.from(value), left: Int32Array.from(left) };
}

/** Tree by tree, so that each stays in the processor's cache while the rows pass through it. */
export function predictForest({ roots, feature, value, left }: Forest, rows: readonly Float32Array[]): number[] {
  const totals = new Float64Array(rows.length);
  for (const root of roots)
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i]!;
      let node = root;
      for (let f = feature[node]!; f >= 0; f = feature[node]!) node = left[node]! + +(row[f]! > value[node]!);
      totals[i]! += value[node]!;
    }
  return Array.from(totals, (total) => total / roots.length);
}
