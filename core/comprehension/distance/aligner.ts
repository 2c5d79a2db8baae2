import { Vocabulary } from '../../collections.ts';
import { pricer, type CostTable, type Languages } from './costs.ts';

/** One column of an alignment; '' is a gap. An aligner uses one object for all equal columns. */
export type Step = readonly [foreign: string, native: string, cost: number];

export interface Alignment {
  steps: Step[];
  distance: number;
  /** The distance divided by the alignment's length. */
  normalised: number;
}

export type Aligner = (foreign: readonly string[], native: readonly string[]) => Alignment;

const GAP = 0;
const TIE = 1e-9;

/**
 * Finds cheapest alignments, settling ties as incom.py does. Costs here do not depend on position, as those of
 * `alignPair` may, so each pair of letters is priced once and one table serves every word.
 */
export function aligner(table: CostTable, languages: Languages): Aligner {
  const price = pricer(table, languages);
  const { gap } = table;
  const letters = new Vocabulary();
  letters.id('');
  const known: Step[][] = [[]];
  const idsOf = (word: readonly string[]) => word.map((letter) => letters.id(letter));
  const priced = (x: number, y: number): Step => {
    const [foreign, native] = [letters.items[x]!, letters.items[y]!];
    return ((known[x] ??= [])[y] = [foreign, native, x === GAP || y === GAP ? gap : price(foreign, native)]);
  };
  const stepOf = (x: number, y: number) => known[x]?.[y] ?? priced(x, y);
  let totals = new Float64Array(1024);

  return (foreign, native) => {
    const a = idsOf(foreign);
    const b = idsOf(native);
    const width = b.length + 1;
    if (totals.length < (a.length + 1) * width) totals = new Float64Array((a.length + 1) * width);
    for (let j = 0; j < width; j++) totals[j] = j * gap;
    for (let i = 1, at = width; i <= a.length; i++) {
      totals[at++] = i * gap;
      for (let j = 0; j < b.length; j++, at++) {
        const gapped = Math.min(totals[at - 1]!, totals[at - width]!) + gap;
        totals[at] = Math.min(gapped, totals[at - width - 1]! + stepOf(a[i - 1]!, b[j]!)[2]);
      }
    }
    const steps: Step[] = [];
    for (let i = a.length, j = b.length; i || j;) {
      const at = i * width + j;
      const paid = totals[at]! + TIE;
      const match = i && j ? stepOf(a[i - 1]!, b[j - 1]!)[2] + totals[at - width - 1]! : Infinity;
      if (match <= paid) steps.push(stepOf(a[--i]!, b[--j]!));
      else if (j && (!i || totals[at - 1]! + gap <= paid)) steps.push(stepOf(GAP, b[--j]!));
      else steps.push(stepOf(a[--i]!, GAP));
    }
    const distance = totals[a.length * width + b.length]!;
    return { steps: steps.reverse(), distance, normalised: distance / (steps.length || 1) };
  };
}
