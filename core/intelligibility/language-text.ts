import { memoise } from '../collections.ts';
import type { TextIndex } from '../corpus/index.ts';
import { nameJoiners, properNames } from '../corpus/names.ts';
import type { StemmedText } from '../corpus/vocabulary.ts';
import { Orthography } from '../phonology/orthography.ts';
import { languageLabel } from '../text/languages.ts';
import { matchKey } from '../text/normalise.ts';
import { isNumeric } from '../text/tokenise.ts';
import { codeSounds, type EncodedWord } from './hearing.ts';
import type { LanguageWords } from './inputs.ts';
import { Matcher, type TokenWeights, type TextProfile } from './matching.ts';
import type { ScoreOptions } from './options.ts';

export function matcherFor(words: LanguageWords, { morphology }: StemmedText, options: ScoreOptions): Matcher<number> {
  const attested = new Set(words.attested);
  const matchable = words.forms.map((form, id) => ({ id, form, attested: attested.has(id) }));
  return new Matcher(matchable, words.language.tag, morphology, options.matching === 'stem');
}

/** A word's information in a text, as a share of the most that any word has there: that of a word met once. */
function informationIn(text: TextIndex): (key: string) => number {
  const types = new Map(text.types.map((key, type) => [key, type]));
  const most = Math.log(text.starts.at(-1)! + 1);
  return (key) => (types.has(key) ? 1 - Math.log(text.frequency(types.get(key)!)) / most : 1);
}

/** Which of a text's words are names, and which words a score is the mean of. `all` gives the corpus's texts. */
export function tokenWeightsFor(
  words: LanguageWords,
  { text, morphology }: StemmedText,
  all: () => TextIndex[],
  options: ScoreOptions,
): TokenWeights {
  const capitalised = properNames(text, all);
  const keyOf = (word: number) => matchKey(words.forms[word]!, words.language.tag);
  const tagged = new Set(words.names);
  // A form that is also an ordinary word of the lexicon is a name only if the text capitalises it.
  const names = new Set(words.names.map(keyOf));
  if (names.size) for (const word of words.forms.keys()) if (!tagged.has(word)) names.delete(keyOf(word));
  for (const type of capitalised) names.add(text.types[type]!);
  for (const key of nameJoiners(text, capitalised)) names.add(key);
  // D_LI is about content words. A listener has to catch every word, though common ones tell less.
  const weightOf =
    options.index === 'listener' ? informationIn(text) : (key: string) => Number(!morphology.stopWords.has(key));
  return {
    names,
    capitalsMarkNames: capitalised === text.names,
    weight(key, isName = names.has(key)) {
      if ((isName && !options.names) || (isNumeric(key) && !options.numbers)) return 0;
      return weightOf(key);
    },
  };
}

/** Pronounces a language's words. The other methods answer for the words that `learn` was given. */
export interface Pronouncer {
  learn(words: readonly string[]): Promise<void>;
  sounds(word: string): string[];
  /** The place of the stressed sound, or -1. */
  stress(word: string): number;
  stumbled(word: string): boolean;
}

/** A language's words, matched to its text, with their letters and sounds. */
export class LanguageText {
  readonly words: LanguageWords;
  readonly text: TextIndex;
  readonly profile: TextProfile;
  readonly voice: Pronouncer;
  readonly label: string;
  readonly letters: (form: string) => string[];
  /** The forms of a word that the text has, commonest first. */
  readonly spellings: (word: number) => string[];

  constructor(words: LanguageWords, text: TextIndex, profile: TextProfile, voice: Pronouncer) {
    [this.words, this.profile, this.voice, this.label] = [words, profile, voice, languageLabel(words.language)];
    this.text = text;
    const orthography = new Orthography(words.language);
    this.letters = memoise((form) => orthography.letters(form));
    const commoner = (x: number, y: number) => text.frequency(y) - text.frequency(x);
    this.spellings = memoise((word) => (profile.typesOf.get(word) ?? []).toSorted(commoner).map((t) => text.types[t]!));
  }

  /** The user's transcription of a word, which holds for its dictionary form alone. */
  #entered(word: number, form: string): string[] | undefined {
    const { forms, sounds, language } = this.words;
    return sounds[word] && matchKey(form, language.tag) === matchKey(forms[word]!, language.tag)
      ? sounds[word]
      : undefined;
  }

  /** The sounds of a word, or of one of its forms. */
  sounds(word: number, form = this.words.forms[word]!): string[] {
    return this.#entered(word, form) ?? this.voice.sounds(form);
  }

  readonly #spoken = memoise((form: string) => codeSounds(this.voice.sounds(form), this.voice.stress(form)));

  /** A form's sounds as the listener index takes them. `word` is the one that it belongs to, if that is known. */
  coded(form: string, word = -1): EncodedWord {
    const entered = this.#entered(word, form);
    return entered ? codeSounds(entered) : this.#spoken(form);
  }

  /** The form, if its sounds came from a voice that stumbled over it; otherwise ''. */
  suspect(word: number, form = this.words.forms[word]!): string {
    return !this.words.sounds[word] && this.voice.stumbled(form) ? form : '';
  }
}
