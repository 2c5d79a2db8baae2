import { editsFrom } from '../../text/levenshtein.ts';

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
    const editsTo = editsFrom(foreign);
    const own = editsTo(translation);
    const furthest = own + REACH;
    const weights = new Float64Array(furthest + 1);
    for (const words of this.#byLength.slice(Math.max(0, foreign.length - furthest), foreign.length + furthest + 1))
      for (const { letters, weight } of words ?? []) {
        const edits = editsTo(letters);
        if (edits <= furthest && letters !== translation) weights[edits]! += weight;
      }
    const pull = weights.reduce(
      (total, weight, edits) => total + (weight && weight * Math.exp(STEEPNESS * (own - edits))),
      0,
    );
    return Math.log1p(pull / (this.#weights.get(translation) ?? 1));
  }
}

const VOCABULARY_SIZE = 30_000;

export const commonestWords = (counts: Iterable<[string, number]>): Map<string, number> =>
  new Map([...counts].sort((a, b) => b[1] - a[1]).slice(0, VOCABULARY_SIZE));

/** Adds words that the reader surely knows, as being at least as frequent as the rarest. */
export function withWords(vocabulary: ReadonlyMap<string, number>, words: Iterable<string>): Map<string, number> {
  const rarest = vocabulary.values().reduce((least, n) => Math.min(least, n), vocabulary.size ? Infinity : 1);
  const all = new Map(vocabulary);
  for (const word of words) if (!all.has(word)) all.set(word, rarest);
  return all;
}
