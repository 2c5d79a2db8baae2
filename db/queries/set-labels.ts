import type { CognateSet } from '#core/lexicon/records.ts';
import { asMorpheme, setLabel, type FirstWord } from '#core/lexicon/set-label.ts';
import { orthographyOf } from '../alignments.ts';
import type { Store } from '../store.ts';

const FIRST_WORD = `SELECT word.id, morpheme, form,
    coalesce((SELECT name FROM concept WHERE id = word.concept), senses ->> '$[0].gloss', '') AS meaning
  FROM member JOIN word ON word.id = member.word WHERE cognateSet = ? ORDER BY word.place, morpheme LIMIT 1`;

function firstWord(store: Store, set: string): FirstWord | undefined {
  const [first] = store.query<FirstWord & { id: string; morpheme: number }>(FIRST_WORD, set);
  if (!first?.morpheme) return first;
  const word = store.require('word', first.id);
  return asMorpheme(first, word, first.morpheme, orthographyOf(store, word.language));
}

/** What a set of the project is called. */
export function labelOfSet(store: Store, set: CognateSet | undefined): string {
  const unnamed = set && !set.etymon && !set.name;
  return setLabel(set, unnamed ? firstWord(store, set.id) : undefined);
}
