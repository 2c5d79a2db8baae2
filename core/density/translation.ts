import { sum } from '../stats/basic.ts';
import { pearson } from '../stats/correlation.ts';

/** Sentences of a text and of its translation that say the same, each as [first, past the last]. */
export interface Passage {
  source: [number, number];
  target: [number, number];
  /** Syllables saved, against what the two texts' overall ratio would give: above 0, the translation is denser here. */
  gain: number;
}

/** How many sentences of each side a step takes, and its cost as −ln of Gale & Church's (1993) probabilities. */
const STEPS = [
  [1, 1, 0.12],
  [1, 2, 3.1],
  [2, 1, 3.1],
  [2, 2, 4.5],
  [1, 3, 5.5],
  [3, 1, 5.5],
  [1, 0, 7],
  [0, 1, 7],
] as const;

/** How far, in sentences, an alignment may stray from the place that the running totals suggest. */
const BAND = 60;

function runningTotals(counts: readonly number[], scale: number): Float64Array {
  const totals = new Float64Array(counts.length + 1);
  counts.forEach((count, i) => (totals[i + 1] = totals[i]! + count * scale));
  return totals;
}

/** Aligns two texts, given as the syllables of each paragraph's sentences. A sentence with no counterpart is in no passage. */
export function alignPassages(first: readonly number[][], second: readonly number[][]): Passage[] {
  const [source, target] = [first.flat(), second.flat()];
  // Paragraphs anchor the alignment only where their lengths show that they correspond one to one.
  const inStep = first.length === second.length && (pearson(first.map(sum), second.map(sum)).r ?? 0) > 0.9;
  const straying = inStep ? 4 : 0;
  const paragraphsOf = (text: readonly number[][]) => text.flatMap((sentences, place) => sentences.map(() => place));
  const [here, there] = [paragraphsOf(first), paragraphsOf(second)];
  const [a, b] = [runningTotals(source, sum(target) / (sum(source) || 1)), runningTotals(target, 1)];
  const rows: { from: number; costs: Float64Array; steps: Uint8Array }[] = [];
  for (let i = 0, centre = 0; i <= source.length; i++) {
    const from = Math.max(0, centre - BAND);
    while (centre < target.length && (b[centre]! < a[i]! || i === source.length)) centre++;
    const width = Math.min(target.length, centre + BAND) - from + 1;
    const row = { from, costs: new Float64Array(width).fill(Infinity), steps: new Uint8Array(width) };
    rows.push(row);
    if (!i) row.costs[0] = 0;
    for (let k = 0; k < width; k++)
      for (let step = 0; step < STEPS.length; step++) {
        const taken = STEPS[step]!;
        const [p, q] = [i - taken[0], from + k - taken[1]];
        const before = p < 0 || q < rows[p]!.from ? undefined : rows[p]!.costs[q - rows[p]!.from];
        if (before === undefined) continue;
        const [x, y] = [a[i]! - a[p]!, b[from + k]! - b[q]!];
        const crosses = here[p] !== there[q] || here[i] !== there[from + k] || here[i - 1] !== there[from + k - 1];
        const cost = before + taken[2] + (crosses ? straying : 0) + Math.min(12, (x - y) ** 2 / (1.5 * (x + y) + 1));
        if (cost >= row.costs[k]!) continue;
        row.costs[k] = cost;
        row.steps[k] = step;
      }
  }
  const passages: Passage[] = [];
  for (let [i, j] = [source.length, target.length]; i > 0 || j > 0;) {
    const [m, n] = STEPS[rows[i]!.steps[j - rows[i]!.from]!]!;
    if (m && n)
      passages.push({ source: [i - m, i], target: [j - n, j], gain: a[i]! - a[i - m]! - (b[j]! - b[j - n]!) });
    [i, j] = [i - m, j - n];
  }
  return passages.reverse();
}
