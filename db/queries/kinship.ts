import type { RELATION_TABLES } from '#core/lexicon/relations.ts';
import type { Tables } from '#core/lexicon/records.ts';
import type { Store } from '../store.ts';

/** The part of the lexicon that says how two languages' words are related; of a hundred languages, a small part. */
export function lexiconOf(store: Store, languages: [string, string]): Tables<(typeof RELATION_TABLES)[number]> {
  const word = store.where('word', 'language', languages);
  const ids = new Set(word.map(({ id }) => id));
  const member = store.where('member', 'word', ids);
  return {
    word,
    member,
    cognateSet: store.where('cognateSet', 'id', new Set(member.map(({ cognateSet }) => cognateSet))),
    borrowing: store.where('borrowing', 'word', ids),
    pair: store.select(
      'pair',
      'a IN (SELECT value FROM json_each(@ids)) AND +b IN (SELECT value FROM json_each(@ids))',
      { ids: JSON.stringify([...ids]) },
    ),
  };
}
