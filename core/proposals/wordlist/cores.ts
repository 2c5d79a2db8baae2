import { range } from '../../collections.ts';
import { sigmoid } from '../../stats/basic.ts';
import { forEachPair, type ComparedPairs } from './evidence.ts';

/** Words are plainly cognate when their own log-odds are above this. */
const PLAIN = 2.3;

/** What is decided about one concept's words, by their places. */
export interface Constraints {
  /** Decided sets. None is split, and no two are joined. */
  sets: number[][];
  /** Words that never meet, and words that are decided to be cognate. */
  apart: [number, number][];
  together: [number, number][];
}

/** Gathers plainly cognate words, the plainest first, for as long as most compared pairs between two groups are plain. */
export function findCores(size: number, pairs: ComparedPairs, constraints?: Constraints): number[][] {
  const { sets = [], apart = [], together = [] } = constraints ?? {};
  const cores = range(size).map((i) => ({
    words: [i],
    isDecided: false,
    enemies: [] as number[],
    refused: new Map<unknown, number>(),
  }));
  const neighbours = range(size).map((): number[] => []);
  const plain: { i: number; j: number; logOdds: number }[] = [];
  forEachPair(pairs, (i, j, logOdds) => {
    const vote = sigmoid(2 * (logOdds - PLAIN)) - 0.5;
    neighbours[i]!.push(j, vote);
    neighbours[j]!.push(i, vote);
    if (vote > 0) plain.push({ i, j, logOdds });
  });
  for (const [i, j] of apart) {
    cores[i]!.enemies.push(j);
    cores[j]!.enemies.push(i);
  }
  const join = (i: number, j: number, isSure: boolean) => {
    const [small, large] =
      cores[i]!.words.length < cores[j]!.words.length ? [cores[i]!, cores[j]!] : [cores[j]!, cores[i]!];
    const total = small.words.length + large.words.length;
    if (small === large || (small.isDecided && large.isDecided) || small.refused.get(large) === total) return;
    let votes = 0;
    for (const word of isSure ? [] : small.words) {
      const own = neighbours[word]!;
      for (let n = 0; n < own.length; n += 2) if (cores[own[n]!] === large) votes += own[n + 1]!;
    }
    if (votes < 0 || small.enemies.some((enemy) => cores[enemy] === large)) return void small.refused.set(large, total);
    for (const word of small.words) cores[word] = large;
    large.words.push(...small.words);
    large.enemies.push(...small.enemies);
    large.isDecided ||= small.isDecided;
  };
  for (const words of sets) {
    const set = {
      words: [...words],
      isDecided: true,
      enemies: words.flatMap((i) => cores[i]!.enemies),
      refused: new Map(),
    };
    for (const word of words) cores[word] = set;
  }
  for (const [i, j] of together) join(i, j, true);
  for (const { i, j } of plain.sort((a, b) => b.logOdds - a.logOdds)) join(i, j, false);
  return [...new Set(cores)].map(({ words }) => words);
}
