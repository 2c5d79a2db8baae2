import { obtain, unorderedPairs } from '../collections.ts';
import { sum } from '../stats/basic.ts';
import { cellOf, type PairRow, type IntelligibilityRun } from './run.ts';

/** A pair of languages, named so that the listener understands the speaker at least as well as the reverse. */
export interface Asymmetry {
  speaker: string;
  listener: string;
  score: number;
  reverse: number;
  mean: number;
  gap: number;
  ratio: number | null;
  /** Whether the two intervals are apart. */
  clear: boolean;
}

/** Widest gap first. */
export function asymmetries(run: Pick<IntelligibilityRun, 'languages' | 'scores'>): Asymmetry[] {
  const found: Asymmetry[] = [];
  for (const [a, b] of unorderedPairs(run.languages)) {
    const [x, y] = [cellOf(run, a.label, b.label), cellOf(run, b.label, a.label)];
    if (typeof x?.score !== 'number' || typeof y?.score !== 'number') continue;
    const [easier, harder] = x.score >= y.score ? [x, y] : [y, x];
    const [score, reverse] = [easier.score!, harder.score!];
    found.push({
      speaker: easier.speaker,
      listener: easier.listener,
      score,
      reverse,
      mean: (score + reverse) / 2,
      gap: score - reverse,
      ratio: reverse ? score / reverse : null,
      clear: easier.low! > harder.high!,
    });
  }
  return found.sort((x, y) => y.gap - x.gap);
}

/** A word pair's contributions to two scores. Over all pairs, the differences add up to that of the scores. */
export interface WordDifference {
  formA: string;
  formB: string;
  first: number;
  second: number;
  difference: number;
}

/**
 * The word pairs in which two scores differ, those that add most to the difference first.
 * With `opposite`, the second score has speaker and listener exchanged.
 */
export function wordDifferences(first: readonly PairRow[], second: readonly PairRow[], opposite: boolean) {
  const rows = new Map<string, WordDifference>();
  const row = (formA: string, formB: string) =>
    obtain(rows, `${formA}\n${formB}`, () => ({ formA, formB, first: 0, second: 0, difference: 0 }));
  for (const { formA, formB, contribution } of first) row(formA, formB).first += contribution;
  for (const { formA, formB, contribution } of second)
    (opposite ? row(formB, formA) : row(formA, formB)).second += contribution;
  const differing = [...rows.values()]
    .map((words) => ({ ...words, difference: words.first - words.second }))
    .filter(({ difference }) => Math.abs(difference) > 1e-12);
  const way = sum(differing.map(({ difference }) => difference)) < 0 ? -1 : 1;
  return differing.sort((x, y) => way * (y.difference - x.difference));
}
