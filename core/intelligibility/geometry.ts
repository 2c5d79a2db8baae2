import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { best, range, unorderedPairs } from '../collections.ts';
import { mean, sum } from '../stats/basic.ts';
import { cellOf, type IntelligibilityRun } from './run.ts';

export interface Branch {
  /** The languages under it, as places in the run's list, in the order in which they are drawn. */
  leaves: number[];
  /** The mean distance between the languages of its two children; 0 for a leaf. */
  height: number;
  children: Branch[];
}

/** 1 − the mean of the two directions, between every two languages; undefined if any score is missing. */
export function distances(run: Pick<IntelligibilityRun, 'languages' | 'scores'>): number[][] | undefined {
  const score = (speaker: string, listener: string) => cellOf(run, speaker, listener)?.score ?? NaN;
  const labels = run.languages.map(({ label }) => label);
  const table = labels.map((a) => labels.map((b) => (a === b ? 0 : 1 - (score(a, b) + score(b, a)) / 2)));
  return table.flat().some(Number.isNaN) ? undefined : table;
}

/** Average-linkage clustering (UPGMA). */
export function languageTree(distance: readonly number[][]): Branch {
  let branches = distance.map((_, leaf): Branch => ({ leaves: [leaf], height: 0, children: [] }));
  const apart = ([x, y]: [Branch, Branch]) => mean(x.leaves.flatMap((i) => y.leaves.map((j) => distance[i]![j]!)));
  while (branches.length > 1) {
    const children = best(unorderedPairs(branches), (pair) => -apart(pair))!;
    const joined = { leaves: children.flatMap(({ leaves }) => leaves), height: apart(children), children };
    branches = [...branches.filter((branch) => !children.includes(branch)), joined];
  }
  return branches[0]!;
}

/** Classical multidimensional scaling. `explained` is the share of the spread that two dimensions hold. */
export function languageMap(distance: readonly number[][]): { points: [number, number][]; explained: number } {
  const squares = distance.map((row) => row.map((d) => d * d));
  const means = squares.map(mean);
  const centred = squares.map((row, i) => row.map((d, j) => (means[i]! + means[j]! - mean(means) - d) / 2));
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(new Matrix(centred), {
    assumeSymmetric: true,
  });
  const spreads = realEigenvalues.map((value) => Math.max(0, value));
  const axes = range(spreads.length)
    .sort((a, b) => spreads[b]! - spreads[a]!)
    .slice(0, 2);
  const [xs = [], ys = []] = axes.map((axis) => {
    const column = eigenvectorMatrix.getColumn(axis);
    // An eigenvector's sign is arbitrary; fixing it keeps the map from flipping between runs.
    const sign = Math.sign(column[0]!) || 1;
    return column.map((value) => sign * value * Math.sqrt(spreads[axis]!));
  });
  return {
    points: xs.map((x, i) => [x, ys[i] ?? 0]),
    explained: sum(axes.map((axis) => spreads[axis]!)) / (sum(spreads) || 1),
  };
}

/** A run's tree, with its languages at the leaves, and its map; null if any score is missing. */
export function geometryOf(run: Pick<IntelligibilityRun, 'languages' | 'scores'>) {
  const apart = distances(run);
  if (!apart) return null;
  const labelOf = (leaf: number) => run.languages[leaf]!.label;
  const named = ({ leaves, height, children }: Branch): object =>
    children.length ? { height, children: children.map(named) } : { height, language: labelOf(leaves[0]!) };
  const { points, explained } = languageMap(apart);
  const map = { explained, points: points.map(([x, y], i) => ({ language: labelOf(i), x, y })) };
  return { tree: named(languageTree(apart)), map };
}
