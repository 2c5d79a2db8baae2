import { likeness, type GapCosts } from './hearing.ts';

export interface ListenerParameters extends GapCosts {
  /** The weight of the better of the two routes to a word, by its sounds and by its spelling. */
  betterRoute: number;
  /** How steeply recognition falls with likeness. */
  power: number;
  /** The meaning similarity from which a word counts in full. */
  gate: number;
}

/** The same for every language. test/bench/study/fit.js shows how they were chosen. */
export const LISTENER: ListenerParameters = { extraSound: 1, lostVowel: 2, betterRoute: 1, power: 3, gate: 0.2 };

/** The forms of a listener's word, broadly pronounced and spelled. */
export interface KnownWord {
  sounds: string[];
  letters: string[];
}

/** A listener who tries a heard word against the sounds and the spellings of the forms of a word of their own. */
export function listenerModel(parameters = LISTENER) {
  const { betterRoute, power, gate } = parameters;
  const [bySound, bySpelling] = [likeness(parameters, 'sounds'), likeness(parameters, 'letters')];
  return {
    bySound,
    form(heard: string, { sounds, letters }: KnownWord): number {
      let [said, read] = [0, 0];
      for (const own of sounds) said = Math.max(said, bySound(heard, own));
      for (const own of letters) read = Math.max(read, bySpelling(heard, own));
      return betterRoute * Math.max(said, read) + (1 - betterRoute) * Math.min(said, read);
    },
    /** Meaning is a gate: a relative that is seldom the usual word still conveys the sense, and a false friend does not. */
    combine: (meaning: number, form: number): number => Math.min(1, meaning / gate) * form ** power,
  };
}
