import { memoise } from '#core/collections.ts';
import type { DraftLanguage } from '#core/formats/draft.ts';
import type { Language } from '#core/lexicon/records.ts';
import { isNameOfTag, languageKey } from '#core/text/languages.ts';
import { languageId } from '../ids.ts';

const nameKey = memoise((name: string) => languageKey({ tag: '', name }));

/** The signs that a file's language is one of the project's, the surest first. */
const SIGNS: ((given: DraftLanguage) => (known: Language) => unknown)[] = [
  (given) => (known) => given.tag === known.tag && nameKey(given.name) === nameKey(known.name),
  (given) => (known) => nameKey(given.name) === nameKey(known.name),
  (given) => (known) => given.glottocode && given.glottocode === known.glottocode && given.sourceId === known.sourceId,
  ({ name }) => {
    const beforeRenaming = languageId({ tag: '', name });
    return (known) => known.id === beforeRenaming;
  },
  (given) => {
    const id = languageId(given);
    return (known) => {
      if (!given.tag || (given.tag !== known.tag && id !== known.id)) return false;
      // A dataset gives dialects the ISO code of their language, so there the names must agree with the code.
      const namesAgree = [given, known].every(({ name }) => isNameOfTag(name, given.tag));
      return !given.sourceId || given.sourceId === known.sourceId || namesAgree;
    };
  },
];

/** Finds the languages of a file among those of the project. No two become one. */
export function matchLanguages(given: DraftLanguage[], known: Language[]): Map<DraftLanguage, string> {
  const ids = new Map<DraftLanguage, string>();
  const free = new Set(known);
  for (const sign of SIGNS)
    for (const language of given) {
      const found = ids.has(language) ? undefined : free.values().find(sign(language));
      if (found && free.delete(found)) ids.set(language, found.id);
    }
  return ids;
}

/** The ID of a language that is new to the project. It gives up its tag if another language has that already. */
export function newLanguageId(language: DraftLanguage, known: Language[]): string {
  const own = languageId(language);
  if (known.some(({ id, tag }) => tag === language.tag || id === own)) language.tag = '';
  return languageId(language);
}
