// Trees from a square table of distances.
import { range } from '../../collections.ts';
import { seeded } from '../../stats/random.ts';
import type { Work } from '../work.ts';
import { distancesOf, type CodedVocabulary } from './shared.ts';
import { cladesOf, type Tree } from './tree.ts';

export type TreeMethod = 'nj' | 'upgma';

/**
 * Joins two groups at a time: by neighbour joining (Saitou & Nei 1987), whose tree has no true root, or by UPGMA (Sokal
 * & Michener 1958). Of pairs that are equally near, the first is joined, and a new group goes last.
 */
export function joinLanguages(given: Float64Array, method: TreeMethod): Tree {
  const n = Math.sqrt(given.length);
  const distances = given.slice();
  const trees = range(n).map((leaf): Tree => ({ leaf, children: [], length: 0 }));
  const [sizes, heights, totals] = [new Float64Array(n).fill(1), new Float64Array(n), new Float64Array(n)];
  const isNj = method === 'nj';
  if (isNj) distances.forEach((distance, at) => (totals[Math.floor(at / n)]! += distance));
  let active = range(n);
  const nearest = pairFinder(distances, totals);
  while (active.length > 1) {
    const others = active.length - 2;
    const [a, b] = nearest(active, isNj && others ? others : 1);
    const between = distances[a * n + b]!;
    const lean = isNj && others ? (totals[a]! - totals[b]!) / (2 * others) : 0;
    trees[a]!.length = between / 2 + lean - heights[a]!;
    trees[b]!.length = between / 2 - lean - heights[b]!;
    active = active.filter((k) => k !== a && k !== b);
    totals[a] = 0;
    for (const k of active) {
      const [first, second] = [distances[a * n + k]!, distances[b * n + k]!];
      const distance = isNj
        ? (first + second - between) / 2
        : (first * sizes[a]! + second * sizes[b]!) / (sizes[a]! + sizes[b]!);
      distances[a * n + k] = distances[k * n + a] = distance;
      if (!isNj) continue;
      totals[k]! += distance - first - second;
      totals[a] += distance;
    }
    trees[a] = { children: [trees[a]!, trees[b]!], length: 0 };
    sizes[a]! += sizes[b]!;
    if (!isNj) heights[a] = between / 2;
    active.push(a);
  }
  return trees[active[0]!]!;
}

const ROUNDING = 1e-9;

/**
 * Finds the pair whose distance, less the mean distance of each from the rest, is least. Those means change little from
 * one join to the next, so a lower bound for each row spares most rows from being read again.
 */
function pairFinder(distances: Float64Array, totals: Float64Array) {
  const n = totals.length;
  /** For each row, the least distance to a later group less that group's mean. */
  const bounds = new Float64Array(n).fill(-Infinity);
  const means = new Float64Array(n);
  return (active: readonly number[], scale: number): [number, number] => {
    const newest = active.at(-1)!;
    let drift = 0;
    for (const k of active) {
      if (k !== newest) drift = Math.max(drift, totals[k]! / scale - means[k]!);
      means[k] = totals[k]! / scale;
    }
    bounds[newest] = Infinity;
    let likeliest = 0;
    const boundAt = (i: number) => bounds[active[i]!]! - means[active[i]!]!;
    for (let i = 0; i < active.length - 1; i++) {
      const k = active[i]!;
      bounds[k] = Math.min(bounds[k]! - drift, distances[k * n + newest]! - means[newest]!);
      if (boundAt(i) < boundAt(likeliest)) likeliest = i;
    }
    let [least, first, second] = [Infinity, 0, 0];
    const read = (i: number) => {
      const a = active[i]!;
      const [row, total] = [a * n, totals[a]!];
      let lowest = Infinity;
      for (let j = i + 1; j < active.length; j++) {
        const value = scale * distances[row + active[j]!]! - total - totals[active[j]!]!;
        if (value < lowest) lowest = value;
        if (value < least || (value === least && i < first)) [least, first, second] = [value, i, j];
      }
      bounds[a] = (lowest + total) / scale;
    };
    read(likeliest);
    for (let i = 0; i < active.length - 1; i++) if (i !== likeliest && boundAt(i) <= least / scale + ROUNDING) read(i);
    return [active[first]!, active[second]!];
  };
}

/** Gives each inner branch the share of resampled lists of concepts whose tree has it (Felsenstein 1985). */
export function* bootstrap(
  tree: Tree,
  vocabulary: CodedVocabulary,
  method: TreeMethod,
  samples: number,
  seed: number,
): Work<void> {
  const clades = cladesOf(tree);
  const all = clades.get(tree)!;
  // Without a root, a branch is the same seen from either end.
  const keyOf = (clade: bigint) => (method === 'nj' && clade & 1n ? all ^ clade : clade).toString(32);
  const counts = new Map([...clades.values()].map((clade) => [keyOf(clade), 0]));
  const random = seeded(seed);
  for (let sample = 0; sample < samples; yield ++sample / samples) {
    const weights = new Uint32Array(vocabulary.concepts.size);
    for (let left = weights.length; left--;) weights[Math.floor(random() * weights.length)]!++;
    const found = cladesOf(joinLanguages(distancesOf(vocabulary.shared(weights)), method));
    // A branch of no length is only the order in which equals were joined.
    const keys = new Set([...found].flatMap(([{ length }, clade]) => (length > 1e-12 ? keyOf(clade) : [])));
    for (const key of keys) if (counts.has(key)) counts.set(key, counts.get(key)! + 1);
  }
  for (const [node, clade] of samples ? clades : []) {
    const rest = all ^ clade;
    const isTrivial = !node.children.length || !rest || (method === 'nj' && !(rest & (rest - 1n)));
    if (!isTrivial) node.support = counts.get(keyOf(clade))! / samples;
  }
}
