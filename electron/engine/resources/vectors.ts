import { unique } from '#core/collections.ts';
import type { Both } from '#core/meaning/both.ts';
import { UserError } from '#core/errors.ts';
import type { Language, Resource } from '#core/lexicon/records.ts';
import { languageLabel } from '#core/text/languages.ts';
import type { Cache } from '#db/cache.ts';
import { derivedId } from '#db/ids.ts';
import { WordVectors } from '#models/word-vectors.ts';
import type { Texts } from './texts.ts';

function requireVectors(texts: Texts, language: Language): Resource {
  const resource = texts.resourceFor('vectors', language);
  if (resource) return resource;
  throw new UserError(
    `There are no word vectors for ${language.name}. Add them on the Models screen, or run: kinword import vectors PROJECT FILE --language ${languageLabel(language)}`,
  );
}

/** One hash for the vectors of these languages, in whatever order they are given. */
export const vectorsHash = (texts: Texts, languages: Language[]): string =>
  derivedId(...unique(languages.map((language) => requireVectors(texts, language).hash).sort()));

/** Two languages' vectors. Close them when done. */
export async function openVectors(texts: Texts, cache: Cache, languages: Both<Language>): Promise<Both<WordVectors>> {
  const open = async (language: Language) =>
    new WordVectors(
      cache.imported.folder('vectors', requireVectors(texts, language).hash),
      (await texts.morphology(language)).stem,
    );
  const [first, second] = [await open(languages[0]), await open(languages[1])];
  if (first.dimensions === second.dimensions) return [first, second];
  throw new UserError(
    `The vectors for ${languages[0].name} have ${first.dimensions} dimensions and those for ${languages[1].name} ${second.dimensions}, so they are not aligned. Import vectors from one aligned set.`,
  );
}
