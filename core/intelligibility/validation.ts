import { z } from 'zod';
import { unique } from '../collections.ts';
import { pearson, spearman } from '../stats/correlation.ts';
import { findLanguage, identifyLanguage } from '../text/languages.ts';
import { baseTag } from '../text/normalise.ts';
import type { Baselines } from './baselines.ts';
import type { HumanScores } from './human.ts';
import { describeFittedPairs, wasFittedOn } from './listener.ts';
import type { ScoreFigures } from './run.ts';

const figure = z.number().nullable();

/** How well a measure follows people. `p`, `low` and `high` belong to Spearman's coefficient. */
const agreementFigures = z.object({
  n: z.int(),
  spearman: figure,
  p: figure,
  low: figure,
  high: figure,
  pearson: figure,
  pearsonP: figure,
  pearsonLow: figure,
  pearsonHigh: figure,
});
export type Agreement = z.output<typeof agreementFigures>;

const validationPoint = z.object({
  speaker: z.string(),
  listener: z.string(),
  human: z.number(),
  score: z.number(),
  chrF: figure,
  levenshtein: figure,
});
export type ValidationPoint = z.output<typeof validationPoint>;

export const validationFigures = agreementFigures.extend({
  column: z.string(),
  baselines: z.object({ chrF: agreementFigures, levenshtein: agreementFigures }),
  points: z.array(validationPoint),
  /** Languages of the human scores that the run lacks. */
  unmatched: z.array(z.string()),
  /** How many of the pairs the index was fitted on, and what a reader must then be told; otherwise 0 and ''. */
  fitted: z.int(),
  caveat: z.string(),
});
export type Validation = z.output<typeof validationFigures>;

export const BASELINE_NAMES = { chrF: 'chrF baseline', levenshtein: 'Levenshtein baseline' };

/** The p-value to show. There is none for an index that was fitted on the pairs, since that is no test. */
export const testedP = (p: number | null, fitted: number): number | null => (fitted ? null : p);

/** `baselines` runs parallel to the run's scores. A pair counts only if it has both a human and a computed score. */
export function validate(
  run: ScoreFigures,
  baselines: readonly Baselines[],
  human: HumanScores,
  column: number,
): Validation {
  const languages = run.languages.map(({ label, name }) => ({ ...identifyLanguage(label), label, name }));
  const labelOf = (text: string) => {
    // People tested on "pt" stand for the project's pt-BR if that is its only Portuguese.
    const kin = languages.filter(({ tag }) => tag && baseTag(tag) === identifyLanguage(text).tag);
    return (findLanguage(languages, text) ?? (kin.length === 1 ? kin[0] : undefined))?.label;
  };
  const points = human.rows.flatMap((row): ValidationPoint[] => {
    const [speaker, listener, value] = [labelOf(row.speaker), labelOf(row.listener), row.values[column]];
    const at = run.scores.findIndex((cell) => cell.speaker === speaker && cell.listener === listener);
    const score = run.scores[at]?.score;
    if (!speaker || !listener || typeof value !== 'number' || typeof score !== 'number') return [];
    return [{ speaker, listener, human: value, score, ...(baselines[at] ?? { chrF: null, levenshtein: null }) }];
  });
  const agreement = (measure: 'score' | keyof Baselines): Agreement => {
    const [x, y] = [points.map((point) => point[measure]), points.map((point) => point.human)];
    const [{ n, r, p, low, high }, linear] = [spearman(x, y), pearson(x, y)];
    const own = { pearson: linear.r, pearsonP: linear.p, pearsonLow: linear.low, pearsonHigh: linear.high };
    return { n, spearman: r, p, low, high, ...own };
  };
  const fitted = run.options.index === 'listener' ? points.filter(wasFittedOn).length : 0;
  return {
    fitted,
    caveat: fitted ? describeFittedPairs(fitted, points.length) : '',
    column: human.columns[column]!,
    ...agreement('score'),
    baselines: { chrF: agreement('chrF'), levenshtein: agreement('levenshtein') },
    points,
    unmatched: unique(human.rows.flatMap(({ speaker, listener }) => [speaker, listener])).filter(
      (text) => !labelOf(text),
    ),
  };
}
