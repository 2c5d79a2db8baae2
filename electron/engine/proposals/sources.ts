import { AMONG_WORDS, type Searched, type SearchSource, type SuggestOptions } from '#core/contract/proposals.ts';
import { UserError } from '#core/errors.ts';
import type { Store } from '#db/store.ts';
import { languagesFor, vocabularyLanguages } from './languages.ts';

/** What proposals can be made from, the best source of cognates first. */
export function sourcesOf(store: Store): SearchSource[] {
  const languagesWith = (condition: string) =>
    store.select('language', `EXISTS (SELECT 1 FROM word WHERE language = language.id AND ${condition})`);
  const shared = "SELECT 1 FROM word WHERE concept <> '' GROUP BY concept HAVING count(DISTINCT language) > 1 LIMIT 1";
  const worded = languagesWith('true');
  const sources: SearchSource[] = [
    { from: 'wordlist', languages: store.value(shared) ? languagesWith("concept <> ''") : [] },
    ...store.where('resource', 'kind', ['corpus']).map(({ name, languages }) => ({
      from: 'corpus' as const,
      corpus: name,
      languages: languagesFor(store, languages),
    })),
    { from: 'vocabulary', languages: vocabularyLanguages(store) },
    ...AMONG_WORDS.map((from) => ({ from, languages: worded })),
  ];
  return sources.filter(({ from, languages }) => languages.length > (AMONG_WORDS.includes(from) ? 0 : 1));
}

export function chooseSource(
  store: Store,
  { from, corpus, partial, acrossConcepts, donors }: SuggestOptions,
): Searched {
  const sources = sourcesOf(store).map((source) => source.from);
  const usual = sources.find((source) => !AMONG_WORDS.includes(source));
  const chosen = from ?? (corpus ? 'corpus' : partial || acrossConcepts ? 'wordlist' : usual);
  if (!chosen || (AMONG_WORDS.includes(chosen) && !sources.includes(chosen)))
    throw new UserError('There is nothing to search yet. Import a word list, a parallel corpus or two vocabularies.');
  if (corpus && chosen !== 'corpus') throw new UserError('A corpus was named, but the search is not from a corpus.');
  if (donors && chosen !== 'loans') throw new UserError('Donors were named, but the search is not for loans.');
  if ((partial || acrossConcepts) && chosen !== 'wordlist')
    throw new UserError(`${partial ? 'Partial cognates' : 'Cognates across concepts'} are found only in a word list.`);
  if (chosen === 'wordlist' && !sources.includes(chosen))
    throw new UserError('No concept has words in two languages, so there is no word list to search.');
  return chosen;
}
