import type { StemmedText } from '#core/corpus/vocabulary.ts';
import type { LanguageWords } from '#core/intelligibility/inputs.ts';
import { tokenWeightsFor, LanguageText, matcherFor } from '#core/intelligibility/language-text.ts';
import { profileText, type TokenWeights, type Matcher } from '#core/intelligibility/matching.ts';
import type { ScoreOptions } from '#core/intelligibility/options.ts';
import { INTELLIGIBILITY_RUN, type RunLanguage } from '#core/intelligibility/run.ts';
import { languageLabel } from '#core/text/languages.ts';
import { describeTransliteration } from '#core/text/transliterate.ts';
import type { Cache } from '#db/cache.ts';
import { closestVariety, type Corpus } from '#db/corpus/corpus.ts';
import { derivedId } from '#db/ids.ts';
import { stemmedText } from '../resources/texts.ts';
import { Voice } from '../resources/voices.ts';
import type { Job } from '../runtime/job.ts';

/** Loads what scoring needs of one language, from the cache where it can. */
export class LanguageLoader {
  readonly words: LanguageWords;
  readonly #cache: Cache;
  readonly #corpus: Corpus;
  readonly #options: ScoreOptions;
  readonly #key: string;
  readonly #voice: Voice;
  #text: Promise<LanguageText> | undefined;

  /** `hash` is that of the words. */
  constructor(
    { cache, defer }: Pick<Job, 'cache' | 'defer'>,
    corpus: Corpus,
    options: ScoreOptions,
    words: LanguageWords,
    hash: string,
  ) {
    [this.#cache, this.#corpus, this.#options, this.words] = [cache, corpus, options, words];
    const { matching, stopList, index, names, numbers } = options;
    const choices = [matching, stopList, index, names, numbers].join();
    this.#key = derivedId(INTELLIGIBILITY_RUN.version, corpus.hash, hash, choices);
    this.#voice = new Voice(cache, words.language, defer);
  }

  get label(): string {
    return languageLabel(this.words.language);
  }

  get textHash(): string {
    return closestVariety(this.#corpus.manifest.sides, this.words.language)!.hash;
  }

  stemmed(): Promise<StemmedText> {
    const { language, hunspell } = this.words;
    const { stopList } = this.#options;
    return stemmedText(this.#cache, this.#corpus.text(language), language, { hunspell, stopList });
  }

  async matching(): Promise<[Matcher<number>, TokenWeights]> {
    const [stemmed, corpus] = [await this.stemmed(), this.#corpus];
    const all = () => corpus.manifest.sides.map((language) => corpus.text(language));
    return [matcherFor(this.words, stemmed, this.#options), tokenWeightsFor(this.words, stemmed, all, this.#options)];
  }

  text(): Promise<LanguageText> {
    const profile = async () => profileText(await this.stemmed(), ...(await this.matching()));
    return (this.#text ??= this.#cache
      .obtain('intelligibility-profile', this.#key, profile)
      .then((own) => new LanguageText(this.words, this.#corpus.text(this.words.language), own, this.#voice)));
  }

  describe(): Promise<RunLanguage> {
    const { language, forms } = this.words;
    const heard = this.#options.form === 'sound';
    return this.#cache.obtain('intelligibility-language', derivedId(this.#key, this.#options.form), async () => {
      const { method, stopWords } = (await this.text()).profile;
      if (heard) await this.#voice.learn([]);
      return {
        id: language.id,
        label: this.label,
        name: language.name,
        matching: method,
        stopWords,
        ownStopWords: language.stopWords !== null,
        transliteration: describeTransliteration(forms),
        pronunciation: heard ? this.#voice.description : '',
      };
    });
  }
}
