import type { Source, SuggestOptions } from '#core/contract/suggest.ts';
import { UserError } from '#core/errors.ts';
import { DEFAULTS, type Language } from '#core/model/records.ts';
import { languageKey, requireLanguage, type LanguageName } from '#core/text/languages.ts';
import { closestVariety } from '#db/corpus/corpus.ts';
import { derivedId, languageId } from '#db/ids.ts';
import type { Store } from '#db/store.ts';
import type { Texts } from '../analysis/texts.ts';

/** The project's language for each name, or a new one where it has none. */
export function languagesFor(store: Store, names: readonly LanguageName[]): Language[] {
  const known = store.all('language');
  const keys = new Set(names.map(languageKey));
  const spare = new Set(known.filter((language) => !keys.has(languageKey(language))));
  return names.map(({ tag, name }) => {
    const own =
      known.find((language) => languageKey(language) === languageKey({ tag, name })) ??
      closestVariety([...spare], { tag, name });
    if (own) spare.delete(own);
    // A renamed language keeps the ID of its old name.
    const id = languageId({ tag, name });
    return own ?? { ...DEFAULTS.language, id: store.get('language', id) ? derivedId(id, name) : id, tag, name };
  });
}

/** The languages that have words or, failing that, word vectors. */
export function vocabularyLanguages(store: Store, texts: Texts): Language[] {
  const worded = store.select('language', 'id IN (SELECT language FROM word)');
  const others = languagesFor(
    store,
    texts.resources('vectors').flatMap(({ languages }) => languages),
  );
  return [...new Map([...others, ...worded].map((language) => [language.id, language])).values()];
}

export function chosenLanguages(all: Language[], wanted: string[] | undefined): Language[] {
  const named = wanted?.map((text) => all.find(({ id }) => id === text) ?? requireLanguage(all, text));
  const chosen = named ? all.filter((language) => named.includes(language)) : all;
  if (chosen.length < 2) throw new UserError('Finding cognates takes at least two languages.');
  return chosen;
}

/** What proposals can be made from, the best source first. */
export function sourcesOf(store: Store, texts: Texts): { from: Source; corpus?: string }[] {
  const sql = "SELECT 1 FROM word WHERE concept <> '' GROUP BY concept HAVING count(DISTINCT language) > 1 LIMIT 1";
  return [
    ...(store.value(sql) ? [{ from: 'wordlist' as const }] : []),
    ...texts
      .resources('corpus')
      .flatMap(({ name, languages }) => (languages.length > 1 ? { from: 'corpus' as const, corpus: name } : [])),
    ...(vocabularyLanguages(store, texts).length > 1 ? [{ from: 'vocabulary' as const }] : []),
  ];
}

export function chooseSource(store: Store, texts: Texts, { from, corpus, partial }: SuggestOptions): Source {
  const sources = sourcesOf(store, texts);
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
