import { unique } from '../../collections.ts';
import type { Band } from './band.ts';
import { LONGEST, type Bead } from './beads.ts';
import type { Text } from './text.ts';

/** For each stem of one text, the stems of the other that render it, and how often they do. */
export type Lexicon = { word: number; rate: number }[][];

interface Candidate {
  a: number;
  b: number;
  strength: number;
  links: number;
  isSame: boolean;
}

const MOST_CANDIDATES = 5;
/** The G² at which a pair of stems is taken to go together. */
const SIGNIFICANT = 10;

const xLogX = (x: number) => (x > 0 ? x * Math.log(x) : 0);

/** Dunning's log-likelihood ratio, for stems that stand in `a` and `b` of `n` beads, and together in `both`. */
const association = (both: number, a: number, b: number, n: number) =>
  2 *
  (xLogX(both) +
    xLogX(a - both) +
    xLogX(b - both) +
    xLogX(n - a - b + both) +
    xLogX(n) -
    xLogX(a) -
    xLogX(n - a) -
    xLogX(b) -
    xLogX(n - b));

/** For each stem of the first text: the same stem in the second, and those that most often stand opposite it. */
function candidatesOf(first: Text, second: Text, pairs: [number[], number[]][]): Candidate[][] {
  const opposite = first.counts.map((): number[][] => []);
  const [inBeads, together] = [new Int32Array(second.counts.length), new Int32Array(second.counts.length)];
  for (const [own, others] of pairs) {
    const distinct = unique(others);
    for (const b of distinct) inBeads[b]!++;
    for (const a of new Set(own)) opposite[a]!.push(distinct);
  }
  return opposite.map((beads, a) => {
    const same = second.stems.ids.get(first.stems.items[a]!);
    const met: number[] = [];
    for (const words of beads) for (const b of words) if (!together[b]!++) met.push(b);
    const found: Candidate[] = [];
    for (const b of met) {
      const both = together[b]!;
      together[b] = 0;
      if (both < 2 || b === same || both * pairs.length <= beads.length * inBeads[b]!) continue;
      const strength = association(both, beads.length, inBeads[b]!, pairs.length);
      if (strength > SIGNIFICANT) found.push({ a, b, strength, links: 0, isSame: false });
    }
    const strongest = found.sort((x, y) => y.strength - x.strength).slice(0, MOST_CANDIDATES);
    if (same === undefined) return strongest;
    const both = beads.filter((words) => words.includes(same)).length;
    const isAttracted = both * pairs.length > beads.length * inBeads[same]!;
    const strength = SIGNIFICANT + (isAttracted ? association(both, beads.length, inBeads[same]!, pairs.length) : 0);
    return [...strongest, { a, b: same, strength, links: 0, isSame: true }];
  });
}

/**
 * Learns which stems render which from beads that are probably right, by competitive linking (Melamed 2000). Each
 * pair loses one link, so that no bead vouches for itself. With no beads, only stems that are the same are known.
 */
export function learnLexicons(first: Text, second: Text, beads: readonly Bead[]): [Lexicon, Lexicon] {
  const pairs = beads.map(({ i, j, ...size }): [number[], number[]] => [
    first.words.slice(i, i + size.first).flat(),
    second.words.slice(j, j + size.second).flat(),
  ]);
  const candidates = candidatesOf(first, second, pairs);
  const [seenA, seenB] = [new Int32Array(first.counts.length), new Int32Array(second.counts.length)];
  const [freeA, freeB] = [seenA.slice(), seenB.slice()];
  for (const [own, others] of pairs) {
    for (const b of others) freeB[b]!++;
    const present: Candidate[] = [];
    for (const a of own)
      if (!freeA[a]!++) for (const candidate of candidates[a]!) if (freeB[candidate.b]) present.push(candidate);
    for (const candidate of present.sort((x, y) => y.strength - x.strength)) {
      const links = Math.min(freeA[candidate.a]!, freeB[candidate.b]!);
      candidate.links += links;
      freeA[candidate.a]! -= links;
      freeB[candidate.b]! -= links;
    }
    for (const a of own) [freeA[a], seenA[a]] = [0, seenA[a]! + 1];
    for (const b of others) [freeB[b], seenB[b]] = [0, seenB[b]! + 1];
  }
  const [forward, backward]: [Lexicon, Lexicon] = [first.counts.map(() => []), second.counts.map(() => [])];
  for (const { a, b, links, isSame } of candidates.flat()) {
    const balance = Math.min(first.counts[a]!, second.counts[b]!) / Math.max(first.counts[a]!, second.counts[b]!);
    const weight = Math.max(0, links - 1) + (isSame ? balance * (beads.length ? 1 : 0.4) : 0);
    if (!weight) continue;
    forward[a]!.push({ word: b, rate: weight / (seenA[a]! + 1) });
    backward[b]!.push({ word: a, rate: weight / (seenB[b]! + 1) });
  }
  return [forward, backward];
}

/** The share of a sentence's words that its original is trusted to explain. */
const TRUST = 0.9;

/**
 * For each cell (i, j) and each n up to LONGEST: the log of how much likelier the words of the target's sentence
 * before j are, given the source's n sentences before i, than by chance. This is IBM model 1 with a background.
 */
export function wordEvidence(source: Text, target: Text, lexicon: Lexicon, band: Band): Float32Array {
  const evidence = new Float32Array(band.cells * LONGEST);
  const total = target.counts.reduce((a, b) => a + b, 0);
  const lifts = new Float32Array(target.counts.length * LONGEST);
  const touched = new Int32Array(target.counts.length);
  const [logChance, shares] = [new Float64Array(LONGEST), new Float64Array(LONGEST)];
  const matched = new Int32Array(target.words.reduce((most, { length }) => Math.max(most, length), 0));
  // Common words say little and cost most, so a wide search goes without them.
  const commonest = band.cells > 50 * source.size && total > 20_000 ? total / 500 : total;
  const telling = target.words.map((words) =>
    Int32Array.from(words.filter((word) => target.counts[word]! <= commonest)),
  );
  for (let i = 1; i <= source.size; i++) {
    for (let n = 0, words = 0, known = 0; n < LONGEST; n++) {
      for (const own of source.words[i - 1 - n] ?? []) {
        words++;
        for (const { word, rate } of lexicon[own]!) {
          if (target.counts[word]! > commonest) continue;
          if (touched[word] !== i) lifts.fill(0, word * LONGEST, (word + 1) * LONGEST);
          touched[word] = i;
          known += rate;
          const lift = (rate * total) / target.counts[word]!;
          for (let m = n; m < LONGEST; m++) lifts[word * LONGEST + m]! += lift;
        }
      }
      const chance = 1 - (TRUST * known) / (words + 1);
      [logChance[n], shares[n]] = [Math.log(chance), TRUST / (words + 1) / chance];
    }
    for (let j = Math.max(1, band.low[i]!); j <= band.high[i]!; j++) {
      const words = telling[j - 1]!;
      let found = 0;
      for (let k = 0; k < words.length; k++) if (touched[words[k]!] === i) matched[found++] = words[k]! * LONGEST;
      for (let n = 0; n < LONGEST; n++) {
        let product = 1;
        for (let k = 0; k < found; k++) product *= 1 + shares[n]! * lifts[matched[k]! + n]!;
        const lift = product === 1 ? 0 : Math.log(Math.min(product, 1e300));
        evidence[(band.offsets[i]! + j) * LONGEST + n] = lift + target.words[j - 1]!.length * logChance[n]!;
      }
    }
  }
  return evidence;
}
