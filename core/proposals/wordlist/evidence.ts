import { sum } from '../../stats/basic.ts';
import { coefficientsOf, linearLogOdds, type Weights } from '../weights.ts';
import { PAIR_FEATURES, RELATEDNESS, scorePairs, type ScoringOptions } from './scoring.ts';
import type { Wordlist } from './wordlist.ts';

/**
 * The pairs of one concept's words that were compared, in plain data that can be sent to another process. For each pair
 * there are two places, and two figures: the log-odds that its words are cognate, and their varieties' relatedness.
 */
export interface ComparedPairs {
  length: number;
  places: Uint16Array;
  figures: Float32Array;
}

export const noPairs = (room = 16): ComparedPairs => ({
  length: 0,
  places: new Uint16Array(2 * room),
  figures: new Float32Array(2 * room),
});

export function joinPairs(
  parts: readonly ComparedPairs[],
  room = sum(parts.map(({ length }) => length)),
): ComparedPairs {
  const joined = noPairs(room);
  for (const { length, places, figures } of parts) {
    joined.places.set(places.subarray(0, 2 * length), 2 * joined.length);
    joined.figures.set(figures.subarray(0, 2 * length), 2 * joined.length);
    joined.length += length;
  }
  return joined;
}

export function addPair(pairs: ComparedPairs, i: number, j: number, logOdds: number, relatedness: number): void {
  const at = 2 * pairs.length;
  if (at === pairs.places.length) Object.assign(pairs, joinPairs([pairs], Math.ceil(1.5 * pairs.length) + 1));
  pairs.places[at] = i;
  pairs.places[at + 1] = j;
  pairs.figures[at] = logOdds;
  pairs.figures[at + 1] = relatedness;
  pairs.length++;
}

export function forEachPair(
  { length, places, figures }: ComparedPairs,
  visit: (i: number, j: number, logOdds: number, relatedness: number) => void,
): void {
  for (let at = 0; at < 2 * length; at += 2) visit(places[at]!, places[at + 1]!, figures[at]!, figures[at + 1]!);
}

/** For each concept, what its pairs of words say by themselves. */
export function comparePairs(list: Wordlist, weights: Weights, options?: ScoringOptions): ComparedPairs[] {
  const coefficients = coefficientsOf(weights, PAIR_FEATURES);
  const pairs = list.concepts.map(() => noPairs());
  scorePairs(
    list,
    (concept, a, b, features) =>
      addPair(pairs[concept]!, a.place, b.place, linearLogOdds(coefficients, features), features[RELATEDNESS]!),
    options,
  );
  return pairs;
}
