import { memoise } from '#core/collections.ts';
import { properNames } from '#core/corpus/names.ts';
import type { StemmedText } from '#core/corpus/vocabulary.ts';
import type { StudyWords } from '#core/intelligibility/inputs.ts';
import { Matcher, profileText, type Counting, type TextProfile } from '#core/intelligibility/matching.ts';
import type { StudyLanguage, StudyOptions } from '#core/intelligibility/run.ts';
import { Orthography } from '#core/phonology/orthography.ts';
import { languageLabel } from '#core/text/languages.ts';
import { matchKey } from '#core/text/normalise.ts';
import { isNumeric } from '#core/text/tokenise.ts';
import { describeTransliteration } from '#core/text/transliterate.ts';
import type { Cache } from '#db/cache.ts';
import { closestVariety, type Corpus } from '#db/corpus/corpus.ts';
import { derivedId } from '#db/ids.ts';
import { stemmedText } from '../resources/texts.ts';
import { METHOD_VERSION } from './inputs.ts';
import { Voice } from '../resources/voices.ts';

/** One language in a study: its words, matched to its text, and how they are spelled and said. */
export class Side {
  readonly words: StudyWords;
  readonly voice: Voice;
  readonly letters: (form: string) => string[];
  readonly #cache: Cache;
  readonly #corpus: Corpus;
  readonly #options: StudyOptions;
  readonly #hash: string;
  #profile: Promise<TextProfile> | undefined;

  constructor(cache: Cache, corpus: Corpus, options: StudyOptions, words: StudyWords, hash: string) {
    [this.#cache, this.#corpus, this.#options, this.words, this.#hash] = [cache, corpus, options, words, hash];
    const orthography = new Orthography(words.language);
    this.letters = memoise((form) => orthography.letters(form));
    this.voice = new Voice(cache, words.language);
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

  async matcher(): Promise<Matcher<number>> {
    const { language, forms } = this.words;
    const { morphology } = await this.stemmed();
    const attested = new Set(this.words.attested);
    const words = forms.map((form, id) => ({ id, form, attested: attested.has(id) }));
    return new Matcher(words, language.tag, morphology, this.#options.matching === 'stem');
  }

  /** Which of the text's words are names, and which words a score is the mean of. */
  async counting(): Promise<Counting> {
    const { text, morphology } = await this.stemmed();
    const corpus = this.#corpus;
    const named = properNames(text, () => corpus.manifest.sides.map((side) => corpus.text(side)));
    const names = new Set([...named].map((type) => text.types[type]!));
    // A listener has to catch the function words too, while names tell nothing about a language.
    const leftOut = this.#options.index === 'listener' ? names : morphology.stopWords;
    return { names: named, counts: (key) => !leftOut.has(key) && !isNumeric(key) };
  }

  get #key(): string {
    const { matching, stopList, index } = this.#options;
    return derivedId(METHOD_VERSION, this.#corpus.hash, this.#hash, matching, stopList, index);
  }

  profile(): Promise<TextProfile> {
    const compute = async () => profileText(await this.stemmed(), await this.matcher(), await this.counting());
    return (this.#profile ??= this.#cache.obtain('study-profile', this.#key, compute));
  }

  /** Gives the forms of a word that the corpus has, commonest first. */
  async spellings(): Promise<(word: number) => string[]> {
    const [{ typesOf }, text] = [await this.profile(), this.#corpus.text(this.words.language)];
    const common = (x: number, y: number) => text.frequency(y) - text.frequency(x);
    return memoise((word) => (typesOf.get(word) ?? []).toSorted(common).map((type) => text.types[type]!));
  }

  /** The sounds of a word, or of one of its forms. A transcription entered by the user wins. */
  sounds(word: number, form = this.words.forms[word]!): string[] {
    const { forms, sounds, language } = this.words;
    const entered = sounds[word];
    const isOwn = entered && matchKey(form, language.tag) === matchKey(forms[word]!, language.tag);
    return isOwn ? entered : this.voice.sounds(form);
  }

  /** The form, if its sounds came from a voice that stumbled over it; otherwise ''. */
  suspect(word: number, form = this.words.forms[word]!): string {
    return !this.words.sounds[word] && this.voice.stumbled(form) ? form : '';
  }

  describe(): Promise<StudyLanguage> {
    return this.#cache.obtain('study-language', derivedId(this.#key, this.#options.form), () => this.#describe());
  }

  async #describe(): Promise<StudyLanguage> {
    const { language, forms } = this.words;
    const { method, stopWords } = await this.profile();
    const heard = this.#options.form === 'sound';
    if (heard) await this.voice.learn([]);
    return {
      id: language.id,
      label: this.label,
      name: language.name,
      matching: method,
      stopWords,
      transliteration: describeTransliteration(forms),
      pronunciation: heard ? this.voice.description : '',
    };
  }
}
