// The likely ancestor of a correspondence, from the tree and the usual directions of change alone.
import { memoise, unique } from '../../collections.ts';
import { mean } from '../../stats/basic.ts';
import { NO_SOUND, SOUNDS } from '../sounds.ts';
import type { Tree } from '../trees/tree.ts';
import { changeCost } from './directions.ts';

export const ANCESTOR_FEATURES = [
  'cost of changes in the tree',
  'mean cost of becoming each reflex',
  'share of the languages',
  'nothing',
  'several letters or marks',
];

/** For each candidate at a node, the least cost of the changes below it (Sankoff 1975); undefined if no language below has a reflex. */
function costsBelow(
  node: Tree,
  candidates: readonly number[],
  reflexes: readonly (number | undefined)[],
): number[] | undefined {
  if (node.leaf !== undefined)
    return reflexes[node.leaf] === undefined
      ? undefined
      : candidates.map((own) => (own === reflexes[node.leaf!] ? 0 : Infinity));
  const below = node.children
    .map((child) => costsBelow(child, candidates, reflexes))
    .filter((own) => own !== undefined);
  if (below.length < 2) return below[0];
  return candidates.map((from) =>
    below.reduce((total, costs) => total + Math.min(...candidates.map((to, i) => changeCost(from)(to) + costs[i]!)), 0),
  );
}

const MOST_CANDIDATES = 8;
const MOST_COST = 4;

/** `reflexes` are those of the tree's leaves. The candidates are the reflexes themselves, each with its `ANCESTOR_FEATURES`. */
export function ancestorsOf(
  tree: Tree,
  reflexes: readonly (number | undefined)[],
): { candidates: number[]; features: number[] } {
  const attested = reflexes.filter((sound) => sound !== undefined);
  const shareOf = memoise((sound: number) => attested.filter((own) => own === sound).length / attested.length);
  const candidates = unique(attested)
    .sort((a, b) => shareOf(b) - shareOf(a))
    .slice(0, MOST_CANDIDATES);
  const costs =
    costsBelow(
      tree,
      candidates,
      reflexes.map((sound) => (candidates.includes(sound!) ? sound : undefined)),
    ) ?? [];
  const least = Math.min(...costs);
  return {
    candidates,
    features: candidates.flatMap((sound, i) => [
      Math.min(MOST_COST, costs[i]! - least),
      mean(attested.map(changeCost(sound))),
      shareOf(sound),
      Number(sound === NO_SOUND),
      Number(SOUNDS[sound]!.normalize('NFD').length > 1),
    ]),
  };
}
