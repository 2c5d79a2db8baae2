import { memoise } from '#core/collections.ts';
import type { OfferedLanguage } from '#core/contract/divergence.ts';
import { UserError } from '#core/errors.ts';
import { DEFAULTS, type Language } from '#core/lexicon/records.ts';
import { mapBoth, type Both } from '#core/meaning/both.ts';
import { BUILT_IN_LANGUAGES } from '#core/meaning/dictionary-format.ts';
import { findLanguage, knownLanguage, languageKey, requireLanguage } from '#core/text/languages.ts';
import { baseTag } from '#core/text/normalise.ts';
import { closestVariety } from '#db/corpus/corpus.ts';
import type { Store } from '#db/store.ts';

const builtInLanguages = memoise((_: void) =>
  [...BUILT_IN_LANGUAGES, 'pt-BR'].map((tag) => knownLanguage(tag)!).sort((a, b) => a.name.localeCompare(b.name, 'en')),
);

/** The project's languages, then the built-in dictionary's. Where there is Portuguese, both of its standards are offered. */
export function offeredLanguages(store: Store): OfferedLanguage[] {
  const own = [...store.all('language'), ...store.all('resource').flatMap(({ languages }) => languages)];
  if (own.some(({ tag }) => baseTag(tag) === 'pt')) own.push(knownLanguage('pt')!, knownLanguage('pt-BR')!);
  return [...Map.groupBy([...own, ...builtInLanguages()], languageKey).values()].map(([first]) => ({
    tag: first!.tag,
    name: first!.name,
    inProject: own.includes(first!),
  }));
}

/** Any known language will do. A variety that the lexicon lacks, such as pt-BR, uses the words and settings of its kin. */
export function languagePair(store: Store, labels: string[]): Both<Language> {
  const own = store.all('language');
  const pair = mapBoth(labels as Both<string>, (label): Language => {
    const found = findLanguage(own, label);
    if (found) return found;
    const { tag, name } =
      knownLanguage(label) ?? knownLanguage(label.toLowerCase()) ?? requireLanguage(offeredLanguages(store), label);
    return { ...(closestVariety(own, { tag, name }) ?? { ...DEFAULTS.language, id: '' }), tag, name };
  });
  if (languageKey(pair[0]) === languageKey(pair[1])) throw new UserError('Choose two different languages.');
  return pair;
}
