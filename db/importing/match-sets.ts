import { compare, tally, unique } from '#core/collections.ts';
import type { Draft, DraftSet, DraftWord } from '#core/formats/draft.ts';
import type { CognateSet, Member } from '#core/lexicon/records.ts';
import { cognateSetId, derivedId } from '../ids.ts';
import type { WordMatch } from './match-words.ts';

type Words = Map<DraftWord, WordMatch>;

/** A set with no words is the project's one that has none either, and says the same. */
function matchEmptySets(
  draft: Draft,
  present: Map<string, CognateSet>,
  joined: Map<string, Member[]>,
): Map<DraftSet, string> {
  const peopled = new Set(draft.members.map(({ cognateSet }) => cognateSet));
  const empty = draft.sets.filter((set) => !peopled.has(set));
  const used = new Set(empty.length ? [...joined.values()].flat().map(({ cognateSet }) => cognateSet) : present.keys());
  const said = ({ name = '', etymon = '', gloss = '', note = '' }: DraftSet | CognateSet) =>
    JSON.stringify([name, etymon, gloss, note]);
  const known = Map.groupBy(
    present.values().filter(({ id }) => !used.has(id)),
    said,
  );
  return new Map(
    empty.flatMap(
      (set) =>
        known
          .get(said(set))
          ?.splice(0, 1)
          .map(({ id }) => [set, id] as const) ?? [],
    ),
  );
}

/** Gives each set of a file the ID of the project's set with most of the same words, if there is one. */
export function matchSets(
  draft: Draft,
  present: Map<string, CognateSet>,
  joined: Map<string, Member[]>,
  words: Words,
  isEdition: boolean,
): Map<DraftSet, string> {
  const ids = matchEmptySets(draft, present, joined);
  if (!joined.size) return ids;
  // A set of morphemes is never a set of whole words.
  const keysOf = (members: Member[] = []) =>
    unique(members.map(({ cognateSet, morpheme }) => `${cognateSet} ${morpheme > 0}`));
  const sizes = new Map<string, number>();
  for (const members of joined.values())
    for (const id of unique(members.map(({ cognateSet }) => cognateSet))) tally(sizes, id);

  const candidates = [...Map.groupBy(draft.members, (member) => member.cognateSet)].flatMap(([set, members]) => {
    const own = new Map(members.map(({ word, morpheme }) => [words.get(word)!.id, ` ${Boolean(morpheme)}`]));
    const overlaps = new Map<string, number>();
    for (const [id, kind] of own)
      for (const key of keysOf(joined.get(id))) if (key.endsWith(kind)) tally(overlaps, key.slice(0, -kind.length));
    return [...overlaps].flatMap(([id, overlap]) => {
      const [size = 0, known] = [sizes.get(id), present.get(id)];
      const sameLabel =
        Number(Boolean(set.etymon) && set.etymon === known?.etymon) +
        Number(Boolean(set.name) && set.name === known?.name);
      // In another list one shared word does not make two sets the same, unless it is all of them or their labels agree.
      const enough =
        overlap * 2 >= Math.min(size, own.size) && (isEdition || overlap > 1 || sameLabel > 0 || size + own.size === 2);
      const share = overlap / (size + own.size - overlap);
      // Codes that are numbered afresh must not outweigh the words.
      return enough ? { set, id, score: share + Number(share === 1) + sameLabel / 4 } : [];
    });
  });
  const taken = new Set<string>();
  for (const { set, id } of candidates.sort((a, b) => b.score - a.score || compare(a.id, b.id)))
    if (!ids.has(set) && !taken.has(id)) taken.add(ids.set(set, id).get(set)!);
  return ids;
}

/** Adds IDs for the sets that have none, which do not depend on the file's order. */
export function newSetIds(
  draft: Draft,
  matched: Map<DraftSet, string>,
  words: Words,
  isInProject: (id: string) => boolean,
): Map<DraftSet, string> {
  const [ids, taken] = [new Map(matched), new Set(matched.values())];
  const membersOf = Map.groupBy(draft.members, (member) => member.cognateSet);
  const fresh = draft.sets
    .filter((set) => !ids.has(set))
    .map((set) => {
      const members = unique(membersOf.get(set)?.map(({ word }) => words.get(word)!.id) ?? []).sort();
      return { set, members, order: `${members.join()} ${set.etymon ?? ''} ${set.name ?? ''}` };
    });
  for (const { set, members, order } of fresh.sort((a, b) => compare(a.order, b.order))) {
    // A set with no words is known by its labels, and is itself if it is there already.
    const isTaken = (id: string) => taken.has(id) || (members.length > 0 && isInProject(id));
    taken.add(ids.set(set, cognateSetId(members.length ? members : [derivedId(order)], isTaken)).get(set)!);
  }
  return ids;
}
