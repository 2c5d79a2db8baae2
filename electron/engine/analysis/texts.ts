import { StemmedText, type Morphology } from '#core/corpus/vocabulary.ts';
import { UserError } from '#core/errors.ts';
import type { Language, Resource } from '#core/model/records.ts';
import type { LanguageName } from '#core/text/languages.ts';
import type { Cache } from '#db/cache.ts';
import { closestVariety, Corpus, readManifest } from '#db/corpus/corpus.ts';
import type { StoredText } from '#db/corpus/text-reader.ts';
import { derivedId } from '#db/ids.ts';
import type { Store } from '#db/store.ts';
import { morphologyOf } from '#models/morphology.ts';
import type { StopList } from '#models/stop-words.ts';

/** Keeps the most recently used values, so that a process does not load a text again for each question. */
function recent<T>(limit: number): (key: string, make: () => T) => T {
  const kept = new Map<string, T>();
  return (key, make) => {
    const value = kept.get(key) ?? make();
    kept.delete(key);
    kept.set(key, value);
    if (kept.size > limit) kept.delete(kept.keys().next().value ?? '');
    return value;
  };
}

const corpora = recent<Corpus>(3);
const stemmedTexts = recent<Promise<StemmedText>>(16);

/** A project's corpora and the other resources that live in the cache, for the engine and for jobs. */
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
    const present = this.resources(kind).filter(({ hash }) => this.#cache.has(kind, hash));
    return closestVariety(
      present.flatMap((resource) => resource.languages.map((own) => ({ ...own, resource }))),
      language,
    )?.resource;
  }

  /** A corpus by name; without a name, the only one. */
  corpus(name?: string): Corpus {
    const all = this.resources('corpus');
    const found = name
      ? all.find((corpus) => corpus.name.toLowerCase() === name.toLowerCase())
      : all.length === 1 && all[0];
    if (found)
      return corpora(`${this.#cache.path('corpus', found.hash)} ${found.name}`, () => new Corpus(this.#cache, found));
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

  /** How a language's words are stemmed; `text` gives its lemmas and teaches its endings. */
  morphology(language: Language, text?: StoredText, stopList: StopList = 'default'): Promise<Morphology> {
    const hunspell = this.resourceFor('hunspell', language);
    return morphologyOf(language, {
      vocabulary: () => text?.types ?? [],
      lemmas: text?.lemmas,
      hunspell: hunspell && this.#cache.read('hunspell', hunspell.hash),
      stopList,
    });
  }

  /** A language's side of a corpus, with each type's stem. */
  stemmed(corpus: Corpus, language: Language, stopList: StopList = 'default'): Promise<StemmedText> {
    const text = corpus.text(language);
    const key = derivedId(
      text.hash,
      JSON.stringify([language.tag, language.stemmer, language.affixes, language.distinctive]),
    );
    const rest = JSON.stringify([language.stopWords, stopList, this.resourceFor('hunspell', language)?.hash]);
    return stemmedTexts(this.#cache.path('stems', key) + rest, async () => {
      const morphology = await this.morphology(language, text, stopList);
      const stems = await this.#cache.obtain('stems', key, () => text.types.map(morphology.stem).join('\n'));
      return new StemmedText(text, morphology, text.types.length ? stems.split('\n') : []);
    });
  }

  /** The word pairs of every dictionary between two languages, as match keys, the first language's word first. */
  dictionary(first: LanguageName, second: LanguageName): [string, string][] {
    return this.resources('dictionary').flatMap(({ hash, languages }) => {
      const [a, b] = [closestVariety(languages, first), closestVariety(languages, second)];
      const pairs = a && b && a !== b ? (this.#cache.read<[string, string][]>('dictionary', hash) ?? []) : [];
      return a === languages[0] ? pairs : pairs.map(([x, y]): [string, string] => [y, x]);
    });
  }
}
