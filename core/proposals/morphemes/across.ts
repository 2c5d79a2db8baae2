// Joins the sets of different concepts that have one root.
import { append, best, range, unorderedPairs } from '../../collections.ts';
import { probability, type Features, type Weights } from '../weights.ts';
import { cluster } from '../wordlist/cluster.ts';
import type { Decisions, Group } from '../wordlist/detect.ts';
import fitted from './across-weights.json' with { type: 'json' };
import { candidatePairs, type GlossedEntry } from './candidates.ts';
import { COLEXIFICATIONS } from './meanings.ts';

/** Written by `npm run fit -- across-concepts`. */
const ACROSS_WEIGHTS: Weights = fitted;

/** Sets that are less likely than this to be one are not weighed together, and neither are more than so many sets. */
const UNLIKELY = 0.1;
const MOST_TOGETHER = 1000;

export interface Root extends Group {
  /** The evidence for the strongest link of its least certain set, if it joins several. */
  link?: Features;
}

interface Link {
  a: number;
  b: number;
  chance: number;
  features: Features;
}

/** The sets that links connect, strongest links first, each lot with its links. */
function connected(size: number, links: Link[]): { sets: number[]; links: Link[] }[] {
  const lots = range(size).map((set) => ({ sets: [set], links: [] as Link[] }));
  for (const link of links.sort((x, y) => y.chance - x.chance)) {
    const [small, large] = [lots[link.a]!, lots[link.b]!].sort((x, y) => x.sets.length - y.sets.length);
    if (small !== large) {
      if (small!.sets.length + large!.sets.length > MOST_TOGETHER) continue;
      for (const set of small!.sets) lots[set] = large!;
      large!.sets.push(...small!.sets);
      large!.links = large!.links.concat(small!.links);
    }
    large!.links.push(link);
  }
  return [...new Set(lots)];
}

/** The groups of one decided set, which may span concepts, as one. */
function withDecidedSetsWhole(groups: readonly Group[], { sets }: Decisions): (Group & { isDecided: boolean })[] {
  const bySet = new Map<unknown, Group[]>();
  for (const group of groups) append(bySet, group.entries.map((entry) => sets[entry]).find(Boolean) ?? group, group);
  return [...bySet].map(([set, own]) => ({
    entries: own.flatMap(({ entries }) => entries),
    confidence: Math.min(...own.map(({ confidence }) => confidence)),
    outside: Math.max(...own.map(({ outside }) => outside)),
    isDecided: typeof set === 'string',
  }));
}

/** Joins the groups that were found within concepts. Two decided sets of one concept stay apart. */
export function joinAcrossConcepts(
  entries: readonly GlossedEntry[],
  within: readonly Group[],
  decisions: Decisions,
  { weights = ACROSS_WEIGHTS, colexifications = COLEXIFICATIONS } = {},
): Root[] {
  const groups = withDecidedSetsWhole(within, decisions);
  const links: Link[] = [];
  for (const pair of candidatePairs(
    entries,
    groups.map((group) => group.entries),
    colexifications,
  )) {
    const chance = probability(weights, pair.features);
    if (chance > UNLIKELY) links.push({ ...pair, chance });
  }
  const groupOf: number[] = [];
  groups.forEach((group, n) => group.entries.forEach((entry) => (groupOf[entry] = n)));
  const rivals = new Map<number, number[]>();
  for (const [a, b, isCognate] of decisions.verdicts) if (!isCognate) append(rivals, groupOf[a]!, groupOf[b]!);
  const conceptsOf = (set: number) => new Set(groups[set]!.entries.map((entry) => entries[entry]!.concept));

  return connected(groups.length, links).flatMap(({ sets, links: own }) => {
    const size = sets.length;
    const chances = Float32Array.from(range(size * size), (at) => Number(at % (size + 1) === 0));
    const places = new Map(sets.map((set, i) => [set, i]));
    for (const { a, b, chance } of own)
      chances[places.get(a)! * size + places.get(b)!] = chances[places.get(b)! * size + places.get(a)!] = chance;
    const decided = sets.flatMap((set, i) => (groups[set]!.isDecided ? { i, concepts: conceptsOf(set) } : []));
    const apart = [
      ...[...unorderedPairs(decided)].flatMap(([x, y]) =>
        x.concepts.isDisjointFrom(y.concepts) ? [] : [[x.i, y.i] as const],
      ),
      ...sets.flatMap((set, i) =>
        (rivals.get(set) ?? []).flatMap((other) =>
          other !== set && places.has(other) ? [[i, places.get(other)!] as const] : [],
        ),
      ),
    ];
    const sizes = sets.map((set) => groups[set]!.entries.length);
    return cluster(sizes, chances, apart).map((joined): Root => {
      const parts = joined.map((i) => groups[sets[i]!]!);
      if (parts.length === 1) return parts[0]!;
      const fit = (i: number) => {
        const others = joined.filter((other) => other !== i);
        return (
          others.reduce((total, j) => total + sizes[j]! * chances[i * size + j]!, 0) /
          others.reduce((total, j) => total + sizes[j]!, 0)
        );
      };
      const weakest = best(joined, (i) => -fit(i))!;
      const isWithin = ({ a, b }: Link) =>
        [a, b].includes(sets[weakest]!) && [a, b].every((set) => joined.includes(places.get(set)!));
      return {
        entries: parts.flatMap((part) => part.entries).sort((a, b) => a - b),
        // That a lone word has no kin in its own concept says nothing against this.
        confidence: Math.min(fit(weakest), ...parts.map((part) => (part.entries.length > 1 ? part.confidence : 1))),
        outside: Math.max(...parts.map(({ outside }) => outside)),
        link: own.find(isWithin)?.features ?? {},
      };
    });
  });
}
