import { BOUNDARY, isTone } from '../../phonology/segments.ts';
import { Phonotactics } from '../phonotactics.ts';
import { numberOf } from '../sounds.ts';

export interface ListedWord {
  id: string;
  language: string;
  family: string;
  /** '' if it has none. */
  concept: string;
  sounds: string[];
  /** Its cognate set, if it has one. */
  set?: string | undefined;
  /** Whether it is marked as borrowed, or a proposal of that was rejected. */
  verdict?: 'borrowed' | 'rejected' | undefined;
}

/** A word as loans are compared: without its boundaries and tones, which seldom survive borrowing. */
export interface Spoken {
  word: ListedWord;
  sounds: string[];
  numbers: number[];
  /** How unexpected each sound is in its language, after the sounds before it. */
  surprisals: number[];
}

/** A proposed borrowing: some related words of one family, from one donor. */
export interface Loan {
  words: ListedWord[];
  donorLanguage: string;
  /** The likeliest source first, then its relatives. It is empty if the list lacks the source. */
  sources: ListedWord[];
  confidence: number;
  features: Record<string, number>;
}

const MOST_SURPRISAL = 5;
/** Longer entries are phrases. */
const MOST_SOUNDS = 40;

export const bareSounds = (sounds: readonly string[]): string[] =>
  sounds.filter((sound) => sound !== BOUNDARY && !isTone(sound));

/** One language's words. */
export function spokenWords(words: readonly ListedWord[]): Spoken[] {
  const all = words
    .map((word) => ({ word, sounds: bareSounds(word.sounds) }))
    .filter(({ sounds }) => sounds.length && sounds.length <= MOST_SOUNDS);
  const model = new Phonotactics(new Map(all.map(({ sounds }) => [sounds.join(' '), sounds])).values(), 2);
  return all.map(({ word, sounds }) => ({
    word,
    sounds,
    numbers: sounds.map(numberOf),
    surprisals: model.without(sounds, () =>
      sounds.map((_, i) => Math.min(MOST_SURPRISAL, -Math.log(model.chance(sounds, i)))),
    ),
  }));
}
