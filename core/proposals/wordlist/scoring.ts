import { range } from '../../collections.ts';
import { gapScore, soundScore } from '../../phonology/classes.ts';
import { permutation, seeded } from '../../stats/random.ts';
import { Comparison } from './comparison.ts';
import type { Wordlist } from './wordlist.ts';

/** The whole list's correspondences are counted in at most this many pairs of varieties. */
const MOST_COMPARISONS = 100;
const SEED = 1;
const USUAL_LOSS = 0.1;
/** Turns a score of likeness into log-odds. */
const SHARPNESS = 0.6;

/** What is expected of any two sounds, by the list's codes: at first × size + second, with 0 for a gap. */
interface Expectations {
  /** Likeness by sound class. */
  likeness: Float32Array;
  /** How much oftener than by chance two sounds correspond; against a gap, how often a sound is lost. */
  ratio: Float32Array;
}

/** Every pair of varieties, and each with itself for its synonyms, in the order of `pairAt(x, y + 1)`. */
export const varietyPairs = ({ varieties }: Wordlist): [number, number][] =>
  range(varieties.length).flatMap((y) => range(y + 1).map((x): [number, number] => [x, y]));

function pooledRatio(list: Wordlist, comparisons: readonly Comparison[], likeness: Float32Array): Float32Array {
  const size = list.sounds.length;
  const share = new Float64Array(size);
  for (const variety of list.varieties)
    variety.inventory.forEach((sound, own) => (share[sound]! += variety.share[own]! / list.varieties.length));
  const [counts, chance] = [new Float64Array(size * size), new Float64Array(size * size)];
  for (const { first, second, counts: own, rowTotals, columnTotals } of comparisons)
    for (let i = 0, at = 0; i < rowTotals.length; i++)
      for (let j = 0; j < columnTotals.length; j++, at++) {
        const cell = first.inventory[i]! * size + second.inventory[j]!;
        counts[cell]! += own[at]!;
        chance[cell]! +=
          i && j
            ? (rowTotals[i]! * second.share[j]! + columnTotals[j]! * first.share[i]!) / 2
            : i
              ? rowTotals[i]!
              : columnTotals[j]!;
      }
  const odds = likeness.map((score) => Math.exp(SHARPNESS * score));
  const usual = range(size).map((a) => share.reduce((total, part, b) => total + part * odds[a * size + b]!, 0));
  // The same words are counted in many comparisons, so more of them do not outweigh sound classes in proportion.
  const strength = 4 * Math.max(1, Math.sqrt(2 * comparisons.length));
  return odds.map((own, at) => {
    const [a, b] = [Math.floor(at / size), at % size];
    const assumed = a && b ? own / Math.sqrt(usual[a]! * usual[b]!) : USUAL_LOSS;
    const weight = a && b ? strength * Math.sqrt(Math.max(share[a]!, 0.01) * Math.max(share[b]!, 0.01)) : strength;
    return (counts[at]! + counts[b * size + a]! + weight * assumed) / (chance[at]! + chance[b * size + a]! + weight);
  });
}

/** Learns which sounds correspond anywhere in the list, which each pair of varieties then starts from. */
export function learnExpectations(list: Wordlist, known?: Int8Array): Expectations {
  const { sounds } = list;
  const likeness = Float32Array.from(
    sounds.flatMap((a) => sounds.map((b) => (a && b ? soundScore(a, b) : gapScore(a || b)))),
  );
  const all = varietyPairs(list).filter(([x, y]) => x !== y);
  const sample = [...permutation(all.length, seeded(SEED)).subarray(0, MOST_COMPARISONS)];
  const comparisons = sample.map((n) => new Comparison(list, all[n]!, likeness, known));
  return { likeness, ratio: pooledRatio(list, comparisons, likeness) };
}

/** The scores of pairs of words, and two figures for each pair of varieties. */
export interface PairScores {
  plain: Float32Array;
  learned: Float32Array;
  relatedness: Float32Array;
  typical: Float32Array;
}

export interface Share {
  list: Wordlist;
  known: Int8Array | undefined;
  expectations: Expectations;
  /** The numbers of the pairs of varieties to compare. */
  comparisons: number[];
}

export type ScoredShare = PairScores & Pick<Share, 'comparisons'> & { indexes: Uint32Array };

/** Scores the words of some pairs of varieties. Shares are independent, so they can run on different cores. */
export function scoreShare(
  { list, known, expectations, comparisons }: Share,
  progress?: (fraction: number) => void,
): ScoredShare {
  const all = varietyPairs(list);
  const [indexes, plain, learned]: [number[], number[], number[]] = [[], [], []];
  const [relatedness, typical] = [new Float32Array(comparisons.length), new Float32Array(comparisons.length)];
  comparisons.forEach((number, n) => {
    progress?.(n / comparisons.length);
    const comparison = new Comparison(list, all[number]!, expectations.likeness, known);
    comparison.realign(expectations.ratio);
    [relatedness[n], typical[n]] = [comparison.relatedness, comparison.typical];
    for (const pair of comparison.pairs) {
      indexes.push(pair.index);
      plain.push(pair.plain);
      learned.push(pair.learned);
    }
  });
  return {
    comparisons,
    indexes: new Uint32Array(indexes),
    plain: new Float32Array(plain),
    learned: new Float32Array(learned),
    relatedness,
    typical,
  };
}

export function joinShares(list: Wordlist, shares: readonly ScoredShare[]): PairScores {
  const gather = (size: number, places: 'indexes' | 'comparisons', name: keyof PairScores) => {
    const all = new Float32Array(size);
    for (const { [places]: at, [name]: values } of shares) for (let n = 0; n < at.length; n++) all[at[n]!] = values[n]!;
    return all;
  };
  const [pairs, comparisons] = [list.pairStarts.at(-1)!, varietyPairs(list).length];
  return {
    plain: gather(pairs, 'indexes', 'plain'),
    learned: gather(pairs, 'indexes', 'learned'),
    relatedness: gather(comparisons, 'comparisons', 'relatedness'),
    typical: gather(comparisons, 'comparisons', 'typical'),
  };
}

/** Scores a whole list in this process. */
export function scoreWordlist(list: Wordlist, known?: Int8Array): PairScores {
  const comparisons = range(varietyPairs(list).length);
  return joinShares(list, [scoreShare({ list, known, expectations: learnExpectations(list, known), comparisons })]);
}
