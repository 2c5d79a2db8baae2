// Which sounds correspond anywhere in a list. Each pair of varieties starts from this.
import { gapScore, soundScore } from '../../phonology/classes.ts';
import { evenSample } from '../../stats/sample.ts';
import { Comparison, type Closeness, type Expectations, type Known } from './comparison.ts';
import type { Wordlist } from './wordlist.ts';

/** The whole list's correspondences are counted in at most this many pairs of varieties. */
const MOST_COMPARISONS = 100;
const USUAL_LOSS = 0.25;
/** Turns a score of likeness into log-odds. */
const SHARPNESS = 0.6;

/** Each sound's share of the list's sounds, with every variety counting the same. */
function sharesOf({ sounds, varieties }: Wordlist): Float64Array {
  const share = new Float64Array(sounds.length);
  for (const variety of varieties)
    variety.inventory.forEach((sound, own) => (share[sound]! += variety.share[own]! / varieties.length));
  return share;
}

/** What sound classes lead one to expect. */
function assumedRatio({ sounds }: Wordlist, share: Float64Array): Float32Array {
  const odds = sounds.map((a) => sounds.map((b) => (a && b ? Math.exp(SHARPNESS * soundScore(a, b)) : 0)));
  const usual = odds.map((row) => row.reduce((total, own, b) => total + share[b]! * own, 0));
  return Float32Array.from(
    odds.flatMap((row, a) => row.map((own, b) => (a && b ? own / Math.sqrt(usual[a]! * usual[b]!) : USUAL_LOSS))),
  );
}

function pooledRatio(
  comparisons: Iterable<Comparison>,
  number: number,
  assumed: Float32Array,
  share: Float64Array,
): Float32Array {
  const size = share.length;
  const [counts, chance] = [new Float64Array(size * size), new Float64Array(size * size)];
  for (const { first, second, counts: own, rowTotals, columnTotals } of comparisons)
    for (let i = 0, at = 0; i < rowTotals.length; i++)
      for (let j = 0; j < columnTotals.length; j++, at++) {
        const cell = first.inventory[i]! * size + second.inventory[j]!;
        const [row, column] = [rowTotals[i]!, columnTotals[j]!];
        counts[cell]! += own[at]!;
        chance[cell]! += i && j ? (row * second.share[j]! + column * first.share[i]!) / 2 : i ? row : column;
      }
  // The same words are counted in many comparisons, so more of them do not outweigh sound classes in proportion.
  const strength = 8 * Math.max(1, Math.sqrt(2 * number));
  return assumed.map((own, at) => {
    const [a, b] = [Math.floor(at / size), at % size];
    const weight = a && b ? strength * Math.sqrt(Math.max(share[a]!, 0.01) * Math.max(share[b]!, 0.01)) : strength;
    return (counts[at]! + counts[b * size + a]! + weight * own) / (chance[at]! + chance[b * size + a]! + weight);
  });
}

/** Learns from a sample of these pairs of varieties, which also shows how close two varieties usually are. */
export function learnExpectations(
  list: Wordlist,
  pairs: readonly [number, number][],
  known?: Known,
): { expectations: Expectations; usual: Closeness } {
  const [size, share] = [list.sounds.length, sharesOf(list)];
  const assumed = assumedRatio(list, share);
  const sample = evenSample(
    pairs.filter(([x, y]) => x !== y),
    MOST_COMPARISONS,
  );
  const { sounds } = list;
  const likeness = Float32Array.from(
    sounds.flatMap((a) => sounds.map((b) => (a && b ? soundScore(a, b) : gapScore(a || b)))),
  );
  const expecting = (ratio: Float32Array): Expectations => ({ size, ratio, logRatio: ratio.map(Math.log), likeness });
  const start = expecting(assumed);
  const usual = { relatedness: 0, typical: 0 };
  const comparisons = sample.values().map((pair) => {
    const comparison = new Comparison(list, pair, start, known);
    comparison.realign();
    comparison.recount();
    for (const name of ['relatedness', 'typical'] as const) usual[name] += comparison.closeness[name] / sample.length;
    return comparison;
  });
  return { expectations: expecting(pooledRatio(comparisons, sample.length, assumed, share)), usual };
}
