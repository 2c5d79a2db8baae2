import { range } from '../../collections.ts';
import { mean, median, sum } from '../../stats/basic.ts';
import type { Band, Point } from './band.ts';
import { isPaired, LONGEST, SHAPES, type Bead } from './beads.ts';
import { wordEvidence, type Lexicon } from './lexicon.ts';
import { BREAK_KINDS, type Text } from './text.ts';

/** What is known before a pass. */
interface Knowledge {
  trusted: readonly Bead[];
  anchors: readonly Point[];
  lexicons: [Lexicon, Lexicon];
}

/** Scores the beads that end at one pair of places. */
export interface Scorer {
  /** The log probability of each of SHAPES. */
  priors: number[];
  /** Writes, for each shape, the log odds that its sentences are translations; -Infinity if it leaves the band. */
  evidence(i: number, j: number, into: Float64Array): void;
}

/** Cube roots of lengths differ about as much in long sentences as in short ones. */
const root = Math.cbrt;
const lengthOf = (text: Text, from: number, count: number) => sum(text.lengths.slice(from, from + count));

/** The log density of Student's t with 6 degrees of freedom, in steps of 1/16: translators are sometimes very free. */
const LOG_T = Float64Array.from(range(1024), (step) => Math.log(0.3827) - 3.5 * Math.log(1 + (step / 16) ** 2 / 6));

/** A short sentence with no translation is easily swallowed by its neighbour, so too few such are counted. */
const UNPAIRED_BONUS = 1.2;

/** Where the band is wider than this, the texts have still to be matched at all, and only common shapes are tried. */
const [WIDE, COMMON] = [80, 0.03];

/** How often each kind of break occurs among these, smoothed towards `usual`. */
function breakShares(kinds: number[], usual = range(BREAK_KINDS).map(() => 1 / BREAK_KINDS)): number[] {
  const counts = usual.map((share) => 10 * share);
  for (const kind of kinds) counts[kind]!++;
  return counts.map((count) => count / (kinds.length + 10));
}

/** What can be known of each run of sentences without the other text: its scaled length, and its part of the odds. */
function runsOf(text: Text, scale: number, innerBreaks: number[]) {
  const logs = text.lengths.map(Math.log);
  const centre = mean(logs);
  const spread = Math.sqrt((sum(logs.map((log) => (log - centre) ** 2)) + 2) / (text.size + 3));
  const byChance = logs.map(
    (log) => LOG_T[Math.min(1023, Math.round((16 * Math.abs(log - centre)) / spread))]! - Math.log(spread) - log,
  );
  const usual = breakShares(text.breaks);
  const inside = breakShares(innerBreaks, usual).map((share, kind) => Math.log(share / usual[kind]!));
  const [roots, odds] = [new Float64Array((text.size + 1) * LONGEST), new Float64Array((text.size + 1) * LONGEST)];
  for (let end = 1; end <= text.size; end++)
    for (let n = 0, length = 0, chance = 0, breaks = 0, orders = 1; n < Math.min(LONGEST, end); orders *= ++n) {
      length += text.lengths[end - 1 - n]!;
      chance += byChance[end - 1 - n]!;
      if (n) breaks += inside[text.breaks[end - 1 - n]!]!;
      const scaled = (roots[end * LONGEST + n] = root(length * scale));
      // The density of the cube root becomes one of the length, which may be cut into sentences anywhere.
      odds[end * LONGEST + n] = (Math.log((scaled / (3 * length)) * (orders / length ** n)) - chance) / 2 + breaks;
    }
  return { roots, odds, usual };
}

/** The ratio of the texts' lengths, scales that meet half way, and how much a bead's scaled lengths differ. */
function fitLengths(first: Text, second: Text, beads: readonly Bead[], anchors: readonly Point[]) {
  // One text may be a part of the other, so the stretches between landmarks tell more than the wholes.
  const ends =
    anchors.length > 2
      ? anchors
      : [
          { i: 0, j: 0 },
          { i: first.size, j: second.size },
        ];
  const guess = () =>
    median(
      ends
        .slice(1)
        .map(
          ({ i, j }, k) => lengthOf(second, ends[k]!.j, j - ends[k]!.j) / lengthOf(first, ends[k]!.i, i - ends[k]!.i),
        ),
    );
  const lengths = beads.map(
    (bead) => [lengthOf(first, bead.i, bead.first), lengthOf(second, bead.j, bead.second)] as const,
  );
  const ratio = beads.length < 10 ? guess() : sum(lengths.map(([, b]) => b)) / sum(lengths.map(([a]) => a));
  const scale = Math.sqrt(ratio);
  const differences = lengths.map(([a, b]) => Math.abs(root(a * scale) - root(b / scale)));
  // The median of |t| is 0.72, but the beads were chosen partly for their lengths, and so differ too little.
  return { scale, spread: beads.length < 10 ? 0.25 : Math.max(0.08, median(differences) / 0.6) };
}

/** Fits everything to the beads found so far, which at first are none, and scores beads inside a band. */
export function scorerOf(
  first: Text,
  second: Text,
  { trusted, anchors, lexicons: [forward, backward] }: Knowledge,
  band: Band,
): Scorer {
  const paired = trusted.filter(isPaired);
  const priors = SHAPES.map(
    ([a, b, share]) =>
      Math.log(
        (trusted.filter((bead) => bead.first === a && bead.second === b).length + 50 * share) / (trusted.length + 50),
      ) + (a && b ? 0 : UNPAIRED_BONUS),
  );
  const { scale, spread } = fitLengths(first, second, paired, paired.length ? [] : anchors);
  const runsA = runsOf(
    first,
    scale,
    paired.flatMap(({ i, first: n }) => first.breaks.slice(i, i + n - 1)),
  );
  const runsB = runsOf(
    second,
    1 / scale,
    paired.flatMap(({ j, second: n }) => second.breaks.slice(j, j + n - 1)),
  );
  const byChance = runsA.usual.flatMap((a) => runsB.usual.map((b) => a * b));
  const endKind = (i: number, j: number) => first.breaks[i - 1]! * BREAK_KINDS + second.breaks[j - 1]!;
  const ends = breakShares(
    paired.map((bead) => endKind(bead.i + bead.first, bead.j + bead.second)),
    byChance,
  ).map((share, kind) => Math.log(share / byChance[kind]! / spread));
  const across = band.transposed();
  const [wordsB, wordsA] = [wordEvidence(first, second, forward, band), wordEvidence(second, first, backward, across)];
  const [sizesA, sizesB] = [Int32Array.from(SHAPES, ([a]) => a), Int32Array.from(SHAPES, ([, b]) => b)];
  const { low, high } = band;
  const commonShapes = priors.findLastIndex((prior) => prior > Math.log(COMMON)) + 1;
  return {
    priors,
    evidence(i, j, into) {
      const shapes = high[i]! - low[i]! > WIDE ? Math.max(5, commonShapes) : sizesA.length;
      const end = i && j ? ends[endKind(i, j)]! : 0;
      const cellB = (band.offsets[i]! + j) * LONGEST;
      const cellA = (across.offsets[j]! + i) * LONGEST;
      for (let shape = 0; shape < sizesA.length; shape++) {
        const a = sizesA[shape]!;
        const b = sizesB[shape]!;
        if (shape >= shapes || a > i || j - b < low[i]! || j > high[i - a]!) into[shape] = -Infinity;
        else if (!a || !b) into[shape] = 0;
        else {
          const runA = i * LONGEST + a - 1;
          const runB = j * LONGEST + b - 1;
          let words = 0;
          for (let k = 0; k < b; k++) words += wordsB[cellB - k * LONGEST + a - 1]!;
          for (let k = 0; k < a; k++) words += wordsA[cellA - k * LONGEST + b - 1]!;
          const step = Math.min(1023, ((16 * Math.abs(runsA.roots[runA]! - runsB.roots[runB]!)) / spread + 0.5) | 0);
          into[shape] = LOG_T[step]! + runsA.odds[runA]! + runsB.odds[runB]! + end + words / 2;
        }
      }
    },
  };
}
