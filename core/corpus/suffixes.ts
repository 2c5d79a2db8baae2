import { append, tally } from '../collections.ts';

const SHORTEST_STEM = 3;
const LONGEST_SUFFIX = 6;
const MOST_SUFFIXES = 4;

/**
 * Learns a language's endings from its vocabulary, for languages that have no Snowball stemmer.
 * An ending counts each time it alternates with another, starting with a different letter, on one stem.
 */
export function learnSuffixes(types: readonly string[]): string[] {
  const endings = new Map<string, string[]>();
  for (const type of types.slice(0, 200_000))
    for (let length = 0; length <= LONGEST_SUFFIX && type.length - length > SHORTEST_STEM; length++)
      append(endings, type.slice(0, type.length - length), type.slice(type.length - length));
  const support = new Map<string, number>();
  for (const found of endings.values())
    if (new Set(found.map((ending) => ending.charAt(0))).size > 1)
      for (const ending of found) if (ending) tally(support, ending);
  const ranked = [...support].sort((a, b) => b[1] - a[1]);
  const floor = Math.max(3, (ranked[0]?.[1] ?? 0) / 15);
  return ranked.filter(([, count]) => count >= floor).map(([ending]) => ending);
}

/** Removes the longest of these endings that leaves a stem, and then any before it, as a plural follows an agent's. */
export function suffixStemmer(suffixes: readonly string[]): (word: string) => string {
  const known = new Set(suffixes);
  const strip = (word: string, shortest: number, left: number): string => {
    for (let length = Math.min(LONGEST_SUFFIX, word.length - shortest); left && length > 0; length--)
      // What looks like a further ending on a very short stem is more often part of the root.
      if (known.has(word.slice(-length))) return strip(word.slice(0, -length), SHORTEST_STEM + 1, left - 1);
    return word;
  };
  return (word) => strip(word, SHORTEST_STEM, MOST_SUFFIXES);
}
