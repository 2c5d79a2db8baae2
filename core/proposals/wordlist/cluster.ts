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
 * Groups cores of words by average linkage while they are likely cognate, and then for as long as the expected sum of
 * B-cubed precision and recall rises. `chances` holds, at a × size + b, the probability that a word of one core is
 * cognate with a word of the other. Cores that are `apart` never meet.
 */
export function cluster(
  sizes: readonly number[],
  chances: Float32Array,
  apart: Iterable<readonly [number, number]> = [],
): number[][] {
  const size = sizes.length;
  const groups = range(size).map((a) => [a]);
  const words = [...sizes];
  // Between two groups: the sum of their words' chances, and the recall that merging them would add.
  const [between, recall] = [new Float32Array(size * size), new Float32Array(size * size)];
  const cognates = new Float64Array(size);
  for (let a = 0; a < size; a++)
    for (let b = 0; b < size; b++) {
      const expected = a === b ? 1 + chances[a * size + a]! * (sizes[a]! - 1) : chances[a * size + b]! * sizes[b]!;
      between[a * size + b] = expected * sizes[a]!;
      cognates[a]! += expected;
    }
  for (let a = 0; a < size; a++)
    for (let b = 0; b < size; b++)
      recall[a * size + b] = between[a * size + b]! * (1 / cognates[a]! + 1 / cognates[b]!);
  for (const [a, b] of apart) recall[a * size + b] = recall[b * size + a] = -Infinity;

  const merge = (into: number, from: number) => {
    const within = between[into * size + into]! + between[from * size + from]! + 2 * between[into * size + from]!;
    for (let k = 0; k < size; k++) {
      between[k * size + into] = between[into * size + k]! += between[from * size + k]!;
      recall[k * size + into] = recall[into * size + k]! += recall[from * size + k]!;
    }
    between[into * size + into] = within;
    words[into]! += words[from]!;
    groups[into]!.push(...groups[from]!.splice(0));
  };
  const gain = (a: number, b: number) => {
    const withinA = between[a * size + a]!;
    const withinB = between[b * size + b]!;
    const merged = (withinA + withinB + 2 * between[a * size + b]!) / (words[a]! + words[b]!);
    return merged - withinA / words[a]! - withinB / words[b]! + recall[a * size + b]!;
  };
  // Joining two words of a large set costs more precision than it gains recall, so such a set could never start.
  const likeness = (a: number, b: number) =>
    recall[a * size + b] === -Infinity ? 0 : between[a * size + b]! / (words[a]! * words[b]!) - LIKELY;
  mergeGreedily(groups, likeness, merge);
  mergeGreedily(groups, gain, merge);
  return groups.filter(({ length }) => length);
}
