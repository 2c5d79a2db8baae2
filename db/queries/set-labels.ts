import type { CognateSet } from '#core/lexicon/records.ts';
import { setLabel, type FirstWord } from '#core/lexicon/set-label.ts';
import type { Store } from '../store.ts';

const FIRST_WORD = `SELECT form,
    coalesce((SELECT name FROM concept WHERE id = word.concept), senses ->> '$[0].gloss', '') AS meaning
  FROM member JOIN word ON word.id = member.word WHERE cognateSet = ? ORDER BY word.place LIMIT 1`;

/** What a set of the project is called. */
export function labelOfSet(store: Store, set: CognateSet | undefined): string {
  const unnamed = set && !set.etymon && !set.name;
  return setLabel(set, unnamed ? store.query<FirstWord>(FIRST_WORD, set.id)[0] : undefined);
}
