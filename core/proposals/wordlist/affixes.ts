import { obtain, tally } from '../../collections.ts';
import type { Reading } from './reading.ts';

const LONGEST_AFFIX = 4;
/** A word's edge favours some sounds whatever its morphology. */
const EDGE_BIAS = 2;
/** An affix of this share of the words is half believed. */
const COMMON = 0.04;

/** Each sound's share of some words' sounds. A short list would make its few sounds seem common, so each gets one more. */
export function sharesOf(words: readonly Uint8Array[]): Float64Array {
  const counts = new Float64Array(256);
  let [total, size] = [0, 1];
  for (const word of words) {
    for (const sound of word) {
      counts[sound]!++;
      size = Math.max(size, sound + 1);
    }
    total += word.length;
  }
  return counts.slice(0, size).map((count, sound) => (sound ? (count + 1) / (total + Math.max(30, size)) : 0));
}

/** For each word, how surely each of its outermost sounds belongs to an affix, counted from the edge. */
function edgeAffixes(words: readonly Uint8Array[], share: Float64Array, fromEnd: boolean): number[][] {
  const soundAt = (word: Uint8Array, n: number) => word[fromEnd ? word.length - 1 - n : n]!;
  const counts = new Map<number, number>();
  const keys = words.map((word) => {
    const own = [];
    for (let n = 0, key = 0; n < LONGEST_AFFIX && n + 2 < word.length; n++) {
      own.push((key = (key << 8) | soundAt(word, n)));
      tally(counts, key);
    }
    return own;
  });
  return keys.map((own, w) => {
    let expected = words.length;
    const excess = own.map((key, n) => {
      expected *= EDGE_BIAS * share[soundAt(words[w]!, n)]!;
      const count = counts.get(key)!;
      return Math.max(0, count - 1 - expected) / (count + COMMON * words.length + 2);
    });
    for (let n = excess.length - 2; n >= 0; n--) excess[n] = Math.max(excess[n]!, excess[n + 1]!);
    return excess;
  });
}

/**
 * For each sound of each word, the chance that it is part of the root. Beginnings and endings that many
 * more words have than chance would give are probably affixes, which unrelated words share too.
 */
export function rootChances(words: readonly Uint8Array[]): number[][] {
  const share = sharesOf(words);
  const [prefixes, suffixes] = [edgeAffixes(words, share, false), edgeAffixes(words, share, true)];
  return words.map(({ length }, w) => {
    const chances = [];
    for (let i = 0; i < length; i++)
      chances.push((1 - (prefixes[w]![i] ?? 0)) * (1 - (suffixes[w]![length - 1 - i] ?? 0)));
    return chances;
  });
}

/**
 * The same for words with marked boundaries. Of a word's morphemes, those that recur under more concepts than its
 * rarest one are probably affixes. A word without boundaries gives no figures.
 */
export function markedRootChances(words: readonly Reading[], concepts: readonly string[]): number[][] {
  const conceptsOf = new Map<string, Set<string>>();
  const marked = words.map(({ sounds, boundaries }, w) =>
    (boundaries.length ? [0, ...boundaries] : []).map((start, n) => {
      const own = sounds.slice(start, boundaries[n]);
      const key = (start ? '-' : '') + own.map(({ bare }) => bare).join('');
      return { length: own.length, concepts: obtain(conceptsOf, key, () => new Set<string>()).add(concepts[w]!) };
    }),
  );
  return marked.map((morphemes) => {
    const fewest = Math.min(...morphemes.map(({ concepts }) => concepts.size));
    return morphemes.flatMap(({ length, concepts }) => Array<number>(length).fill((fewest + 2) / (concepts.size + 2)));
  });
}
