import fs from 'node:fs';
import zlib from 'node:zlib';
import { memoise } from '#core/collections.ts';
import type { Both } from '#core/contract/divergence.ts';
import { entriesOf, type Dictionaries, type Entries } from '#core/meaning/dictionaries.ts';
import { languageKey, type LanguageName } from '#core/text/languages.ts';
import { baseTag } from '#core/text/normalise.ts';
import type { Texts } from '../analysis/texts.ts';

const BUILT_IN = ['es', 'fr', 'it', 'pt'];

const readBuiltIn = memoise((tag: string): Entries => {
  const bytes = fs.readFileSync(new URL(import.meta.resolve(`#resources/dictionary/${tag}.tsv.gz`)));
  const rows = zlib
    .gunzipSync(bytes)
    .toString()
    .split('\n')
    .map((line) => line.split('\t'));
  return new Map(rows.map(([word = '', ...catalan]) => [word, new Set(catalan)]));
});

/** Both languages' words with their Catalan translations, if the built-in dictionary has both. */
export function builtInEntries(languages: Both<LanguageName>): Entries[] {
  const tags = languages.map(({ tag }) => baseTag(tag));
  return tags[0] !== tags[1] && tags.every((tag) => BUILT_IN.includes(tag)) ? tags.map(readBuiltIn) : [];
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
