import { range } from '../../collections.ts';

/** Groups whose pairs have this mean chance are joined before anything else is weighed. */
const LIKELY = 0.7;

/** Merges the two groups with the highest gain for as long as a gain is positive. A merged group is left empty. */
function mergeGreedily(
  groups: readonly number[][],
  gain: (a: number, b: number) => number,
  merge: (into: number, from: number) => void,
): void {
  const size = groups.length;
  const partner = new Int32Array(size);
  const promise = new Float64Array(size);
  const choose = (a: number) => {
    partner[a] = -1;
    promise[a] = 0;
    for (let b = 0; b < size && groups[a]!.length; b++) {
      const value = b !== a && groups[b]!.length ? gain(a, b) : 0;
      if (!(value > promise[a])) continue;
      partner[a] = b;
      promise[a] = value;
    }
  };
  range(size).forEach(choose);
  for (;;) {
    let a = 0;
    for (let i = 1; i < size; i++) if (promise[i]! > promise[a]!) a = i;
    const b = partner[a]!;
    if (!(b >= 0)) break;
    // A partner may have been merged since it was chosen; the merged group has then looked for its own best.
    if (groups[b]!.length && gain(a, b) >= promise[a]!) {
      merge(a, b);
      choose(b);
    }
    choose(a);
  }
}

/**
 * Groups words by average linkage while they are likely cognate, and then for as long as the expected sum of B-cubed
 * precision and recall rises. `chance` holds the probability of each pair at i × size + j, with 1 on the diagonal. The `given`
 * groups are never split, and words that are `apart` never meet.
 */
export function cluster(
  size: number,
  chance: Float32Array,
  given: readonly number[][] = [],
  apart: Iterable<readonly [number, number]> = [],
): number[][] {
  const groups = range(size).map((i) => [i]);
  const totals = new Float64Array(size);
  for (let i = 0; i < size; i++) for (let j = 0; j < size; j++) totals[i]! += chance[i * size + j]!;
  // Between two groups: the sum of their pairs' chances, and the recall that merging them would add.
  const between = chance.slice();
  const recall = chance.slice();
  for (let i = 0; i < size; i++)
    for (let j = 0; j < size; j++) recall[i * size + j]! *= 1 / totals[i]! + 1 / totals[j]!;
  for (const [i, j] of apart) recall[i * size + j] = recall[j * size + i] = -Infinity;

  const gain = (a: number, b: number) => {
    const withinA = between[a * size + a]!;
    const withinB = between[b * size + b]!;
    const merged = (withinA + withinB + 2 * between[a * size + b]!) / (groups[a]!.length + groups[b]!.length);
    return merged - withinA / groups[a]!.length - withinB / groups[b]!.length + recall[a * size + b]!;
  };
  const merge = (into: number, from: number) => {
    const within = between[into * size + into]! + between[from * size + from]! + 2 * between[into * size + from]!;
    for (let k = 0; k < size; k++) {
      between[k * size + into] = between[into * size + k]! += between[from * size + k]!;
      recall[k * size + into] = recall[into * size + k]! += recall[from * size + k]!;
    }
    between[into * size + into] = within;
    groups[into]!.push(...groups[from]!.splice(0));
  };
  for (const [first = 0, ...rest] of given) for (const other of rest) merge(first, other);

  // Joining two words of a large set costs more precision than it gains recall, so such a set could never start.
  const likeness = (a: number, b: number) =>
    recall[a * size + b] === -Infinity ? 0 : between[a * size + b]! / (groups[a]!.length * groups[b]!.length) - LIKELY;
  mergeGreedily(groups, likeness, merge);
  mergeGreedily(groups, gain, merge);
  return groups.filter(({ length }) => length).map((group) => group.sort((a, b) => a - b));
}
