import { markWords } from '#core/corpus/concordance.ts';
import { isTranscribed } from '#core/phonology/transcribed.ts';
import { suggest } from '#core/divergence/senses.ts';
import type { TeachingAids } from '#core/divergence/teaching.ts';
import type { Word } from '#core/lexicon/records.ts';
import { mapBoth } from '#core/meaning/both.ts';
import { memoise } from '#core/collections.ts';
import { matchKey } from '#core/text/normalise.ts';
import type { Cache } from '#db/cache.ts';
import type { Store } from '#db/store.ts';
import { englishDictionary, glossDictionary } from '../resources/dictionaries.ts';
import { Texts } from '../resources/texts.ts';

export async function teachingAids(store: Store, cache: Cache): Promise<TeachingAids> {
  const { morphologyOf } = await import('#models/morphology.ts');
  const texts = new Texts(store, cache);
  const all = store.all('language');
  const stemmers = new Map(
    await Promise.all(all.map(async (language) => [language.id, (await morphologyOf(language)).stem] as const)),
  );
  const languageOf = memoise((id: string) => {
    const language = all.find((own) => own.id === id)!;
    const isSpelled = !isTranscribed(
      store.where('word', 'language', [id]).map(({ form }) => form),
      language.tag,
    );
    return { tag: language.tag, dictionary: isSpelled ? glossDictionary(texts, cache, language) : undefined };
  });
  const keyOf = (word: Word) => matchKey(word.form, languageOf(word.language).tag);
  return {
    suggest(a, b) {
      const dictionaries = mapBoth([a, b], ({ language }) => languageOf(language).dictionary);
      return suggest(
        mapBoth([a, b], keyOf),
        dictionaries[0] === dictionaries[1] ? [undefined, undefined] : dictionaries,
        englishDictionary(),
      );
    },
    mark(word, sentence) {
      const [{ tag, dictionary }, stem, key] = [languageOf(word.language), stemmers.get(word.language)!, keyOf(word)];
      const lemma = dictionary?.find(key)?.key;
      return markWords(sentence, tag, (form) => {
        const own = lemma && dictionary?.lemmaOf(form)?.key;
        return form === key || (own ? own === lemma : stem(form) === stem(key));
      });
    },
  };
}
