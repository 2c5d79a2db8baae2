import { best, byId, pairKey } from '#core/collections.ts';
import type { Coding, ConceptRow } from '#core/contract/curation/queries.ts';
import { glossOf, type Word } from '#core/lexicon/records.ts';
import { orthographies } from '#core/phonology/orthography.ts';
import { mainMembership } from '../gestures/sets.ts';
import { alignerOf } from '../alignments.ts';
import type { Store } from '../store.ts';
import { labelOfSet } from './set-labels.ts';
import { rejectedAmong } from './sets.ts';

export function listConcepts(store: Store): ConceptRow[] {
  const counts = byId(
    store.query<{ id: string; words: number }>('SELECT concept AS id, count(*) AS words FROM word GROUP BY concept'),
  );
  return store.all('concept').map((concept) => ({ ...concept, words: counts.get(concept.id)?.words ?? 0 }));
}

/** How many words of each concept are in a set. Words that were all imported with sets of their own are not coded. */
export function codedCounts(store: Store): Record<string, number> {
  const sql = `SELECT concept, count(DISTINCT word.id) AS coded FROM word JOIN member ON member.word = word.id
    WHERE concept <> '' GROUP BY concept HAVING count(DISTINCT cognateSet) < count(*) OR max(basis <> 'imported')`;
  return Object.fromEntries(
    store.query<{ concept: string; coded: number }>(sql).map((row) => [row.concept, row.coded]),
  );
}

/**
 * A concept's words by set. Words that nobody has coded yet go where `detected` puts them, which gives each word's
 * group as the cognate detector sees it.
 */
export function conceptCoding(
  store: Store,
  concept: string,
  afresh: boolean,
  detected: () => Map<string, number>,
): Coding {
  const words = store.where('word', 'concept', [concept]);
  const ids = words.map(({ id }) => id);
  const memberships = Map.groupBy(store.where('member', 'word', ids), ({ word }) => word);
  const memberOf = ({ id }: Word) => mainMembership(memberships.get(id) ?? []);
  const coded = [...Map.groupBy(words.filter(memberOf), (word) => memberOf(word)?.cognateSet).values()];
  // A list in which every word came with a set of its own has not been coded.
  const untouched = coded.every(([first, second]) => !second && memberOf(first!)?.basis === 'imported');
  const groups = afresh || untouched ? [] : coded;
  const loose = words.filter((word) => !groups.length || !memberOf(word));

  const rejected = new Set(rejectedAmong(store, ids).map(({ a, b }) => pairKey(a, b)));
  const kinship = loose.length ? detected() : undefined;
  for (const word of loose) {
    const own = kinship?.get(word.id) ?? NaN;
    const fit = (group: Word[]) =>
      group.some(({ id }) => rejected.has(pairKey(id, word.id)))
        ? 0
        : group.filter(({ id }) => kinship?.get(id) === own).length / group.length;
    const home = best(groups, fit);
    if (home && fit(home) >= 0.5) home.push(word);
    else groups.push([word]);
  }

  const orthographyOf = orthographies(store.all('language'));
  const borrowed = new Set(store.where('borrowing', 'word', ids).map(({ word }) => word));
  return {
    offered: loose.length > 0,
    groups: groups.map((group) => {
      const set = loose.includes(group[0]!)
        ? undefined
        : store.get('cognateSet', memberOf(group[0]!)?.cognateSet ?? '');
      const items = group.map((word) => ({
        word,
        member: (set && memberOf(word)) || { alignment: '', morpheme: 0 },
        orthography: orthographyOf(word.language),
      }));
      const { rows, marks } = alignerOf(store)(items);
      return {
        set: set ? { id: set.id, label: labelOfSet(store, set) } : null,
        alignment: rows,
        marks,
        words: group.map((word) => {
          const { id, language, form } = word;
          return {
            id,
            language,
            form,
            gloss: glossOf(word),
            place: words.indexOf(word),
            doubt: memberOf(word)?.doubt ?? false,
            borrowed: borrowed.has(id),
          };
        }),
      };
    }),
  };
}
