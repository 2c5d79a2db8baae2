import { sum } from '../../stats/basic.ts';
import { bandThrough } from './band.ts';
import { isPaired, shapeOf, type Bead } from './beads.ts';
import { withLandmarks } from './landmarks.ts';
import { learnLexicons } from './lexicon.ts';
import { scorerOf } from './model.ts';
import { beadProbabilities, bestBeads } from './search.ts';
import type { Text } from './text.ts';

export interface Alignment {
  beads: (Bead & { probability: number })[];
  /** The share of the shorter text that lies in stretches which clearly match. */
  coverage: number;
}

const MOST_PASSES = 8;
const MOST_CELLS = 4_000_000;
/** How many beads to either side vouch for one. */
const REACH = 5;

/** The beads in stretches that match on both sides of them. */
function trustedBeads(beads: Bead[], priors: number[]): Bead[] {
  const worth = beads.map((bead) => (bead.isOmitted ? -2 : Math.min(4, bead.evidence + priors[shapeOf(bead)]!)));
  return beads.filter((bead, k) => {
    const sides = [worth.slice(Math.max(0, k - REACH), k + 1), worth.slice(k, k + REACH + 1)];
    return !bead.isOmitted && sides.every((side) => sum(side) > 0) && sum(sides.flat()) > REACH;
  });
}

/**
 * Leaves out short runs that lie off the line of their neighbours, with a long gap in one text before them and in the
 * other after. That is how a passage looks when it is matched with its own repetition.
 */
function withoutDetours(trusted: Bead[], slope: number): Bead[] {
  const runs: Bead[][] = [];
  const jump = (from: Bead, to: Bead) => to.j - from.j - slope * (to.i - from.i);
  trusted.forEach((bead, k) =>
    k && Math.abs(jump(trusted[k - 1]!, bead)) < 50 ? runs.at(-1)!.push(bead) : runs.push([bead]),
  );
  return runs.flatMap((run, k) => {
    const [last, next] = [runs[k - 1]?.at(-1), runs[k + 1]?.[0]];
    const [before, after] = [last ? jump(last, run[0]!) : 0, next ? jump(run.at(-1)!, next) : 0];
    return before * after < 0 && run.length < Math.min(Math.abs(before), Math.abs(after)) ? [] : run;
  });
}

/**
 * Aligns two texts, with no dictionary. The first pass goes by lengths, names, numbers and cognates. Each later one
 * learns from the stretches that matched, keeps close to them, and searches more widely in the rest.
 */
export function alignTexts(first: Text, second: Text, progress?: (fraction: number) => void): Alignment {
  let trusted: Bead[] = [];
  let budget = Math.max(250_000, 50 * (first.size + second.size));
  for (let pass = 1, last = 0, isStuck = false; ; pass++) {
    const lexicons = learnLexicons(first, second, trusted.filter(isPaired));
    // A landmark may be false, so a pass that gained nothing is tried once more without them.
    const anchors = isStuck ? trusted : withLandmarks(trusted, first, second, lexicons[0]);
    const band = bandThrough(anchors, first.size, second.size, 6, Math.min(budget, MOST_CELLS));
    const before = trusted.length;
    const scorer = scorerOf(first, second, { trusted, anchors, lexicons }, band);
    const beads = bestBeads(band, scorer);
    trusted = withoutDetours(trustedBeads(beads, scorer.priors), second.size / first.size);
    const paired = trusted.filter(isPaired);
    const coverage = Math.max(
      sum(paired.map((bead) => bead.first)) / first.size,
      sum(paired.map((bead) => bead.second)) / second.size,
    );
    progress?.(1 - 0.6 ** pass);
    const hasSettled = pass >= 3 && coverage - last < 0.005;
    if (pass === MOST_PASSES || (hasSettled && (isStuck || anchors.length === before))) {
      const probabilities = beadProbabilities(band, scorer, beads);
      return { beads: beads.map((bead, k) => ({ ...bead, probability: probabilities[k]! })), coverage };
    }
    if (coverage < 0.9) budget *= 4;
    [last, isStuck] = [coverage, hasSettled];
  }
}
