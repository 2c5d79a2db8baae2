import { append, Vocabulary } from '../../collections.ts';
import { listedPairs, pricer, type CostTable, type Languages } from './costs.ts';

/** One column of an alignment; '' is a gap, and a listed group of letters is one column. An aligner uses one object for all equal columns. */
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

/** A listed pair with a group of letters, such as sz:š, and the lengths of its two parts in a pair of words. */
interface GroupMatch {
  step: Step;
  lengths: [number, number];
}

/** Every place where a run of a word's letters spells a text, as the run's end and length. */
function runsSpelling(word: readonly string[], text: string): [end: number, length: number][] {
  return word.flatMap((_, start): [number, number][] => {
    let [end, spelt] = [start, ''];
    while (end < word.length && spelt.length < text.length) spelt += word[end++]!;
    return spelt === text ? [[end, end - start]] : [];
  });
}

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
  const groups = listedPairs(table, languages).filter(([foreign, native]) => foreign.length > 1 || native.length > 1);

  /** The groups that occur in two words, by the cell of the table in which they end. */
  function groupsIn(a: readonly string[], b: readonly string[]): Map<number, GroupMatch[]> {
    const found = new Map<number, GroupMatch[]>();
    const [first, second] = [a.join(''), b.join('')];
    for (const [foreign, native] of groups)
      if (first.includes(foreign) && second.includes(native))
        for (const [i, own] of runsSpelling(a, foreign))
          for (const [j, other] of runsSpelling(b, native))
            if (own + other > 2) {
              const step = stepOf(letters.id(foreign), letters.id(native));
              append(found, i * (b.length + 1) + j, { step, lengths: [own, other] });
            }
    return found;
  }

  return (foreign, native) => {
    const a = idsOf(foreign);
    const b = idsOf(native);
    const width = b.length + 1;
    if (totals.length < (a.length + 1) * width) totals = new Float64Array((a.length + 1) * width);
    const matches = groups.length ? groupsIn(foreign, native) : undefined;
    const through = ({ step, lengths }: GroupMatch, at: number) =>
      totals[at - lengths[0] * width - lengths[1]]! + step[2];
    for (let j = 0; j < width; j++) totals[j] = j * gap;
    for (let i = 1, at = width; i <= a.length; i++) {
      totals[at++] = i * gap;
      for (let j = 0; j < b.length; j++, at++) {
        const gapped = Math.min(totals[at - 1]!, totals[at - width]!) + gap;
        totals[at] = Math.min(gapped, totals[at - width - 1]! + stepOf(a[i - 1]!, b[j]!)[2]);
        if (matches) for (const group of matches.get(at) ?? []) totals[at] = Math.min(totals[at]!, through(group, at));
      }
    }
    const steps: Step[] = [];
    for (let i = a.length, j = b.length; i || j;) {
      const at = i * width + j;
      const paid = totals[at]! + TIE;
      const match = i && j ? stepOf(a[i - 1]!, b[j - 1]!)[2] + totals[at - width - 1]! : Infinity;
      const group = matches?.get(at)?.find((one) => through(one, at) <= paid);
      if (group) {
        steps.push(group.step);
        [i, j] = [i - group.lengths[0], j - group.lengths[1]];
      } else if (match <= paid) steps.push(stepOf(a[--i]!, b[--j]!));
      else if (j && (!i || totals[at - 1]! + gap <= paid)) steps.push(stepOf(GAP, b[--j]!));
      else steps.push(stepOf(a[--i]!, GAP));
    }
    const distance = totals[a.length * width + b.length]!;
    return { steps: steps.reverse(), distance, normalised: distance / (steps.length || 1) };
  };
}
