// A run of scores checked against one table of human scores.
import { z } from 'zod';
import { REFERENCES, writeMethod, type RunKind, type RunMethod, type Work } from '../runs/index.ts';
import { MOST_EXACT } from '../stats/correlation.ts';
import { count } from '../text/normalise.ts';
import { SAMPLED_LINES } from './baselines.ts';
import { validationFigures, type Validation } from './validation.ts';

const schema = z.object({
  /** The ID of the run that was checked, and the name of the table. */
  options: z.object({ run: z.string(), table: z.string() }),
  /** One for each of the table's columns of scores. */
  columns: z.array(validationFigures),
});
export type ValidationFigures = z.output<typeof schema>;

export const VALIDATION_RUN: RunKind<ValidationFigures> = { kind: 'validation', version: 1, schema };

/** Whether there are enough pairs of languages for a correlation. */
export const isReportable = ({ n }: Validation): boolean => n >= 3;

const CHRF: Work = [
  'Popović 2015',
  'Popović, Maja. 2015. chrF: Character n-gram F-score for automatic MT evaluation. In Proceedings of the Tenth Workshop on Statistical Machine Translation, 392–395.',
];

const BONETT: Work = [
  'Bonett & Wright 2000',
  'Bonett, Douglas G. & Thomas A. Wright. 2000. Sample size requirements for estimating Pearson, Kendall and Spearman correlations. Psychometrika 65(1). 23–28.',
];

export function validationMethod({ options: { table }, columns }: ValidationFigures): RunMethod {
  const shown = columns.filter(isReportable);
  const names = shown.map(
    ({ column, n }) => `“${column.replaceAll('_', ' ')}” (${count(n, 'directed language pair')})`,
  );
  return writeMethod((cite) => [
    `The scores were correlated with the human scores ${new Intl.ListFormat('en-GB').format(names)} of ${table}${/gooskens/i.test(table) ? ` (${cite(REFERENCES.gooskens)})` : ''}.`,
    `Spearman’s p is exact for up to ${MOST_EXACT} pairs and otherwise from Student’s t, and its interval is from Fisher’s z with the variance of ${cite(BONETT)}.`,
    'The pairs share languages, which the correlations’ intervals and p-values ignore.',
    shown.some(({ baselines }) => baselines.chrF.n) &&
      `Two baselines use no lexicon: the chrF of aligned sentences (${cite(CHRF)}), and each content word’s Levenshtein similarity to the nearest word of the aligned sentence. Both read up to ${count(SAMPLED_LINES, 'evenly spaced line')}, in Latin letters without accents.`,
  ]);
}
