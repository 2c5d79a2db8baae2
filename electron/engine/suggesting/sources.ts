import type { Source, SuggestOptions } from '#core/contract/suggest.ts';
import { UserError } from '#core/errors.ts';
import { derivedId } from '#db/ids.ts';
import type { Store } from '#db/store.ts';
import { vocabularyLanguages } from './languages.ts';

/** What proposals can be made from, the best source first. */
export function sourcesOf(store: Store): { from: Source; corpus?: string }[] {
  const sql = "SELECT 1 FROM word WHERE concept <> '' GROUP BY concept HAVING count(DISTINCT language) > 1 LIMIT 1";
  return [
    ...(store.value(sql) ? [{ from: 'wordlist' as const }] : []),
    ...store
      .where('resource', 'kind', ['corpus'])
      .flatMap(({ name, languages }) => (languages.length > 1 ? { from: 'corpus' as const, corpus: name } : [])),
    ...(vocabularyLanguages(store).length > 1 ? [{ from: 'vocabulary' as const }] : []),
  ];
}

export function chooseSource(store: Store, { from, corpus, partial }: SuggestOptions): Source {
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

/** A hash of what a run of this scope reads. Words that it added itself do not make a corpus's run stale. */
export function inputsOf(store: Store, scope: string): string {
  if (scope.startsWith('corpus:'))
    return store
      .where('resource', 'name', [scope.slice('corpus:'.length)])
      .map(({ hash }) => hash)
      .join();
  const which = scope === 'vocabulary' ? 'true' : "concept <> ''";
  const sql = `SELECT group_concat(language || concept || form || ipa || segments) FROM word WHERE ${which}`;
  return derivedId(store.value<string>(sql) ?? '');
}
