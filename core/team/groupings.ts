// Compares how two annotators have grouped the same words, whatever their sets are called.
import { append } from '../collections.ts';
import type { Division, Membership } from '../lexicon/records.ts';
import { isDividedAlike } from '../phonology/boundaries.ts';
import { joinValues } from './texts.ts';

export interface Grouping {
  /** The words that the annotator has put in a set or taken out of one. Of the others they have no opinion. */
  judged: string[];
  members: Membership[];
  /** For a set whose reach is disputed, its words outside this grouping. */
  links: Record<string, string[]>;
  /** By word, for those whose morphemes the annotator has an opinion on. */
  divisions: Record<string, Division>;
}

export const isSamePlace = (a: Membership, b: Membership): boolean =>
  a.word === b.word && a.morpheme === b.morpheme && a.cognateSet === b.cognateSet;

/** Sets by what they hold of some words. */
function setsByContent({ members }: Grouping, words: Set<string>): Map<string, string[]> {
  const sets = new Map<string, string[]>();
  const among = members.filter(({ word }) => words.has(word));
  for (const [set, own] of Map.groupBy(among, ({ cognateSet }) => cognateSet))
    append(sets, [...new Set(own.map(({ word, morpheme }) => `${word} ${morpheme}`))].sort().join(), set);
  return sets;
}

/** Pairs the sets that are the same among the words which both have judged. `alike` is true if none is left over. */
export function matchGroups(first: Grouping, second: Grouping): { alike: boolean; pairs: [string, string][] } {
  const both = new Set(first.judged).intersection(new Set(second.judged));
  const [firsts, seconds] = [setsByContent(first, both), setsByContent(second, both)];
  const pairs = [...firsts].flatMap(([content, own]) => {
    const theirs = seconds.get(content) ?? [];
    const spare = theirs.filter((set) => !own.includes(set));
    return own.flatMap((set): [string, string][] => {
      const partner = theirs.includes(set) ? set : spare.shift();
      return partner ? [[set, partner]] : [];
    });
  });
  const alike = [firsts, seconds].every((sets) => [...sets.values()].flat().length === pairs.length);
  return { alike, pairs };
}

export function agree(first: Grouping, second: Grouping): boolean {
  const { alike, pairs } = matchGroups(first, second);
  const reachAlike = ([a, b]: [string, string]) =>
    !first.links[a] || !second.links[b] || first.links[a].join() === second.links[b].join();
  return alike && pairs.every(reachAlike) && !dividedDifferently([first, second]).length;
}

/** The words that some of these groupings divide into other morphemes than others do. */
export function dividedDifferently(groupings: readonly Pick<Grouping, 'divisions'>[]): string[] {
  const byWord = Map.groupBy(
    groupings.flatMap(({ divisions }) => Object.entries(divisions)),
    ([word]) => word,
  );
  return [...byWord].flatMap(([word, [first, ...others]]) =>
    others.every(([, other]) => isDividedAlike(first![1].morphemes, other.morphemes)) ? [] : word,
  );
}

/** Sorts groupings into camps, in which each agrees with all the others. */
export function camps<G extends Grouping>(groupings: readonly G[]): G[][] {
  const found: G[][] = [];
  for (const grouping of groupings) {
    const camp = found.find((others) => others.every((other) => agree(other, grouping)));
    if (camp) camp.push(grouping);
    else found.push([grouping]);
  }
  return found;
}

/** A membership, with those of the annotators that it stands for. */
export type Agreed = Membership & { from: Membership[] };

/** What groupings that agree say together, in the sets of the first. */
export function combine(camp: readonly Grouping[]): Omit<Grouping, 'members'> & { members: Agreed[] } {
  const whole = { judged: [] as string[], members: [] as Agreed[], links: {}, divisions: {} as Grouping['divisions'] };
  for (const grouping of camp) {
    const names = new Map(matchGroups(grouping, whole).pairs);
    const judged = new Set(whole.judged);
    const known = Map.groupBy(whole.members, ({ word }) => word);
    for (const member of grouping.members) {
      const placed = { ...member, cognateSet: names.get(member.cognateSet) ?? member.cognateSet, from: [member] };
      const twin = known.get(member.word)?.find((other) => isSamePlace(other, placed));
      if (judged.has(member.word)) twin?.from.push(member);
      else whole.members.push(placed);
    }
    for (const [word, own] of Object.entries(grouping.divisions)) {
      const earlier = whole.divisions[word];
      const glosses = earlier && joinValues('morphemeGlosses', [earlier.morphemeGlosses, own.morphemeGlosses]);
      whole.divisions[word] = earlier ? { ...earlier, morphemeGlosses: glosses as string[] } : own;
    }
    whole.judged.push(...grouping.judged.filter((word) => !judged.has(word)));
  }
  return whole;
}

/** The grouping with an opinion only on some words and on those that share a set with them. */
export function narrowedTo<G extends Grouping>(grouping: G, words: ReadonlySet<string>): G {
  const sets = new Set(grouping.members.flatMap(({ word, cognateSet }) => (words.has(word) ? cognateSet : [])));
  const mates = grouping.members.flatMap(({ word, cognateSet }) => (sets.has(cognateSet) ? word : []));
  const kept = new Set([...words, ...mates]);
  return {
    ...grouping,
    judged: grouping.judged.filter((word) => kept.has(word)),
    members: grouping.members.filter(({ word }) => kept.has(word)),
  };
}
