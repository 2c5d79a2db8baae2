import { byId } from '#core/collections.ts';
import { UserError } from '#core/errors.ts';
import { DEFAULTS, type Language } from '#core/lexicon/records.ts';
import { languageKey, requireLanguage, type LanguageName } from '#core/text/languages.ts';
import { closestVariety } from '#db/corpus/corpus.ts';
import { derivedId, languageId } from '#db/ids.ts';
import type { Store } from '#db/store.ts';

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
export function vocabularyLanguages(store: Store): Language[] {
  const worded = store.select('language', 'id IN (SELECT language FROM word)');
  const others = languagesFor(
    store,
    store.where('resource', 'kind', ['vectors']).flatMap(({ languages }) => languages),
  );
  return [...byId([...others, ...worded]).values()];
}

export function chosenLanguages(all: Language[], wanted: string[] | undefined, fewest = 2): Language[] {
  const named = wanted?.map((text) => all.find(({ id }) => id === text) ?? requireLanguage(all, text));
  const chosen = named ? all.filter((language) => named.includes(language)) : all;
  if (chosen.length < fewest)
    throw new UserError(fewest > 1 ? 'Finding cognates takes at least two languages.' : 'Choose a language.');
  return chosen;
}
