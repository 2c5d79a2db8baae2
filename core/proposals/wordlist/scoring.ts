// The evidence on pairs of words for the same concept.
import { compare, range } from '../../collections.ts';
import { UserError } from '../../errors.ts';
import { soundClass } from '../../phonology/classes.ts';
import { sum } from '../../stats/basic.ts';
import { permutation, seeded } from '../../stats/random.ts';
import { Comparison, scoreAlone, type Closeness, type Known, type Scores } from './comparison.ts';
import { learnExpectations } from './expectations.ts';
import type { Coded, Wordlist } from './wordlist.ts';

/** In a longer list, each variety is compared with only as many others as give this many pairs of words. */
const ENOUGH_PAIRS = 7_500_000;
const FEWEST_PARTNERS = 20;
/** There, each word is also compared with this many before it in the order of its sounds, read from either end. */
const LOOK_ALIKES = 4;
const SEED = 1;
const LIMITS = { pairs: 500_000_000, compared: 25_000_000, wordsOfAConcept: 4000 };

export const PAIR_FEATURES = [
  'score by sound classes',
  'score by the correspondences of the list',
  'score by the correspondences of the two varieties',
  'score of the consonants',
  'relatedness of the varieties',
  'usual score of their cognates',
  'log length of the shorter',
  'log length of the longer',
  'unequal numbers of toned syllables',
  'worst stretch of two toned compounds',
];
export const RELATEDNESS = PAIR_FEATURES.indexOf('relatedness of the varieties');

const features = new Float64Array(PAIR_FEATURES.length);

/** In the order of their names. Fills and returns the same array each time. */
function featuresOf(a: Coded, b: Coded, scores: Scores, { relatedness, typical }: Closeness): Float64Array {
  features[0] = scores.byClass;
  features[1] = scores.inList;
  features[2] = scores.inPair;
  features[3] = scores.consonants;
  features[4] = relatedness;
  features[5] = typical;
  features[6] = Math.log(Math.min(a.sounds.length, b.sounds.length));
  features[7] = Math.log(Math.max(a.sounds.length, b.sounds.length));
  features[8] = Number(a.tones > 0 && b.tones > 0 && a.tones !== b.tones);
  features[9] = a.tones > 1 && b.tones > 1 ? scores.worst : 0;
  return features;
}

/** The pairs of varieties to compare, each with itself for its synonyms: all of them, or a seeded and even share. */
function varietyPairs({ varieties, concepts }: Wordlist, enough = ENOUGH_PAIRS): [number, number][] {
  const size = varieties.length;
  const pairs = sum(concepts.map(({ length }) => (length * (length - 1)) / 2));
  const partners = Math.min(size, Math.max(FEWEST_PARTNERS, (size * enough) / pairs));
  if (
    pairs > LIMITS.pairs ||
    (pairs * partners) / size > LIMITS.compared ||
    concepts.some(({ length }) => length > LIMITS.wordsOfAConcept)
  )
    throw new UserError(
      'This list is too large to search at once. Kinword can search about 2,000 varieties of 250 concepts, with at most 4,000 words for one concept. Choose some of its languages.',
    );
  // The varieties stand in a ring in a random order, and each meets those within reach.
  const ring = permutation(size, seeded(SEED));
  return range(size).flatMap((n) =>
    range(Math.floor(partners / 2) + 1).flatMap((step): [number, number][] =>
      2 * step === size && n >= step ? [] : [[ring[n]!, ring[(n + step) % size]!]],
    ),
  );
}

/** Pairs of words of different varieties that begin alike or end alike. */
function* lookAlikes(words: readonly Coded[], classes: readonly string[]): Generator<[Coded, Coded]> {
  const forward = words.map(({ listSounds }) => [...listSounds].map((sound) => classes[sound]!));
  for (const keys of [forward.map((key) => key.join('')), forward.map((key) => key.toReversed().join(''))]) {
    const sorted = words.toSorted((a, b) => compare(keys[a.place]!, keys[b.place]!));
    for (const [n, a] of sorted.entries())
      for (const b of sorted.slice(Math.max(0, n - LOOK_ALIKES), n)) if (a.variety !== b.variety) yield [a, b];
  }
}

export interface ScoringOptions {
  known?: Known | undefined;
  progress?: ((fraction: number) => void) | undefined;
  /** Scores only this one of so many parts, counted from 0. The parts in their order give the same as the whole. */
  part?: [number, number] | undefined;
  enough?: number;
}

/** Visits the pairs of words that are compared. */
export function scorePairs(
  list: Wordlist,
  visit: (concept: number, a: Coded, b: Coded, features: Float64Array) => void,
  { known, progress, part: [part, parts] = [0, 1], enough }: ScoringOptions = {},
): void {
  const pairs = varietyPairs(list, enough);
  const { expectations, usual } = learnExpectations(list, pairs, known);
  pairs.slice((pairs.length * part) / parts, (pairs.length * (part + 1)) / parts).forEach((pair, n, own) => {
    progress?.(n / own.length);
    const comparison = new Comparison(list, pair, expectations, known);
    comparison.realign();
    const { closeness } = comparison;
    for (const found of comparison.pairs)
      visit(found.concept, found.a, found.b, featuresOf(found.a, found.b, found, closeness));
  });
  const { length } = list.varieties;
  if (part < parts - 1 || pairs.length === (length * (length + 1)) / 2) return;
  const classes = list.sounds.map(soundClass);
  list.concepts.forEach((words, concept) => {
    for (const [a, b] of lookAlikes(words, classes))
      visit(concept, a, b, featuresOf(a, b, scoreAlone(list, expectations, a, b), usual));
  });
}
