import { createStemmer, Languages } from 'multilingual-stemmer';
import { learnSuffixes, suffixStemmer } from '#core/corpus/suffixes.ts';
import type { Morphology } from '#core/corpus/vocabulary.ts';
import type { Language } from '#core/lexicon/records.ts';
import { Orthography } from '#core/phonology/orthography.ts';
import { commonLanguage } from '#core/text/language-names.ts';
import { baseTag, matchKey } from '#core/text/normalise.ts';
import { stopWordsOf, type StopList } from './stop-words.ts';

const SNOWBALL = new Map(
  Object.entries(Languages).flatMap(([name, id]) =>
    typeof id === 'number' ? [[name.toLowerCase(), id] as const] : [],
  ),
);

/** A language's `stemmer` is one of these, '' to pick by tag, 'learned' for endings from the corpus, or 'none'. */
export const STEMMERS = [...SNOWBALL.keys()];

function snowballFor({ tag, stemmer }: Language): string | undefined {
  if (stemmer) return STEMMERS.find((name) => name === stemmer);
  const base = baseTag(tag)
    .replace(/^(nb|nn)$/, 'no')
    .replace(/^(hr|bs|sh)$/, 'sr');
  const name = commonLanguage(base)?.name.toLowerCase().replace('southern sotho', 'sesotho');
  return STEMMERS.find((known) => known === name);
}

/** The text of a dictionary's .aff and .dic files. */
export interface Hunspell {
  affixes: string;
  words: string;
}

export interface MorphologySources {
  /** A corpus's types, from which endings are learned where Snowball has no stemmer. */
  vocabulary?: () => readonly string[];
  lemmas?: ReadonlyMap<string, string> | undefined;
  hunspell?: Hunspell | undefined;
  stopList?: StopList;
}

/** Stems come before accents are removed: the stemmers' rules are written with accents. */
export async function morphologyOf(language: Language, sources: MorphologySources = {}): Promise<Morphology> {
  const orthography = new Orthography(language);
  const snowball = snowballFor(language);
  let reduce: ((word: string) => string) | undefined;
  const reducer = () => {
    if (snowball) return createStemmer(SNOWBALL.get(snowball)!);
    return language.stemmer === 'none'
      ? (word: string) => word
      : suffixStemmer(learnSuffixes(sources.vocabulary?.() ?? []));
  };
  const { hunspell } = sources;
  const dictionary =
    hunspell && (await (await import('hunspell-wasm')).createHunspellFromStrings(hunspell.affixes, hunspell.words));
  const methods = [
    sources.lemmas?.size ? 'the lemmas of the corpus' : '',
    dictionary ? 'a Hunspell dictionary' : '',
    language.affixes.length ? 'the listed affixes' : '',
    snowball ? `the Snowball stemmer for ${snowball.charAt(0).toUpperCase()}${snowball.slice(1)}` : '',
    !snowball && language.stemmer !== 'none' ? 'endings learned from the corpus' : '',
  ];
  return {
    method: methods.filter(Boolean).join(', then ') || 'exact spelling only',
    stem: (key) => orthography.fold((reduce ??= reducer())(language.affixes.length ? orthography.root(key) : key)),
    lemmas(key) {
      const given = sources.lemmas?.get(key);
      return given ? [given] : (dictionary?.stemWord(key).map((lemma) => matchKey(lemma, language.tag)) ?? []);
    },
    stopWords: new Set(
      language.stopWords?.map((word) => matchKey(word, language.tag)) ?? stopWordsOf(language.tag, sources.stopList),
    ),
  };
}
