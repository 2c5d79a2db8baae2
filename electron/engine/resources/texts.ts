import { LRUCache } from 'lru-cache';
import { obtain } from '#core/collections.ts';
import { StemmedText, type Morphology } from '#core/corpus/vocabulary.ts';
import { UserError } from '#core/errors.ts';
import type { Language, Resource } from '#core/lexicon/records.ts';
import type { LanguageName } from '#core/text/languages.ts';
import type { Cache } from '#db/cache.ts';
import { closestVariety, Corpus, readManifest } from '#db/corpus/corpus.ts';
import type { StoredText } from '#db/corpus/text-reader.ts';
import { derivedId } from '#db/ids.ts';
import { readDictionary, readHunspellFiles } from '#db/imported/contents.ts';
import type { Store } from '#db/store.ts';
import type { StopList } from '#models/stop-words.ts';

// A process keeps what it has lately used, so as not to load a text again for each question.
const corpora = new LRUCache<string, Corpus>({ max: 3 });
const stemmedTexts = new LRUCache<string, Promise<StemmedText>>({ max: 16 });

/** Raise it when stemming changes, so that stems in the cache are not used again. */
const STEMS_VERSION = 4;

/** Whether all of a resource's data is on this computer. */
export const isPresent = (cache: Cache, { kind, hash }: Resource): boolean =>
  kind === 'corpus' ? readManifest(cache, hash) !== undefined : cache.imported.has(kind, hash);

export const openCorpus = (cache: Cache, resource: Resource): Corpus =>
  obtain(
    corpora,
    `${cache.imported.folder('corpus', resource.hash)} ${resource.name}`,
    () => new Corpus(cache, resource),
  );

interface Stemming {
  /** The hash of a Hunspell dictionary, or ''. */
  hunspell: string;
  stopList: StopList;
}

async function morphologyFor(cache: Cache, language: Language, text: StoredText | undefined, stemming: Stemming) {
  const { morphologyOf } = await import('#models/morphology.ts');
  const hunspell = stemming.hunspell ? readHunspellFiles(cache.imported, stemming.hunspell) : undefined;
  if (stemming.hunspell && !hunspell)
    throw new UserError(`The Hunspell dictionary for ${language.name} is not on this computer. Add it again.`);
  return morphologyOf(language, {
    vocabulary: () => text?.types ?? [],
    lemmas: text?.lemmas,
    hunspell,
    stopList: stemming.stopList,
  });
}

/** A text with its stems, which are worked out once and kept in the cache. */
export function stemmedText(
  cache: Cache,
  text: StoredText,
  language: Language,
  stemming: Stemming,
): Promise<StemmedText> {
  const { tag, stemmer, affixes, distinctive, stopWords } = language;
  const key = derivedId(STEMS_VERSION, text.hash, JSON.stringify([tag, stemmer, affixes, distinctive]));
  return obtain(stemmedTexts, JSON.stringify([cache.imported.root, key, stopWords, stemming]), async () => {
    const morphology = await morphologyFor(cache, language, text, stemming);
    const stems = await cache.obtain('stems', key, () => text.types.map(morphology.stem).join('\n'));
    return new StemmedText(text, morphology, text.types.length ? stems.split('\n') : []);
  });
}

const closestResource = (resources: Resource[], language: LanguageName): Resource | undefined =>
  closestVariety(
    resources.flatMap((resource) => resource.languages.map((own) => ({ ...own, resource }))),
    language,
  )?.resource;

/** The project's resource of a kind for a language, whether or not this computer has its content. */
export const recordedFor = (store: Store, kind: Resource['kind'], language: LanguageName): Resource | undefined =>
  closestResource(store.where('resource', 'kind', [kind]), language);

/** A project's corpora and its other imported data, for the engine and for jobs. */
export class Texts {
  readonly #store: Store;
  readonly #cache: Cache;

  constructor(store: Store, cache: Cache) {
    [this.#store, this.#cache] = [store, cache];
  }

  resources(kind: Resource['kind']): Resource[] {
    return this.#store.where('resource', 'kind', [kind]);
  }

  /** The resource of a kind for a language, if it is on this computer. */
  resourceFor(kind: Resource['kind'], language: LanguageName): Resource | undefined {
    const present = this.resources(kind).filter(({ hash }) => this.#cache.imported.has(kind, hash));
    return closestResource(present, language);
  }

  /** A corpus by name; without a name, the only one. */
  corpus(name?: string): Corpus {
    return openCorpus(this.#cache, this.corpusResource(name));
  }

  corpusResource(name?: string): Resource {
    const all = this.resources('corpus');
    const found = name
      ? all.find((corpus) => corpus.name.toLowerCase() === name.toLowerCase())
      : all.length === 1 && all[0];
    if (found) return found;
    const names = all.map((corpus) => corpus.name).join(', ');
    if (!all.length) throw new UserError('The project has no corpus. Import one first.');
    throw new UserError(
      name ? `There is no corpus "${name}", only: ${names}.` : `Choose a corpus (--corpus): ${names}.`,
    );
  }

  /** Every corpus that is on this computer. */
  corpora(): Corpus[] {
    return this.resources('corpus').flatMap(({ name, hash }) =>
      readManifest(this.#cache, hash) ? this.corpus(name) : [],
    );
  }

  #stemming(language: Language): Stemming {
    return { hunspell: this.resourceFor('hunspell', language)?.hash ?? '', stopList: 'default' };
  }

  /** How a language's words are stemmed where there is no text to learn from. */
  morphology(language: Language): Promise<Morphology> {
    return morphologyFor(this.#cache, language, undefined, this.#stemming(language));
  }

  /** A language's side of a corpus, with each type's stem. */
  stemmed(corpus: Corpus, language: Language): Promise<StemmedText> {
    return stemmedText(this.#cache, corpus.text(language), language, this.#stemming(language));
  }

  /** The word pairs of every dictionary between two languages, as match keys, the first language's word first. */
  dictionary(first: LanguageName, second: LanguageName): [string, string][] {
    return this.resources('dictionary').flatMap(({ hash, languages }) => {
      const [a, b] = [closestVariety(languages, first), closestVariety(languages, second)];
      const pairs = a && b && a !== b ? (readDictionary(this.#cache.imported, hash) ?? []) : [];
      return a === languages[0] ? pairs : pairs.map(([x, y]): [string, string] => [y, x]);
    });
  }
}
