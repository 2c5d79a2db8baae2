import fs from 'node:fs';
import zlib from 'node:zlib';
import { memoise } from '#core/collections.ts';
import type { Both } from '#core/contract/divergence.ts';
import { entriesOf, type Dictionaries } from '#core/meaning/dictionaries.ts';
import { GlossDictionary, GLOSSED_LANGUAGES } from '#core/meaning/gloss-dictionary.ts';
import type { Language } from '#core/lexicon/records.ts';
import { languageKey, type LanguageName } from '#core/text/languages.ts';
import { baseTag } from '#core/text/normalise.ts';
import type { Texts } from './texts.ts';

const readBuiltIn = memoise((tag: string) =>
  zlib
    .brotliDecompressSync(fs.readFileSync(new URL(import.meta.resolve(`#resources/dictionary/${tag}.tsv.br`))))
    .toString(),
);

/** The built-in dictionary of each language, if it has both. It cannot tell two varieties of one language apart. */
export async function builtInDictionaries(texts: Texts, languages: Both<Language>): Promise<GlossDictionary[]> {
  const tags = languages.map(({ tag }) => baseTag(tag));
  if (tags[0] === tags[1] || !tags.every((tag) => GLOSSED_LANGUAGES.includes(tag))) return [];
  return Promise.all(
    languages.map(
      async (language) =>
        new GlossDictionary(readBuiltIn(baseTag(language.tag)), (await texts.morphology(language)).stem),
    ),
  );
}

export function importedDictionaries(texts: Texts, [first, second]: Both<LanguageName>): Dictionaries {
  const kin = (language: LanguageName) => baseTag(language.tag) || languageKey(language);
  const others = new Map(
    texts.resources('dictionary').flatMap(({ languages }) => languages.map((language) => [kin(language), language])),
  );
  for (const language of [first, second]) others.delete(kin(language));
  const between = (from: LanguageName, to: LanguageName) => entriesOf(texts.dictionary(from, to));
  return {
    direct: [between(first, second), between(second, first)],
    pivots: [...others.values()].map((pivot) => [between(first, pivot), between(second, pivot)]),
  };
}
