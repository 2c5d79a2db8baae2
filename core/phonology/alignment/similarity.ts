import { sum } from '../../stats/basic.ts';
import { gapScore, soundScore } from '../classes.ts';
import { bareSound, BOUNDARY } from '../segments.ts';
import { alignPair } from './pairwise.ts';

function pairScore(a: string, b: string): number {
  if (a === BOUNDARY || b === BOUNDARY) return a === b ? 2 : -9;
  return soundScore(bareSound(a), bareSound(b));
}

/** From 0 for nothing in common to 1 for the same sounds. Gaps at a word's ends cost half, since endings wear away. */
export function soundSimilarity(a: string[], b: string[]): number {
  const gap = (sound: string, atEnd: boolean) => (sound === BOUNDARY ? 0 : gapScore(sound) * (atEnd ? 0.5 : 1));
  const { score } = alignPair(a.length, b.length, {
    match: (i, j) => pairScore(a[i]!, b[j]!),
    skipFirst: (i, j) => gap(a[i]!, j === 0 || j === b.length),
    skipSecond: (i, j) => gap(b[j]!, i === 0 || i === a.length),
  });
  const own = (word: string[]) => sum(word.map((sound) => pairScore(sound, sound)));
  return Math.max(0, (2 * score) / (own(a) + own(b) || 1));
}
