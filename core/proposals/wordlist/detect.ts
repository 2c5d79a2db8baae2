import { unorderedPairs } from '../../collections.ts';
import type { Weights } from '../weights.ts';
import { Cores } from './chances.ts';
import { cluster } from './cluster.ts';
import type { Known } from './comparison.ts';
import type { Constraints } from './cores.ts';
import { comparePairs, type ComparedPairs } from './evidence.ts';
import fitted from './weights.json' with { type: 'json' };
import { encodeWordlist, type Coded, type Entry, type Wordlist } from './wordlist.ts';

/** Written by `npm run fit -- detection`. */
export const DETECTION_WEIGHTS: Record<'pairs' | 'cores', Weights> = fitted;

/** What is decided already, by entry. */
export interface Decisions {
  /** Entries with the same set are cognate and those with different ones are not. */
  sets: readonly (string | undefined)[];
  /** Whether two entries are cognate, which overrules their sets when correspondences are counted. */
  verdicts: readonly [number, number, boolean][];
}

export const NOTHING_DECIDED: Decisions = { sets: [], verdicts: [] };

export function knownFrom({ sets, verdicts }: Decisions): Known | undefined {
  if (!verdicts.length && !sets.some(Boolean)) return undefined;
  const judged = new Map<number, Map<number, boolean>>();
  for (const [a, b, isCognate] of verdicts)
    for (const [x, y] of [
      [a, b],
      [b, a],
    ] as const)
      judged.set(x, (judged.get(x) ?? new Map<number, boolean>()).set(y, isCognate));
  return (a, b) => judged.get(a)?.get(b) ?? (sets[a] && sets[b] ? sets[a] === sets[b] : undefined);
}

/** Each concept's share of the decisions. */
function constraintsOf(concepts: readonly Coded[][], { sets, verdicts }: Decisions): Constraints[] {
  const located: { concept: number; place: number }[] = [];
  const all = concepts.map((words, concept): Constraints => {
    for (const { entry, place } of words) located[entry] = { concept, place };
    const decided = Map.groupBy(
      words.filter(({ entry }) => sets[entry]),
      ({ entry }) => sets[entry],
    );
    return { sets: [...decided.values()].map((set) => set.map(({ place }) => place)), apart: [], together: [] };
  });
  for (const [a, b, isCognate] of verdicts) {
    const [x, y] = [located[a]!, located[b]!];
    if (x.concept === y.concept) all[x.concept]![isCognate ? 'together' : 'apart'].push([x.place, y.place]);
  }
  return all;
}

export interface Group {
  entries: number[];
  /** The mean chance that its least certain open word is cognate with the rest; for a lone word, that it has no kin. */
  confidence: number;
  /** The highest such chance of a word outside it. */
  outside: number;
}

/** The cognate sets among one concept's words. Decided sets are neither split nor joined. */
function groupConcept(
  words: readonly Coded[],
  compared: ComparedPairs,
  weights: Weights,
  constraints: Constraints,
): Group[] {
  const cores = new Cores(words, compared, constraints);
  const { members, coreOf } = cores;
  const size = members.length;
  const chances = cores.chances(weights);
  const rivals = [...unorderedPairs(constraints.sets.map(([first]) => first!)), ...constraints.apart];
  const apart = rivals.map(([i, j]): [number, number] => [coreOf[i]!, coreOf[j]!]).filter(([a, b]) => a !== b);
  for (const [a, b] of apart) chances[a * size + b] = chances[b * size + a] = 0;
  const groups = cluster(
    members.map(({ length }) => length),
    chances,
    apart,
  );

  /** The mean chance that a word of a core is cognate with the other words of a group. */
  const fit = (core: number, group: number[]) => {
    let [total, count] = [0, 0];
    for (const other of group) {
      const others = members[other]!.length - Number(other === core);
      total += others * chances[core * size + other]!;
      count += others;
    }
    return count && total / count;
  };
  const decided = new Set(constraints.sets.flat());
  return groups.map((group) => {
    const entries = group.flatMap((core) => members[core]!.map((i) => words[i]!.entry)).sort((a, b) => a - b);
    let outside = 0;
    for (const other of groups)
      if (other === group) continue;
      else if (entries.length === 1) outside = Math.max(outside, fit(group[0]!, other));
      else for (const core of other) outside = Math.max(outside, fit(core, group));
    const open = group.filter((core) => !members[core]!.every((i) => decided.has(i)));
    return {
      entries,
      confidence: entries.length > 1 ? Math.min(1, ...open.map((core) => fit(core, group))) : 1 - outside,
      outside,
    };
  });
}

/** The cognate sets of a list whose pairs have been compared, each within one concept. */
export const groupWordlist = (
  { concepts }: Wordlist,
  compared: readonly ComparedPairs[],
  decisions: Decisions,
  weights = DETECTION_WEIGHTS,
): Group[] =>
  constraintsOf(concepts, decisions).flatMap((constraints, n) =>
    groupConcept(concepts[n]!, compared[n]!, weights.cores, constraints),
  );

/** Does it all in this process. */
export function detectCognates(
  entries: readonly Entry[],
  decisions = NOTHING_DECIDED,
  weights = DETECTION_WEIGHTS,
): Group[] {
  const list = encodeWordlist(entries);
  return groupWordlist(list, comparePairs(list, weights.pairs, { known: knownFrom(decisions) }), decisions, weights);
}
