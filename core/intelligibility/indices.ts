import { best, memoise, obtain, unique } from '../collections.ts';
import { dli } from '../meaning/dli.ts';
import { sum } from '../stats/basic.ts';
import { similarity } from '../text/levenshtein.ts';
import { codeLetters, likeness } from './hearing.ts';
import type { LanguageText } from './language-text.ts';
import { LISTENER, listenerModel, type CommonForm, type KnownWord } from './listener.ts';
import type { ScoreOptions } from './options.ts';
import type { Index, Relative } from './score.ts';

/** A token of the speaker's and the relatives of the words that it matches. */
export interface TokenRelatives {
  token: string;
  relatives: Relative[];
}

export interface ShownIndex extends Index {
  /** The letters or sounds that `form` compares. */
  compared: (relative: Relative, token: string) => [readonly string[], readonly string[]];
}

async function dliIndex(
  { form, inflected }: ScoreOptions,
  speaker: LanguageText,
  listener: LanguageText,
  findTokens: () => TokenRelatives[],
) {
  const [spoken, known] = [speaker.words.forms, listener.words.forms];
  if (form === 'sound') {
    const tokens = findTokens();
    const relatives = tokens.flatMap((token) => token.relatives);
    await speaker.voice.learn(inflected ? tokens.map(({ token }) => token) : relatives.map(({ a }) => spoken[a]!));
    await listener.voice.learn(relatives.map(({ b }) => known[b]!));
  }
  const compared: ShownIndex['compared'] = ({ a, b }, token) => {
    const met = inflected ? token : spoken[a]!;
    return form === 'spelling'
      ? [speaker.letters(met), listener.letters(known[b]!)]
      : [speaker.sounds(a, met), listener.sounds(b)];
  };
  const measure = (relative: Relative, token: string) => similarity(...compared(relative, token));
  const measured = new Map<Relative, number>();
  const once: Index['form'] = (relative, token) => obtain(measured, relative, () => measure(relative, token));
  return { compared, combine: dli, form: inflected ? measure : once };
}

/** Besides a word's dictionary form, a listener tries this many of its commonest forms. */
const FORMS_TRIED = 5;

/** So many of the listener's commonest forms compete with a relative. */
const COMMON_FORMS = 1000;

/** What a listener knows, which is the same whoever speaks. Its words must be pronounced before they are asked for. */
function vocabularyOf(listener: LanguageText) {
  const { matched, unmatched, typesOf } = listener.profile;
  const formsOf = memoise((word: number) =>
    unique([listener.words.forms[word]!, ...listener.spellings(word).slice(0, FORMS_TRIED)]),
  );
  const frequent = [...matched, ...unmatched]
    .sort((x, y) => y.tokens - x.tokens || x.type - y.type)
    .slice(0, COMMON_FORMS);
  const known = memoise((word: number): KnownWord => {
    const types = typesOf.get(word) ?? [];
    return {
      sounds: unique(formsOf(word).map((form) => listener.coded(form, word))),
      letters: unique(formsOf(word).map((form) => codeLetters(listener.letters(form)))),
      types,
      tokens: sum(types.map((type) => listener.text.frequency(type))),
    };
  });
  return { formsOf, frequent, known };
}

const vocabularies = new WeakMap<LanguageText, ReturnType<typeof vocabularyOf>>();

/** Pronounces what the listener index compares: the tokens, the forms of their relatives, and the rivals. */
export async function hearing(speaker: LanguageText, listener: LanguageText, tokens: TokenRelatives[]) {
  if (!vocabularies.has(listener)) vocabularies.set(listener, vocabularyOf(listener));
  const { formsOf, frequent, known } = vocabularies.get(listener)!;
  const relatives = unique(tokens.flatMap((token) => token.relatives.map(({ b }) => b)));
  await speaker.voice.learn(tokens.map(({ token }) => token));
  await listener.voice.learn([...relatives.flatMap(formsOf), ...frequent.map(({ key }) => key)]);
  const common = frequent.map(({ key, type, tokens }): CommonForm => ({ sounds: listener.coded(key), type, tokens }));
  return { formsOf, common, known };
}

async function listenerIndex(
  speaker: LanguageText,
  listener: LanguageText,
  tokens: TokenRelatives[],
): Promise<ShownIndex> {
  const { formsOf, common, known } = await hearing(speaker, listener, tokens);
  const model = listenerModel(common);
  const rivalsOf = memoise(model.rivals);
  return {
    combine: model.combine,
    form: ({ a, b }, token) => model.form(speaker.coded(token, a), known(b)),
    chance: ({ a, b }, token, form) => model.chance(form, known(b), rivalsOf(speaker.coded(token, a))),
    compared({ a, b }, token) {
      const nearest = best(formsOf(b), (form) => likeness(speaker.coded(token, a), listener.coded(form, b), LISTENER));
      return [speaker.sounds(a, token), listener.sounds(b, nearest)];
    },
  };
}

/** The index of a run, ready for the tokens that `findTokens` gives. */
export const indexFor = (
  options: ScoreOptions,
  speaker: LanguageText,
  listener: LanguageText,
  findTokens: () => TokenRelatives[],
) =>
  options.index === 'listener'
    ? listenerIndex(speaker, listener, findTokens())
    : dliIndex(options, speaker, listener, findTokens);
