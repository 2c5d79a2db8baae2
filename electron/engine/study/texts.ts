import type { TextIndex } from '#core/corpus/index.ts';
import { StemmedText } from '#core/corpus/vocabulary.ts';
import { UserError } from '#core/errors.ts';
import type { Language, Resource } from '#core/model/records.ts';
import { languageKey } from '#core/text/languages.ts';
import type { Cache } from '#db/cache.ts';
import { derivedId } from '#db/ids.ts';
import { morphologyOf, type MorphologySources } from '#models/morphology.ts';
import type { StopList } from '#models/stop-words.ts';

/** Raise it when stemming changes, so that stems in the cache are not used again. */
const STEMS_VERSION = 1;

export type Hunspell = NonNullable<MorphologySources['hunspell']>;

/** The hash of the Hunspell dictionary that the user added for a language, or ''. */
export const hunspellOf = (resources: readonly Resource[], language: Language): string =>
  resources.find(
    ({ kind, languages }) => kind === 'hunspell' && languages.some((its) => languageKey(its) === languageKey(language)),
  )?.hash ?? '';

/** A language's side of a corpus with its stems, which are worked out once and kept in the cache. */
export async function stemmedText(
  cache: Cache,
  text: TextIndex,
  language: Language,
  { hunspell = '', stopList = 'default' }: { hunspell?: string; stopList?: StopList } = {},
): Promise<StemmedText> {
  const dictionary = hunspell ? cache.read<Hunspell>('hunspell', hunspell) : undefined;
  if (hunspell && !dictionary)
    throw new UserError(`The Hunspell dictionary for ${language.name} is not on this computer. Add it again.`);
  const morphology = await morphologyOf(language, {
    vocabulary: () => text.types,
    lemmas: text.lemmas,
    hunspell: dictionary,
    stopList,
  });
  const { tag, stemmer, affixes, distinctive } = language;
  const key = derivedId(STEMS_VERSION, text.hash, JSON.stringify([tag, stemmer, affixes, distinctive]));
  const stems = await cache.obtain('stems', key, () => text.types.map(morphology.stem).join('\n'));
  return new StemmedText(text, morphology, text.types.length ? stems.split('\n') : []);
}
