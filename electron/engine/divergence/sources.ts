import type { Both, Scope } from '#core/contract/divergence.ts';
import type { Bitext } from '#core/corpus/cooccurrence.ts';
import type { StemmedText } from '#core/corpus/vocabulary.ts';
import { framesFor, referenceWords } from '#core/meaning/frames.ts';
import { minus } from '#core/meaning/projection.ts';
import type { Language } from '#core/lexicon/records.ts';
import { meanVector, unit } from '#core/stats/basic.ts';
import { matchKey } from '#core/text/normalise.ts';
import type { Corpus } from '#db/corpus/corpus.ts';
import type { Store } from '#db/store.ts';
import { sketchOf } from '#models/language-sketch.ts';
import { ModelStore } from '#models/store/models.ts';
import type { WordVectors } from '#models/word-vectors.ts';
import { Texts } from '../resources/texts.ts';
import type { Job } from '../runtime/job.ts';
import { Embedder } from '../resources/embedder.ts';
import { languagePair, mapBoth } from './language-pair.ts';
import { requireEncoder } from '../resources/similarities.ts';
import { openVectors } from '../resources/vectors.ts';

/** A corpus's two sides. */
export interface Parallel {
  corpus: Corpus;
  bitext: Bitext;
  sides: Both<StemmedText>;
}

/** A word's types in a text: all forms with its stem, or its own spelling alone. */
export const typesOf = (side: StemmedText, key: string, exact = false): number[] =>
  side.formsOf(key).filter((type) => !exact || side.text.types[type] === key);

/** The evidence at hand for two languages, each part opened when it is first needed. */
export class Sources {
  readonly job: Job;
  readonly store: Store;
  readonly texts: Texts;
  readonly languages: Both<Language>;
  readonly #scope: Scope;
  #embedder: Embedder | undefined;
  #vectors: Both<WordVectors> | undefined;

  private constructor(job: Job, store: Store, scope: Scope) {
    [this.job, this.store, this.#scope] = [job, store, scope];
    this.texts = new Texts(store, job.cache);
    this.languages = languagePair(store, scope.languages);
  }

  static async use<T>(job: Job, scope: Scope, work: (sources: Sources) => Promise<T>): Promise<T> {
    const sources = new Sources(job, await job.project(), scope);
    try {
      return await work(sources);
    } finally {
      sources.#vectors?.forEach((vectors) => vectors.close());
    }
  }

  keys(forms: Both<string>): Both<string> {
    return mapBoth(forms, (form, side) => matchKey(form, this.languages[side].tag));
  }

  /** The corpus that was named, or else all that have both languages. */
  async parallels(): Promise<Parallel[]> {
    const [first, second] = this.languages;
    const corpora = this.#scope.corpus
      ? [this.texts.corpus(this.#scope.corpus)]
      : this.texts
          .corpora()
          .filter((corpus) => corpus.has(first) && corpus.has(second) && corpus.text(first) !== corpus.text(second));
    return Promise.all(
      corpora.map(async (corpus) => ({
        corpus,
        bitext: corpus.bitext(first, second),
        sides: [await this.texts.stemmed(corpus, first), await this.texts.stemmed(corpus, second)] as Both<StemmedText>,
      })),
    );
  }

  get hasEncoder(): boolean {
    return Boolean(this.#scope.model || new ModelStore(this.job.home).defaultEncoder);
  }

  async embedder(): Promise<Embedder> {
    return (this.#embedder ??= new Embedder(await requireEncoder(this.job, this.#scope.model), this.job));
  }

  get hasVectors(): boolean {
    const [first, second] = this.languages.map((language) => this.texts.resourceFor('vectors', language));
    return Boolean(first && second && first.id !== second.id);
  }

  async vectors(): Promise<Both<WordVectors>> {
    return (this.#vectors ??= await openVectors(this.texts, this.job.cache, this.languages));
  }

  /** Unit vectors for words of one language, in a corpus or not, less what the frames add to any word. */
  async wordVectors(side: 0 | 1, keys: string[]): Promise<Float32Array[]> {
    const [own, other] = mapBoth(side ? [this.languages[1], this.languages[0]] : this.languages, sketchOf);
    const [embedder, frames] = [await this.embedder(), framesFor(own, other)];
    const reference = [own, other, sketchOf({ tag: 'en', name: 'English' })]
      .map(referenceWords)
      .find(({ length }) => length >= 30);
    const centre = meanVector(await embedder.framed(frames, reference ?? []));
    const report = (fraction: number) => this.job.progress(fraction, `Embedding ${this.languages[side].name} words`);
    return (await embedder.framed(frames, keys, report)).map((vector) => unit(minus(vector, centre)));
  }
}
