import type { Scope } from '#core/contract/divergence.ts';
import { keysOf, type LexicalResources } from '#core/divergence/features.ts';
import { LemmatisedText, type ParallelCorpus } from '#core/divergence/lemmatised-text.ts';
import type { Language } from '#core/lexicon/records.ts';
import { mapBoth, mapBothInTurn, swapped, type Both } from '#core/meaning/both.ts';
import { framesFor, referenceWords } from '#core/meaning/frames.ts';
import type { GlossDictionary } from '#core/meaning/gloss-dictionary.ts';
import { minus } from '#core/meaning/projection.ts';
import { meanVector, unit } from '#core/stats/basic.ts';
import type { Store } from '#db/store.ts';
import { ModelStore } from '#models/store/models.ts';
import type { WordVectors } from '#models/word-vectors.ts';
import { bilingualDictionaries, builtInTag, glossDictionary } from '../resources/dictionaries.ts';
import type { Embedder } from '../resources/embedder.ts';
import { Texts } from '../resources/texts.ts';
import type { Job } from '../runtime/job.ts';
import { languagePair } from './language-pair.ts';
import { PairLexicon } from './pair-lexicon.ts';

/** A process keeps what it has learned of a text for as long as it keeps the text. */
const lemmatised = new WeakMap<object, LemmatisedText>();

/** The lexicon, corpora, dictionaries, vectors and encoder for two languages, each opened when it is first needed. */
export class PairResources {
  readonly job: Job;
  readonly store: Store;
  readonly texts: Texts;
  readonly languages: Both<Language>;
  readonly #scope: Scope;
  #lexicon: PairLexicon | undefined;
  #knowledge: LexicalResources | undefined;
  #embedder: Embedder | undefined;
  #vectors: Both<WordVectors> | undefined;

  private constructor(job: Job, store: Store, scope: Scope) {
    [this.job, this.store, this.#scope] = [job, store, scope];
    this.texts = new Texts(store, job.cache);
    this.languages = languagePair(store, scope.languages);
  }

  static async open(job: Job, scope: Scope): Promise<PairResources> {
    return new PairResources(job, await job.project(), scope);
  }

  keys(forms: Both<string>): Both<string> {
    return keysOf(forms, this.languages);
  }

  get lexicon(): PairLexicon {
    return (this.#lexicon ??= new PairLexicon(this.store, this.languages));
  }

  /** The corpus that was named, or else all that have both languages. */
  async #parallels(dictionaries: Both<GlossDictionary | undefined>): Promise<ParallelCorpus[]> {
    const [first, second] = this.languages;
    const corpora = this.#scope.corpus
      ? [this.texts.corpus(this.#scope.corpus)]
      : this.texts
          .corpora()
          .filter((corpus) => corpus.has(first) && corpus.has(second) && corpus.text(first) !== corpus.text(second));
    return Promise.all(
      corpora.map(async (corpus) => ({
        name: corpus.name,
        bitext: corpus.bitext(first, second),
        texts: await mapBothInTurn(this.languages, async (language, side) => {
          const stemmed = await this.texts.stemmed(corpus, language);
          if (!lemmatised.has(stemmed) || lemmatised.get(stemmed)!.dictionary !== dictionaries[side])
            lemmatised.set(stemmed, new LemmatisedText(stemmed, dictionaries[side]));
          return lemmatised.get(stemmed)!;
        }),
      })),
    );
  }

  async knowledge(): Promise<LexicalResources> {
    if (this.#knowledge) return this.#knowledge;
    const { languages, texts } = this;
    const found = mapBoth(languages, (language) => glossDictionary(texts, this.job.cache, language));
    const hasExtract = found.every(Boolean) && !languages.every(builtInTag);
    return (this.#knowledge = {
      languages,
      parallels: await this.#parallels(found),
      // One dictionary cannot tell two varieties of its language apart.
      dictionaries: found[0] === found[1] ? [undefined, undefined] : found,
      hasExtract,
      // An extract is also a bilingual dictionary with English, and must not count twice.
      bilingual: bilingualDictionaries(texts, languages, hasExtract ? ['en'] : []),
      concepts: new Map(this.store.all('concept').map(({ id, name }) => [id, name])),
    });
  }

  get hasEncoder(): boolean {
    return Boolean(this.#scope.model || new ModelStore(this.job.home).defaultEncoder);
  }

  async embedder(): Promise<Embedder> {
    const [{ Embedder }, { requireEncoder }] = [
      await import('../resources/embedder.ts'),
      await import('../resources/similarities.ts'),
    ];
    return (this.#embedder ??= new Embedder(await requireEncoder(this.job, this.#scope.model), this.job));
  }

  get hasVectors(): boolean {
    const [first, second] = this.languages.map((language) => this.texts.resourceFor('vectors', language));
    return Boolean(first && second && first.id !== second.id);
  }

  async vectors(): Promise<Both<WordVectors>> {
    if (this.#vectors) return this.#vectors;
    const { openVectors } = await import('../resources/vectors.ts');
    const opened = await openVectors(this.texts, this.job.cache, this.languages);
    this.job.defer(() => opened.forEach((vectors) => vectors.close()));
    return (this.#vectors = opened);
  }

  /** The encoder's unit vectors for words of one language, in a corpus or not, less what the frames add to any word. */
  async encode(side: 0 | 1, keys: string[]): Promise<Float32Array[]> {
    const { sketchOf } = await import('#models/language-sketch.ts');
    const [own, other] = mapBoth(side ? swapped(this.languages) : this.languages, sketchOf);
    const [embedder, frames] = [await this.embedder(), framesFor(own, other)];
    const reference = [own, other, sketchOf({ tag: 'en', name: 'English' })]
      .map(referenceWords)
      .find(({ length }) => length >= 30);
    const centre = meanVector(await embedder.framed(frames, reference ?? []));
    const report = (fraction: number) => this.job.progress(fraction, `Embedding ${this.languages[side].name} words`);
    return (await embedder.framed(frames, keys, report)).map((vector) => unit(minus(vector, centre)));
  }
}
