import { obtain } from '../collections.ts';
import { fold } from '../text/normalise.ts';

/** What an imported dictionary says of a pair, directly or through a third language. */
export type Listing = 'listed' | 'copied' | 'shared' | 'unlisted' | 'doubted';

/** Each word's translations into one other language. */
export type Entries = Map<string, Set<string>>;

export function entriesOf(pairs: Iterable<readonly [string, string]>): Entries {
  const entries: Entries = new Map();
  for (const [word, translation] of pairs) obtain(entries, word, () => new Set()).add(translation);
  return entries;
}

/** Imported dictionaries: between the two languages in each direction, and from both into third languages. */
export interface Dictionaries {
  direct: [Entries, Entries];
  pivots: [Entries, Entries][];
}

/** Dictionaries made by machine pair many words with their own spelling, so such an entry counts for little. */
export function listing(
  { direct: [forward, backward], pivots }: Dictionaries,
  a: string,
  b: string,
): Listing | undefined {
  const isListed = forward.get(a)?.has(b);
  if (isListed && a !== b) return 'listed';
  const known = pivots
    .map(([x, y]) => [x.get(a), y.get(b)].map((translations) => new Set(translations).difference(new Set([a, b]))))
    .filter((sides) => sides.every(({ size }) => size));
  if (known.some(([x, y]) => !x!.isDisjointFrom(y!))) return 'shared';
  if (isListed) return 'copied';
  if (known.length || (forward.has(a) && backward.has(b))) return 'unlisted';
  return forward.has(a) || backward.has(b) ? 'doubted' : undefined;
}

const FILLERS = new Set('a an the to of or and in on for with by be as one something someone'.split(' '));

/** A gloss's senses, each as its words without fillers and remarks in brackets. */
export const sensesIn = (gloss: string): string[][] =>
  fold(gloss)
    .replace(/\([^()]*\)/g, '')
    .split(/[;,/]/)
    .map((sense) => sense.match(/[\p{L}\p{N}]+/gu) ?? [])
    .map((words) => (words.every((word) => FILLERS.has(word)) ? words : words.filter((word) => !FILLERS.has(word))))
    .filter((words) => words.length);

/** How far two glosses agree: from 0.6 to 1 by the senses that they share, 0.4 for only a word, and 0 for nothing. */
export function glossAgreement(first: string, second: string): number {
  const [a = [], b = []] = [first, second].map(sensesIn);
  const [x, y] = [new Set(a.map(String)), new Set(b.map(String))];
  if (!x.isDisjointFrom(y)) return 0.6 + (0.4 * x.intersection(y).size) / Math.min(x.size, y.size);
  return new Set(a.flat()).isDisjointFrom(new Set(b.flat())) ? 0 : 0.4;
}
