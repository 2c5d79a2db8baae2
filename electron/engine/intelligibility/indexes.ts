import { best, memoise, obtain, unique } from '#core/collections.ts';
import { dli } from '#core/meaning/dli.ts';
import { broadLetters, broadSounds } from '#core/intelligibility/hearing.ts';
import { listenerModel } from '#core/intelligibility/listener.ts';
import type { StudyOptions } from '#core/intelligibility/run.ts';
import type { Index, Relative } from '#core/intelligibility/score.ts';
import { similarity } from '#core/text/levenshtein.ts';
import type { Side } from './side.ts';

/** A token of the speaker's and the relatives of the words that it matches. */
export interface Meeting {
  token: string;
  relatives: Relative[];
}

export interface ShownIndex extends Index {
  /** The letters or sounds that `form` compares. */
  compared: (relative: Relative, token: string) => [readonly string[], readonly string[]];
}

async function dliIndex({ form, inflected }: StudyOptions, speaker: Side, listener: Side, meet: () => Meeting[]) {
  const [spoken, known] = [speaker.words.forms, listener.words.forms];
  if (form === 'sound') {
    const meetings = meet();
    const relatives = meetings.flatMap((meeting) => meeting.relatives);
    await speaker.voice.learn(inflected ? meetings.map(({ token }) => token) : relatives.map(({ a }) => spoken[a]!));
    await listener.voice.learn(relatives.map(({ b }) => known[b]!));
  }
  const compared: ShownIndex['compared'] = ({ a, b }, token) => {
    const met = inflected ? token : spoken[a]!;
    return form === 'spelling'
      ? [speaker.letters(met), listener.letters(known[b]!)]
      : [speaker.sounds(a, met), listener.sounds(b)];
  };
  const measure: Index['form'] = (relative, token) => similarity(...compared(relative, token));
  const measured = new Map<Relative, number>();
  const once: Index['form'] = (relative, token) => obtain(measured, relative, () => measure(relative, token));
  return { compared, combine: dli, form: inflected ? measure : once };
}

/** Besides a word's dictionary form, a listener tries this many of its commonest forms. */
const FORMS_TRIED = 5;

/** What the listener index compares: a token as it is heard, and the forms of a listener's word. */
export async function hearing(speaker: Side, listener: Side, meetings: Meeting[]) {
  const spellings = await listener.spellings();
  const formsOf = memoise((word: number) =>
    unique([listener.words.forms[word]!, ...spellings(word).slice(0, FORMS_TRIED)]),
  );
  await speaker.voice.learn(meetings.map(({ token }) => token));
  await listener.voice.learn(unique(meetings.flatMap(({ relatives }) => relatives.map(({ b }) => b))).flatMap(formsOf));
  const broad = memoise(broadSounds);
  return {
    formsOf,
    heard: (word: number, token: string) => broad(speaker.sounds(word, token)),
    known: memoise((word: number) => ({
      sounds: unique(formsOf(word).map((form) => broad(listener.sounds(word, form)))),
      letters: unique(formsOf(word).map((form) => broadLetters(listener.letters(form)))),
    })),
  };
}

async function listenerIndex(speaker: Side, listener: Side, meetings: Meeting[]): Promise<ShownIndex> {
  const { formsOf, heard, known } = await hearing(speaker, listener, meetings);
  const { form, combine, bySound } = listenerModel();
  return {
    combine,
    form: ({ a, b }, token) => form(heard(a, token), known(b)),
    compared({ a, b }, token) {
      const sounds = formsOf(b).map((own) => listener.sounds(b, own));
      return [speaker.sounds(a, token), best(sounds, (own) => bySound(heard(a, token), broadSounds(own)))!];
    },
  };
}

/** The index of a run, ready for the tokens that `meet` gives. */
export const indexFor = (options: StudyOptions, speaker: Side, listener: Side, meet: () => Meeting[]) =>
  options.index === 'listener' ? listenerIndex(speaker, listener, meet()) : dliIndex(options, speaker, listener, meet);
