// NeighborNet (Bryant & Moulton 2004): a circular order of the languages, and a weight for each way of cutting it in two.
import { range } from '../../collections.ts';
import { sum } from '../../stats/basic.ts';
import type { Work } from '../work.ts';
import { Cholesky } from './cholesky.ts';

/** The languages from place `from` up to, but not including, place `to` of the order, against the rest. */
export interface Split {
  from: number;
  to: number;
  weight: number;
}

export interface Network {
  order: number[];
  splits: Split[];
  /** The share of the squared distances that the splits account for. */
  fit: number;
}

/** A run of languages that are known to be neighbours. One or two nodes stand for its ends. */
interface Chain {
  ends: number[];
  languages: number[];
}

export function circularOrder(given: Float64Array): number[] {
  const n = Math.sqrt(given.length);
  const distances = given.slice();
  const at = (a: number, b: number) => distances[a * n + b]!;
  const between = (a: number[], b: number[]) =>
    (at(a[0]!, b[0]!) + at(a[0]!, b.at(-1)!) + at(a.at(-1)!, b[0]!) + at(a.at(-1)!, b.at(-1)!)) / 4;
  let chains: Chain[] = range(n).map((i) => ({ ends: [i], languages: [i] }));

  /** The pair that neighbour joining would join, of the first `among` groups. */
  function nearest(groups: number[][], among: number, isPair: (i: number, j: number) => boolean): [number, number] {
    const totals = groups
      .slice(0, among)
      .map((a) => groups.reduce((total, b) => (a === b ? total : total + between(a, b)), 0));
    let [least, pair] = [Infinity, [0, 1] as [number, number]];
    for (let i = 0; i < among; i++)
      for (let j = i + 1; j < among; j++) {
        const value = (groups.length - 2) * between(groups[i]!, groups[j]!) - totals[i]! - totals[j]!;
        if (value < least && isPair(i, j)) [least, pair] = [value, [i, j]];
      }
    return pair;
  }

  /** Three neighbouring nodes become two, which take the places of the outer ones. */
  function reduce(x: number, y: number, z: number): void {
    const across = (at(x, y) + at(y, z) + at(x, z)) / 3;
    for (let k = 0; k < n; k++)
      for (const end of k === x || k === y || k === z ? [] : [x, z])
        distances[end * n + k] = distances[k * n + end] = (2 * at(end, k) + at(y, k)) / 3;
    distances[x * n + z] = distances[z * n + x] = across;
  }

  while (chains.length > 1) {
    const [first, second] = nearest(
      chains.map(({ ends }) => ends),
      chains.length,
      () => true,
    ).map((i) => chains[i]!) as [Chain, Chain];
    chains = chains.filter((chain) => chain !== first && chain !== second);
    const nodes = [...first.ends, ...second.ends];
    const groups = [...nodes.map((node) => [node]), ...chains.map(({ ends }) => ends)];
    const [i, j] = nearest(groups, nodes.length, (a, b) => a < first.ends.length && b >= first.ends.length);
    for (const chain of [i === 0 && first, j > first.ends.length && second])
      if (chain) for (const part of [chain.ends, chain.languages]) part.reverse();
    const ends = [...first.ends, ...second.ends];
    for (; ends.length > 2; ends.splice(1, 1)) reduce(ends[0]!, ends[1]!, ends[2]!);
    chains.push({ ends, languages: [...first.languages, ...second.languages] });
  }
  const { languages } = chains[0]!;
  return [...languages.slice(languages.indexOf(0)), ...languages.slice(0, languages.indexOf(0))];
}

/** For each split, at from × (n + 1) + to, the sum of a table's values for the pairs that it parts. */
function acrossSplits(table: Float64Array, n: number): Float64Array {
  const width = n + 1;
  const corner = new Float64Array(width * width);
  for (let i = 0; i < n; i++)
    for (let j = 0, row = 0; j < n; j++)
      corner[(i + 1) * width + j + 1] = corner[i * width + j + 1]! + (row += table[i * n + j]!);
  const sums = new Float64Array(width * width);
  for (let from = 1; from < n; from++)
    for (let to = from + 1; to <= n; to++) {
      const inside = corner[to * width + to]! - 2 * corner[from * width + to]! + corner[from * width + from]!;
      sums[from * width + to] = corner[to * width + n]! - corner[from * width + n]! - inside;
    }
  return sums;
}

/** The distances that some splits give, between places of the order. */
export function splitDistances(splits: readonly Split[], n: number): Float64Array {
  const both = new Float64Array(n * n);
  for (const { from, to, weight } of splits) both[from * n + to - 1]! += weight;
  // It becomes the weight of the splits that hold both place i and place j.
  for (let i = 1; i < n; i++)
    for (let j = n - 1, row = 0; j >= i; j--) both[i * n + j] = both[(i - 1) * n + j]! + (row += both[i * n + j]!);
  const distances = new Float64Array(n * n);
  for (let i = 0; i < n; i++)
    for (let j = i + 1; j < n; j++)
      distances[i * n + j] = distances[j * n + i] = both[i * n + i]! + both[j * n + j]! - 2 * both[i * n + j]!;
  return distances;
}

const TOLERANCE = 1e-8;

/** Least squares with no negative weight (Lawson & Hanson 1974). Several splits enter in each round. */
function* weigh(distances: Float64Array, n: number): Work<Split[]> {
  const wanted = acrossSplits(distances, n);
  const placeOf = ({ from, to }: Split) => from * (n + 1) + to;
  const pairsParted = (a: Split, b: Split) => {
    const both = Math.max(0, Math.min(a.to, b.to) - Math.max(a.from, b.from));
    const [first, second] = [a.to - a.from - both, b.to - b.from - both];
    return both * (n - both - first - second) + first * second;
  };
  const splits: Split[] = [];
  const factor = new Cholesky();
  let entering = range(n).map((i): Split => (i ? { from: i, to: i + 1, weight: 0 } : { from: 1, to: n, weight: 0 }));
  for (let [round, error] = [0, Infinity]; entering.length; yield 1 - 0.97 ** ++round) {
    for (const split of entering)
      if (factor.add([...splits, split].map((other) => pairsParted(split, other)))) splits.push(split);
    for (;;) {
      const best = factor.solve(splits.map((split) => wanted[placeOf(split)]!));
      const steps = splits.map(({ weight }, i) => (best[i]! > 0 ? 1 : weight && weight / (weight - best[i]!)));
      const step = Math.min(...steps);
      splits.forEach((split, i) => (split.weight += step * (best[i]! - split.weight)));
      if (best.every((weight) => weight > 0)) break;
      for (let i = splits.length; i--;)
        if (steps[i] === step && best[i]! <= 0) {
          factor.remove(i);
          splits.splice(i, 1);
        }
      yield 1 - 0.97 ** round;
    }
    const residuals = splitDistances(splits, n).map((fitted, at) => distances[at]! - fitted);
    const left = residuals.reduce((total, value) => total + value * value, 0);
    if (left >= error) break;
    error = left;
    entering = peaksOf(acrossSplits(residuals, n), n);
  }
  return splits.filter(({ weight }) => weight > TOLERANCE);
}

/** The splits whose weight would lessen the error more than that of the splits next to them. */
function peaksOf(gains: Float64Array, n: number): Split[] {
  const width = n + 1;
  const peaks: (Split & { gain: number })[] = [];
  for (let from = 1; from < n; from++)
    for (let to = from + 1; to <= n; to++) {
      const at = from * width + to;
      const gain = gains[at]!;
      if (
        gain > TOLERANCE * n &&
        gain >= Math.max(gains[at - 1]!, gains[at + 1]!, gains[at - width]!, gains[at + width]!)
      )
        peaks.push({ from, to, weight: 0, gain });
    }
  return peaks
    .sort((a, b) => b.gain - a.gain)
    .slice(0, Math.ceil(n / 4))
    .map(({ from, to }) => ({ from, to, weight: 0 }));
}

export function* neighborNet(given: Float64Array): Work<Network> {
  const order = circularOrder(given);
  const n = order.length;
  const distances = given.map((_, at) => given[order[Math.floor(at / n)]! * n + order[at % n]!]!);
  const splits = yield* weigh(distances, n);
  const squares = (values: Float64Array) => sum(values.map((value) => value * value));
  const error = squares(splitDistances(splits, n).map((fitted, at) => fitted - distances[at]!));
  return { order, splits, fit: 1 - error / (squares(distances) || 1) };
}
