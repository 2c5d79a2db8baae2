import { averageLinkage } from '#core/alignment/grouping.ts';
import { alignMembers } from '#core/alignment/members.ts';
import { soundSimilarity } from '#core/alignment/sounds.ts';
import { best, pairKey, range } from '#core/collections.ts';
import type { Coding } from '#core/contract/lexicon.ts';
import { glossOf, setLabel, type Concept } from '#core/model/records.ts';
import { orthographies } from '#core/phonology/orthography.ts';
import { mean } from '#core/stats/basic.ts';
import { mainMembership } from '../gestures/sets.ts';
import type { Store } from '../store.ts';
import { rejectedAmong } from './sets.ts';

/** Words whose sounds are at least this alike, on average, are offered as one set. */
const ALIKE = 0.35;

export function listConcepts(store: Store): (Concept & { words: number })[] {
  const sql = 'SELECT concept, count(*) AS words FROM word GROUP BY concept';
  const counts = new Map(
    store.query<{ concept: string; words: number }>(sql).map(({ concept, words }) => [concept, words]),
  );
  return store.all('concept').map((concept) => ({ ...concept, words: counts.get(concept.id) ?? 0 }));
}

/** A concept's words by set. Words that nobody has coded yet are placed where their sounds suggest. */
export function conceptCoding(store: Store, concept: string, afresh: boolean): Coding {
  const words = store.where('word', 'concept', [concept]);
  const ids = words.map(({ id }) => id);
  const memberships = Map.groupBy(store.where('member', 'word', ids), ({ word }) => word);
  const members = ids.map((id) => mainMembership(memberships.get(id) ?? []));
  const orthographyOf = orthographies(store.all('language'));
  const sounds = words.map((word) => orthographyOf(word.language).rootSounds(word));
  const contrasts = sounds.map((own, i) => own.map((sound) => orthographyOf(words[i]!.language).contrast(sound)));
  const rejected = new Set(rejectedAmong(store, ids).map(({ a, b }) => pairKey(a, b)));
  const likeness = (i: number, j: number) =>
    rejected.has(pairKey(ids[i]!, ids[j]!)) ? -Infinity : soundSimilarity(contrasts[i]!, contrasts[j]!);

  const bySet = Map.groupBy(
    range(ids.length).filter((i) => members[i]),
    (i) => members[i]!.cognateSet,
  );
  // A list in which every word came with a set of its own has not been coded.
  const untouched = [...bySet.values()].every(
    (group) => group.length === 1 && members[group[0]!]!.basis === 'imported',
  );
  const groups = afresh || untouched ? [] : [...bySet.values()];
  const loose = range(ids.length).filter((i) => !groups.length || !members[i]);
  const homeless = loose.filter((i) => {
    const fit = (group: number[]) => mean(group.map((j) => likeness(i, j)));
    const home = best(groups, fit);
    return !(home && fit(home) >= ALIKE && home.push(i));
  });
  const clusters = averageLinkage(homeless.length, (i, j) => likeness(homeless[i]!, homeless[j]!), ALIKE);
  groups.push(...clusters.map((cluster) => cluster.map((i) => homeless[i]!)));

  const borrowed = new Set(store.where('borrowing', 'word', ids).map(({ word }) => word));
  return {
    offered: loose.length > 0,
    groups: groups.map((group) => {
      const set = loose.includes(group[0]!) ? undefined : store.get('cognateSet', members[group[0]!]!.cognateSet);
      const items = group.map((i) => ({
        word: words[i]!,
        member: (set && members[i]) || { alignment: '', morpheme: 0 },
        orthography: orthographyOf(words[i]!.language),
      }));
      return {
        set: set ? { id: set.id, label: setLabel(set) } : null,
        alignment: alignMembers(items).rows,
        words: group.map((i) => {
          const { id, language, form } = words[i]!;
          return {
            id,
            language,
            form,
            gloss: glossOf(words[i]!),
            sounds: sounds[i]!,
            doubt: members[i]?.doubt ?? false,
            borrowed: borrowed.has(id),
          };
        }),
      };
    }),
  };
}
