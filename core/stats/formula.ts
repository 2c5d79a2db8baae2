import { z } from 'zod';

export const FAMILIES = ['linear', 'binomial'] as const;
export type Family = (typeof FAMILIES)[number];

export const CORRELATION_METHODS = ['pearson', 'spearman'] as const;

export const CORRECTIONS = ['holm', 'fdr', 'bonferroni', 'none'] as const;
export type Correction = (typeof CORRECTIONS)[number];

const name = z.string().max(1000);

export const formulaSchema = z.object({
  outcome: name,
  /** Column names, or "a*b", "a^2" and "log(a)". */
  predictors: z.array(name).max(200),
  intercept: z.boolean().optional(),
  family: z.enum(FAMILIES).optional(),
  /** For a binomial model, the column with the number of answers. The outcome is a share or a count of them. */
  trials: name.optional(),
  /** The columns whose levels each get a random intercept, which makes it a mixed model. */
  random: z.array(name).max(6).optional(),
});
export type Formula = z.output<typeof formulaSchema>;
