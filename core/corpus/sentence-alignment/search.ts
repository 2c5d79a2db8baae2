import type { Band } from './band.ts';
import { shapeOf, SHAPES, type Bead } from './beads.ts';
import type { Scorer } from './model.ts';

/** The log probability that a passage, such as a preface or a chapter, is missing; and that it goes on for a sentence. */
const [OMISSION_STARTS, OMISSION_GOES_ON] = [-9, -0.05];
/** In a cell's choice, the low bits hold its shape and these say how an omission reaches it. */
const [SHAPE, IN_OMISSION, FIRST_GOES_ON, SECOND_GOES_ON] = [31, 32, 64, 128];
const [ONLY_FIRST, ONLY_SECOND] = [0, 1];

const SIZES_A = Int32Array.from(SHAPES, ([a]) => a);
const SIZES_B = Int32Array.from(SHAPES, ([, b]) => b);

/** The likeliest beads through a band. */
export function bestBeads(band: Band, { priors, evidence }: Scorer): Bead[] {
  const { low, high, offsets } = band;
  const [best, choices] = [new Float64Array(band.cells), new Uint8Array(band.cells)];
  const scores = new Float64Array(SHAPES.length);
  const omittedFirst = new Float64Array(high.at(-1)! + 1).fill(-Infinity);
  for (let i = 0; i < low.length; i++)
    for (let j = i ? low[i]! : 1, omittedSecond = -Infinity; j <= high[i]!; j++) {
      const cell = offsets[i]! + j;
      let top = -Infinity;
      let choice = 0;
      evidence(i, j, scores);
      for (let shape = 0; shape < scores.length; shape++) {
        if (scores[shape] === -Infinity) continue;
        const score = best[offsets[i - SIZES_A[shape]!]! + j - SIZES_B[shape]!]! + priors[shape]! + scores[shape]!;
        if (score <= top) continue;
        top = score;
        choice = shape;
      }
      const startFirst = scores[ONLY_FIRST] ? -Infinity : best[offsets[i - 1]! + j]! + OMISSION_STARTS;
      const startSecond = scores[ONLY_SECOND] ? -Infinity : best[cell - 1]! + OMISSION_STARTS;
      const goesOn =
        (omittedFirst[j]! > startFirst ? FIRST_GOES_ON : 0) | (omittedSecond > startSecond ? SECOND_GOES_ON : 0);
      omittedFirst[j] = Math.max(omittedFirst[j]!, startFirst) + OMISSION_GOES_ON;
      omittedSecond = Math.max(omittedSecond, startSecond) + OMISSION_GOES_ON;
      if (omittedFirst[j]! > top) [top, choice] = [omittedFirst[j]!, ONLY_FIRST | IN_OMISSION];
      if (omittedSecond > top) [top, choice] = [omittedSecond, ONLY_SECOND | IN_OMISSION];
      best[cell] = top;
      choices[cell] = choice | goesOn;
    }
  const beads: Bead[] = [];
  for (let i = low.length - 1, j = high.at(-1)!, omitting = -1; i || j;) {
    const choice = choices[offsets[i]! + j]!;
    if (omitting < 0 && choice & IN_OMISSION) omitting = choice & SHAPE;
    const shape = omitting < 0 ? choice & SHAPE : omitting;
    const [first, second] = SHAPES[shape]!;
    evidence(i, j, scores);
    beads.push({
      i: (i -= first),
      j: (j -= second),
      first,
      second,
      evidence: scores[shape]!,
      isOmitted: omitting >= 0,
    });
    if (!(choice & (omitting === ONLY_FIRST ? FIRST_GOES_ON : SECOND_GOES_ON))) omitting = -1;
  }
  return beads.reverse();
}

const logAdd = (a: number, b: number) => {
  const top = Math.max(a, b);
  return Math.abs(a - b) < 20 ? top + Math.log1p(Math.exp(-Math.abs(a - b))) : top;
};

/** Words do not occur independently, so the odds that they give are too sure. This tempers them. */
const TEMPERATURE = 1.5;

/** The probability of each of these beads, over all paths through the band. */
export function beadProbabilities(band: Band, { priors, evidence }: Scorer, beads: readonly Bead[]): number[] {
  const { low, high, offsets } = band;
  const omitted = [new Set<number>(), new Set<number>()] as const;
  for (const { i, j, first, isOmitted } of beads) if (isOmitted) omitted[first ? 0 : 1].add((first ? i : j) + 1);
  const scores = new Float64Array(SHAPES.length);
  const score = (i: number, j: number) => {
    evidence(i, j, scores);
    for (let shape = 0; shape < scores.length; shape++) {
      const isOmitted = shape <= ONLY_SECOND && omitted[shape ? 1 : 0].has(shape ? j : i);
      scores[shape] = (scores[shape]! + (isOmitted ? OMISSION_GOES_ON : priors[shape]!)) / TEMPERATURE;
    }
  };
  const startOf = (i: number, j: number, shape: number) => offsets[i - SIZES_A[shape]!]! + j - SIZES_B[shape]!;
  const [before, after] = [new Float64Array(band.cells).fill(-Infinity), new Float64Array(band.cells).fill(-Infinity)];
  before[0] = after[band.cells - 1] = 0;
  for (let i = 0; i < low.length; i++)
    for (let j = low[i]!; j <= high[i]!; j++) {
      score(i, j);
      const cell = offsets[i]! + j;
      for (let shape = 0; shape < scores.length; shape++)
        if (scores[shape] !== -Infinity)
          before[cell] = logAdd(before[cell]!, before[startOf(i, j, shape)]! + scores[shape]!);
    }
  for (let i = low.length - 1; i >= 0; i--)
    for (let j = high[i]!; j >= low[i]!; j--) {
      score(i, j);
      for (let shape = 0; shape < scores.length; shape++) {
        if (scores[shape] === -Infinity) continue;
        const start = startOf(i, j, shape);
        after[start] = logAdd(after[start]!, after[offsets[i]! + j]! + scores[shape]!);
      }
    }
  const through = (i: number, j: number, shape: number) => {
    if (!band.has(i, j)) return 0;
    score(i, j);
    return scores[shape] === -Infinity
      ? 0
      : Math.exp(before[startOf(i, j, shape)]! + scores[shape]! + after[offsets[i]! + j]! - after[0]!);
  };
  return beads.map(({ i, j, first, second }) => {
    const shape = shapeOf({ first, second });
    if (first && second) return through(i + first, j + second, shape);
    // A sentence without a translation is that wherever the other text stands.
    let total = 0;
    for (let shift = -10; shift <= 10; shift++)
      total += through(i + first + second * shift, j + second + first * shift, shape);
    return total;
  });
}
