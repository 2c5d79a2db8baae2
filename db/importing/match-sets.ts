import { append, byId, compare, tally, unique } from '#core/collections.ts';
import type { Draft, DraftSet, DraftWord } from '#core/formats/draft.ts';
import type { CognateSet, Member } from '#core/lexicon/records.ts';
import { editsOf } from '../edits.ts';
import { cognateSetId, derivedId } from '../ids.ts';
import type { Existing } from './existing.ts';
import type { WordMatch } from './match-words.ts';

/** The sets that each word is in now or was imported into, so that a file still finds its sets after they were reworked. */
export function setsEverJoined(existing: Existing, members: Member[]): Map<string, string[]> {
  const joined = new Map<string, string[]>();
  const reworked = new Set(existing.touchedIds('member'));
  const imported = new Set<string>();
  for (const id of reworked)
    for (const { kind, live, values } of editsOf(existing.store, 'member', id)) {
      if (kind !== 'import' || !live || !values['cognateSet']) continue;
      append(joined, id.split('.')[0] ?? '', values['cognateSet'] as string);
      imported.add(id);
    }
  for (const member of members) if (!imported.has(member.id)) append(joined, member.word, member.cognateSet);
  return joined;
}

/** Gives each set of a file the ID of the project's set with most of the same words, or a new one. */
export function matchSets(
  draft: Draft,
  existing: Existing,
  sets: CognateSet[],
  joined: Map<string, string[]>,
  words: Map<DraftWord, WordMatch>,
): Map<DraftSet, string> {
  const present = byId(sets);
  const sizes = new Map<string, number>();
  for (const ids of joined.values()) for (const id of unique(ids)) tally(sizes, id);
  const membersOf = Map.groupBy(draft.members, (member) => member.cognateSet);
  const wordsOf = (set: DraftSet) => unique(membersOf.get(set)?.map(({ word }) => words.get(word)!) ?? []);

  const candidates = draft.sets.flatMap((set) => {
    const own = wordsOf(set);
    const overlaps = new Map<string, number>();
    for (const { id } of own) for (const other of unique(joined.get(id) ?? [])) tally(overlaps, other);
    return [...overlaps].flatMap(([id, overlap]) => {
      const size = sizes.get(id) ?? 0;
      const known = present.get(id);
      const sameLabel =
        Number(Boolean(set.etymon) && set.etymon === known?.etymon) +
        Number(Boolean(set.name) && set.name === known?.name);
      // One shared word does not make two sets the same, unless it is all of them or their labels agree.
      const enough =
        overlap * 2 >= Math.min(size, own.length) && (overlap > 1 || sameLabel > 0 || size + own.length === 2);
      return enough ? { set, id, score: overlap / (size + own.length - overlap) + sameLabel / 2 } : [];
    });
  });
  const ids = new Map<DraftSet, string>();
  const taken = new Set<string>();
  for (const { set, id } of candidates.sort((a, b) => b.score - a.score || compare(a.id, b.id)))
    if (!ids.has(set) && !taken.has(id)) taken.add(ids.set(set, id).get(set)!);

  const fresh = draft.sets
    .filter((set) => !ids.has(set))
    .map((set) => {
      const members = wordsOf(set)
        .map(({ id }) => id)
        .sort();
      return { set, members, order: `${members.join()} ${set.etymon ?? ''} ${set.name ?? ''}` };
    });
  for (const { set, members, order } of fresh.sort((a, b) => compare(a.order, b.order))) {
    // A set with no words is known by its labels, and is itself if it is there already.
    const isTaken = (id: string) =>
      taken.has(id) || (members.length > 0 && (present.has(id) || existing.touched('cognateSet', id)));
    taken.add(ids.set(set, cognateSetId(members.length ? members : [derivedId(order)], isTaken)).get(set)!);
  }
  return ids;
}
