// Two copies may give one group of words two set IDs, or one ID to two groups. One copy leads and keeps its IDs.
import { tally } from '../collections.ts';

/** A set of the leading copy, and the set of the following copy that has the same words in some concept. */
export type SetPair = readonly [leading: string, following: string];

export interface Evidence {
  /** From concepts that are grouped alike, and that at most one of the copies has coded anew. */
  firm: readonly SetPair[];
  /** From concepts that both have coded, and alike. */
  agreed: readonly SetPair[];
  /** From concepts that are grouped differently. */
  likely: readonly SetPair[];
}

export interface Renaming {
  /** The new IDs of the following copy's sets, where they change. */
  names: Map<string, string>;
  /** Whether an agreed pair is not one set after all, as one copy joins it to words elsewhere and the other does not. */
  isTorn: (pair: SetPair) => boolean;
}

/** `spareName` gives an ID that no set has, for a set of the following copy whose own ID goes to another. */
export function renameSets(
  { firm, agreed, likely }: Evidence,
  usedByFollower: ReadonlySet<string>,
  spareName: (set: string) => string,
): Renaming {
  const [leaderOf, taken] = [new Map<string, string>(), new Set<string>()];
  const match = ([leading, following]: SetPair) => {
    if (leaderOf.has(following) || taken.has(leading)) return;
    leaderOf.set(following, leading);
    taken.add(leading);
  };
  [...firm, ...agreed].filter(([leading, following]) => leading === following).forEach(match);
  firm.forEach(match);

  const partners = [new Map<string, number>(), new Map<string, number>()];
  const distinct = [...new Map(agreed.map((pair) => [pair.join(), pair])).values()];
  for (const pair of distinct) pair.forEach((set, side) => tally(partners[side]!, set));
  distinct.filter((pair) => pair.every((set, side) => partners[side]!.get(set) === 1)).forEach(match);
  likely.forEach(match);

  const names = new Map([...leaderOf].filter(([following, leading]) => following !== leading));
  for (const set of [...names.values()]) if (usedByFollower.has(set) && !names.has(set)) names.set(set, spareName(set));
  return { names, isTorn: ([leading, following]) => leaderOf.get(following) !== leading };
}
