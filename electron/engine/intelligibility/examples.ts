import { best } from '#core/collections.ts';
import type { Checked } from '#core/contract/index.ts';
import type { Examples } from '#core/contract/intelligibility.ts';
import { concordance } from '#core/corpus/concordance.ts';
import type { IntelligibilityRun } from '#core/intelligibility/run.ts';
import { identifyLanguage } from '#core/text/languages.ts';
import { matchKey } from '#core/text/normalise.ts';
import type { Cache } from '#db/cache.ts';
import type { Store } from '#db/store.ts';
import { openCorpus, Texts } from '../resources/texts.ts';

/** The aligned sentences of two words, in the corpus named or else in the largest that has their languages. */
export async function examplesOf(
  store: Store,
  cache: Cache,
  { a, b, corpus: name, spellings, showing, limit }: Checked<'pair.examples'>,
): Promise<Examples | null> {
  const texts = new Texts(store, cache);
  const words = [store.require('word', a), store.require('word', b)];
  const languages = words.map((word) => store.require('language', word.language));
  const corpora = texts.corpora().filter((corpus) => languages.every((language) => corpus.has(language)));
  const corpus = corpora.find((own) => own.name === name) ?? best(corpora, ({ manifest }) => manifest.sentences);
  if (!corpus) return null;
  const typesOf = async (side: number) => {
    const language = languages[side]!;
    const given = corpus.name === name ? spellings?.[side] : undefined;
    if (given) return given.map((key) => corpus.text(language).types.indexOf(key)).filter((type) => type >= 0);
    return (await texts.stemmed(corpus, language)).formsOf(matchKey(words[side]!.form, language.tag));
  };
  const [first, second] = [await typesOf(0), await typesOf(1)];
  return {
    ...concordance(corpus.bitext(languages[0]!, languages[1]!), first, second, showing, limit),
    corpus: corpus.name,
    corpora: corpora.map((own) => own.name),
  };
}

/** Loads what a cell's examples need while a job finds its pairs, so that the first pair's open at once. */
export function readyExamples(cache: Cache, run: IntelligibilityRun, labels: string[]): void {
  const corpus = openCorpus(cache, run.corpus);
  const [first, second] = labels.map((label) => identifyLanguage(label));
  if (!corpus.has(first!) || !corpus.has(second!)) return;
  const bitext = corpus.bitext(first!, second!);
  for (const text of [bitext.first, bitext.second]) void text.types;
}
