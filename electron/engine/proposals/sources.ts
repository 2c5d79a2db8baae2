import type { SearchSource, Searched, SuggestOptions } from '#core/contract/proposals.ts';
import { UserError } from '#core/errors.ts';
import type { Store } from '#db/store.ts';
import { languagesFor, vocabularyLanguages } from './languages.ts';

/** What proposals can be made from, the best source first. */
export function sourcesOf(store: Store): SearchSource[] {
  const shared = "SELECT 1 FROM word WHERE concept <> '' GROUP BY concept HAVING count(DISTINCT language) > 1 LIMIT 1";
  const listed = store.value(shared)
    ? store.select('language', "id IN (SELECT language FROM word WHERE concept <> '')")
    : [];
  const sources: SearchSource[] = [
    { from: 'wordlist', languages: listed },
    ...store.where('resource', 'kind', ['corpus']).map(({ name, languages }) => ({
      from: 'corpus' as const,
      corpus: name,
      languages: languagesFor(store, languages),
    })),
    { from: 'vocabulary', languages: vocabularyLanguages(store) },
  ];
  return sources.filter(({ languages }) => languages.length > 1);
}

export function chooseSource(store: Store, { from, corpus, partial }: SuggestOptions): Searched {
  const sources = sourcesOf(store);
  const chosen = from ?? (corpus ? 'corpus' : partial ? 'wordlist' : sources[0]?.from);
  if (!chosen)
    throw new UserError('There is nothing to search yet. Import a word list, a parallel corpus or two vocabularies.');
  if (corpus && chosen !== 'corpus') throw new UserError('A corpus was named, but the search is not from a corpus.');
  if (partial && chosen !== 'wordlist') throw new UserError('Partial cognates are found only in a word list.');
  if (chosen === 'wordlist' && sources[0]?.from !== chosen)
    throw new UserError('No concept has words in two languages, so there is no word list to search.');
  return chosen;
}
