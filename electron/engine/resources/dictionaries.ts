import fs from 'node:fs';
import zlib from 'node:zlib';
import { LRUCache } from 'lru-cache';
import { obtain } from '#core/collections.ts';
import type { Both } from '#core/meaning/both.ts';
import { entriesOf, type Dictionaries } from '#core/meaning/dictionaries.ts';
import { BUILT_IN_LANGUAGES, parseForms } from '#core/meaning/dictionary-format.ts';
import { GlossDictionary } from '#core/meaning/gloss-dictionary.ts';
import { wiktionaryDictionary } from '#core/meaning/wiktionary.ts';
import { languageKey, type LanguageName } from '#core/text/languages.ts';
import { baseTag } from '#core/text/normalise.ts';
import type { Cache } from '#db/cache.ts';
import { closestVariety } from '#db/corpus/corpus.ts';
import { readDictionarySenses } from '#db/imported/contents.ts';
import type { Texts } from './texts.ts';

const open = new LRUCache<string, GlossDictionary>({ max: 12 });

const readBuiltIn = (name: string) =>
  zlib
    .brotliDecompressSync(fs.readFileSync(new URL(import.meta.resolve(`#resources/dictionary/${name}.br`))))
    .toString();

const builtIn = (tag: string) =>
  obtain(
    open,
    tag,
    () => new GlossDictionary(readBuiltIn(`${tag}.tsv`).split('\n'), () => parseForms(readBuiltIn(`${tag}.forms`))),
  );

export const englishDictionary = (): GlossDictionary => builtIn('en');

/** The built-in dictionary's name for a language, or '' where it lacks the language. */
export function builtInTag({ tag }: LanguageName): string {
  const base = baseTag(tag).replace(/^no$/, 'nb');
  return BUILT_IN_LANGUAGES.includes(base) ? base : '';
}

export const builtInDictionary = (language: LanguageName): GlossDictionary | undefined =>
  builtInTag(language) ? builtIn(builtInTag(language)) : undefined;

/** A language's words with their senses: the built-in ones, or else those of an imported extract of Wiktionary. */
export function glossDictionary(texts: Texts, cache: Cache, language: LanguageName): GlossDictionary | undefined {
  if (builtInTag(language)) return builtInDictionary(language);
  for (const { hash, languages } of texts.resources('dictionary')) {
    if (!closestVariety(languages.slice(0, 1), language) || !cache.imported.has('dictionary', hash)) continue;
    const entries = open.has(hash) ? [] : readDictionarySenses(cache.imported, hash);
    if (open.has(hash) || entries.length) return obtain(open, hash, () => wiktionaryDictionary(entries, language.tag));
  }
  return undefined;
}

/** The imported dictionaries of two languages. `except` are third languages through which they are not compared. */
export function bilingualDictionaries(
  texts: Texts,
  [first, second]: Both<LanguageName>,
  except: string[],
): Dictionaries {
  const kin = (language: LanguageName) => baseTag(language.tag) || languageKey(language);
  const others = new Map(
    texts.resources('dictionary').flatMap(({ languages }) => languages.map((language) => [kin(language), language])),
  );
  const own = [kin(first), kin(second)];
  for (const tag of [...own, ...except]) others.delete(tag);
  const between = (from: LanguageName, to: LanguageName) =>
    entriesOf(except.some((tag) => own.includes(tag)) ? [] : texts.dictionary(from, to));
  return {
    direct: [between(first, second), between(second, first)],
    pivots: [...others.values()].map((pivot) => [between(first, pivot), between(second, pivot)]),
  };
}
