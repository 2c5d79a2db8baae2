import { alignPair } from '../alignment/pairwise.ts';
import { Vocabulary } from '../collections.ts';
import { pricer, type CostTable, type Languages } from './costs.ts';

/** One column of an alignment; '' is a gap. */
export type Step = [foreign: string, native: string, cost: number];

export interface Alignment {
  steps: Step[];
  distance: number;
  /** The distance divided by the alignment's length. */
  normalised: number;
}

export type Aligner = (foreign: readonly string[], native: readonly string[]) => Alignment;

/** Finds cheapest alignments. Each pair of letters is priced once. */
export function aligner(table: CostTable, languages: Languages): Aligner {
  const price = pricer(table, languages);
  const letters = new Vocabulary();
  const prices: number[][] = [];
  const skip = () => -table.gap;
  return (foreign, native) => {
    const rows = foreign.map((letter) => (prices[letters.id(letter)] ??= []));
    const columns = native.map((letter) => letters.id(letter));
    const cost = (i: number, j: number) => (rows[i]![columns[j]!] ??= price(foreign[i]!, native[j]!));
    const scoring = { match: (i: number, j: number) => -cost(i, j), skipFirst: skip, skipSecond: skip };
    const best = alignPair(foreign.length, native.length, scoring);
    const steps = best.columns.map(([i, j]): Step => [
      i < 0 ? '' : foreign[i]!,
      j < 0 ? '' : native[j]!,
      i < 0 || j < 0 ? table.gap : cost(i, j),
    ]);
    const distance = Math.abs(best.score);
    return { steps, distance, normalised: distance / (steps.length || 1) };
  };
}
