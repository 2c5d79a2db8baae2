import type { Coding } from '#core/contract/curation/queries.ts';

type Groups = Coding['groups'];

/** The groups once some words have moved to the one numbered `target` or to a new one, in the order the engine lists them. */
export function regroup(groups: Groups, moved: string[], target: number): Groups {
  const entries = groups
    .flatMap(({ words, alignment }, group) =>
      words.map((word, i) => ({ word, sounds: alignment[i] ?? [], group: moved.includes(word.id) ? target : group })),
    )
    .sort((a, b) => a.word.place - b.word.place);
  return [...Map.groupBy(entries, ({ group }) => group)].map(([group, members]) => ({
    set: groups[group]?.set ?? null,
    words: members.map(({ word }) => word),
    alignment: members.map(({ sounds }) => sounds),
  }));
}
