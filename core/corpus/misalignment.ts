import { median } from '../stats/basic.ts';

/** Lines from `from` up to, but not including, `to`, counted from 0. */
export type Stretch = [from: number, to: number];

const WINDOW = 40;
const STEP = 10;

/** For each window of lines, how the two texts' line lengths correlate and how widely their ratio varies. */
function windows(first: ArrayLike<number>, second: ArrayLike<number>): { correlation: number; spread: number }[] {
  const found = [];
  for (let from = 0; from + WINDOW <= first.length; from += STEP) {
    let [n, x, y, xx, yy, xy] = [0, 0, 0, 0, 0, 0];
    for (let i = from; i < from + WINDOW; i++) {
      if (!first[i] || !second[i]) continue;
      const [a, b] = [Math.sqrt(first[i]!), Math.sqrt(second[i]!)];
      n++;
      x += a;
      y += b;
      xx += a * a;
      yy += b * b;
      xy += a * b;
    }
    const [varX, varY, covariance] = [xx / n - (x / n) ** 2, yy / n - (y / n) ** 2, xy / n - (x * y) / n ** 2];
    const spread = Math.sqrt(
      Math.max(0, varX / (x / n) ** 2 + varY / (y / n) ** 2 - (2 * covariance) / ((x * y) / n ** 2)),
    );
    found.push(
      n < WINDOW / 2
        ? { correlation: 1, spread: 0 }
        : { correlation: covariance / Math.sqrt(varX * varY) || 0, spread },
    );
  }
  return found;
}

/**
 * Stretches where two texts' lines do not seem to be translations of each other. A long line has a long translation,
 * so such a stretch has uncorrelated lengths; its ratios must also vary, or evenly short lines would be blamed.
 */
export function misalignedStretches(first: ArrayLike<number>, second: ArrayLike<number>): Stretch[] {
  const all = windows(first, second);
  const sound = all.filter(({ correlation, spread }) => correlation >= 0.7 && spread > 0).map(({ spread }) => spread);
  const limit = Math.max(0.1, sound.length ? 1.5 * median(sound) : 0);
  const stretches: Stretch[] = [];
  all.forEach(({ correlation, spread }, i) => {
    if (correlation >= 0.4 || spread <= limit) return;
    const to = i === all.length - 1 ? first.length : i * STEP + WINDOW;
    const last = stretches.at(-1);
    if (last && last[1] >= i * STEP) last[1] = to;
    else stretches.push([i * STEP, to]);
  });
  return stretches;
}

/** The stretches in which a text disagrees with most of the others, given its stretches with each. */
export function blamedStretches(lines: number, withOthers: Stretch[][]): Stretch[] {
  const votes = new Uint16Array(lines + 1);
  for (const [from, to] of withOthers.flat()) for (let i = from; i < to; i++) votes[i]!++;
  const stretches: Stretch[] = [];
  let from = -1;
  votes.forEach((count, i) => {
    const blamed = count * 2 > withOthers.length;
    if (blamed && from < 0) from = i;
    if (!blamed && from >= 0) {
      stretches.push([from, i]);
      from = -1;
    }
  });
  return stretches;
}
