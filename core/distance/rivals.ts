import { levenshtein } from '../text/levenshtein.ts';

/** A reader's word that is one edit further from the foreign word is e² times less tempting. */
const STEEPNESS = 2;
/** Words this many edits further away than the translation hardly count. */
const REACH = 3;

/** The words that a reader knows, as rival readings of a foreign word. */
export class Rivals {
  readonly #weights = new Map<string, number>();
  readonly #byLength: { letters: string; weight: number }[][] = [];

  /** Words as they are compared, with how often each occurs. Frequency counts by its square root. */
  constructor(frequencies: ReadonlyMap<string, number>) {
    for (const [letters, frequency] of frequencies) {
      const weight = Math.sqrt(frequency);
      this.#weights.set(letters, weight);
      (this.#byLength[letters.length] ??= []).push({ letters, weight });
    }
  }

  /** −ln P(translation | foreign word) for a reader who picks among known words by likeness and frequency. */
  against(foreign: string, translation: string): number {
    const own = levenshtein(foreign, translation);
    const furthest = own + REACH;
    let pull = 0;
    for (const words of this.#byLength.slice(Math.max(0, foreign.length - furthest), foreign.length + furthest + 1))
      for (const { letters, weight } of words ?? []) {
        const edits = levenshtein(foreign, letters);
        if (edits <= furthest && letters !== translation) pull += weight * Math.exp(STEEPNESS * (own - edits));
      }
    return Math.log1p(pull / (this.#weights.get(translation) ?? 1));
  }
}

/** Each translation counts as known, at least as well as the rarest word of the vocabulary. */
export function rivalsAmong(translations: readonly string[], vocabulary: ReadonlyMap<string, number>): Rivals {
  const rarest = vocabulary.values().reduce((least, n) => Math.min(least, n), vocabulary.size ? Infinity : 1);
  return new Rivals(new Map([...translations.map((word) => [word, rarest] as const), ...vocabulary]));
}
