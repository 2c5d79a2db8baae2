import { obtain } from '../collections.ts';
import { identifyLanguage, languageKey, type LanguageName } from '../text/languages.ts';
import type { Draft, DraftDictionary } from './draft.ts';

export const dictionaryFor = (draft: Draft, from: LanguageName, to: LanguageName): DraftDictionary =>
  obtain(draft.dictionaries, `${languageKey(from)} ${languageKey(to)}`, () => ({
    languages: [from, to].map(({ tag, name }) => ({ tag, name })),
    pairs: [],
    entries: [],
  }));

/** The translations in a gloss such as "to eat, devour (of animals)". A longer definition is none. */
export const translationsIn = (gloss: string): string[] =>
  gloss
    .replace(/\([^()]*\)|\[[^[\]]*\]/g, '')
    .split(/[,;:]/)
    .map((part) => part.trim().replace(/^(to|an?|the) |\.$/gi, ''))
    .filter((part) => /\p{L}/u.test(part) && part.split(' ').length <= 3);

/** Makes dictionaries of a draft's pairs or, if it has none, of its words and their glosses in `glossLanguage`. */
export function addDictionaries(draft: Draft, glossLanguage = 'en'): void {
  for (const { a, b } of draft.pairs) dictionaryFor(draft, a.language, b.language).pairs.push([a.form, b.form]);
  const glossed = draft.pairs.length ? [] : draft.words.filter(({ senses, concept }) => senses?.length || concept);
  const target = identifyLanguage(glossLanguage);
  for (const { language, form, senses = [], concept } of glossed) {
    const glosses = senses.length ? senses.map(({ gloss }) => gloss) : [concept!.name];
    if (languageKey(language) === languageKey(target)) continue;
    for (const translation of glosses.flatMap(translationsIn))
      dictionaryFor(draft, language, target).pairs.push([form, translation]);
  }
  if (glossed.length) draft.notes.add(`The glosses were taken to be in ${target.name}.`);
}
