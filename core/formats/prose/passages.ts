/** A start and an end, in milliseconds. */
export type TimeSpan = [start: number, end: number];

/** Lines, paragraphs or cues of a text in one language, with what the file says of each. */
export interface Passages {
  lines: string[];
  /** References such as "GEN 1:1", by which translations are joined. */
  keys?: string[];
  times?: TimeSpan[];
  lemmas?: [form: string, lemma: string][];
}

/** Scripts that put no space between words. */
export const UNSPACED =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}\p{Script=Lao}\p{Script=Khmer}\p{Script=Myanmar}\p{Script=Tibetan}\u3000-\u303f\uff00-\uff65]/u;

/** Joins a line to the one that it was wrapped from. */
export const joinWrapped = (before: string, after: string): string =>
  before + (!before || (UNSPACED.test(before.slice(-1)) && UNSPACED.test(after.charAt(0))) ? '' : ' ') + after;
