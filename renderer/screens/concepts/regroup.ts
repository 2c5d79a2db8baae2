import type { CodedWord, Coding } from '#core/contract/curation/queries.ts';

type Groups = Coding['groups'];

export const refOf = ({ id, morpheme }: CodedWord) => ({ word: id, morpheme });

/** The groups once some words have moved to the one numbered `target` or to a new one, in the order the engine lists them. */
export function regroup(groups: Groups, moved: CodedWord[], target: number): Groups {
  const entries = groups
    .flatMap(({ words, alignment }, group) =>
      words.map((word, i) => ({ word, sounds: alignment[i] ?? [], group: moved.includes(word) ? target : group })),
    )
    .sort((a, b) => a.word.place - b.word.place);
  return [...Map.groupBy(entries, ({ group }) => group)].map(([group, members]) => ({
    set: groups[group]?.set ?? null,
    words: members.map(({ word }) => word),
    alignment: members.map(({ sounds }) => sounds),
  }));
}

/**
 * The sets that groups must go to. A set that reaches other concepts stays with its group, however few are left in it,
 * and what is `parted` from all groups leaves it, even if that is the whole group.
 */
export function setsOf(before: Groups, after: Groups, parted: CodedWord[] = []): (string | null)[] {
  const wasLinked = before.some(
    ({ set, words }) => set?.elsewhere.length && words.some((word) => parted.includes(word)),
  );
  return after.map(({ set, words }) => {
    if (set?.elsewhere.length) return set.id;
    return wasLinked && parted.includes(words[0]!) ? 'new' : null;
  });
}

/** Groups whose numbers are close get colours that are far apart. */
export const hueOf = (group: number): number => (250 + group * 137.5) % 360;
