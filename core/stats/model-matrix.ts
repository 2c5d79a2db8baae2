import { UserError } from '../errors.ts';
import { count } from '../text/normalise.ts';
import { centred, sum } from './basic.ts';
import { designOf, INTERCEPT, requireColumn, termValue, type Data, type Design, type Term } from './design.ts';
import type { Formula } from './formula.ts';
import { Basis } from './least-squares.ts';
import type { Wide } from './wide.ts';

/** The numbers that a model is fitted to: the complete rows, and the terms that earlier ones do not determine. */
export interface ModelMatrix extends Design {
  outcome: string;
  /** For a binomial model, as shares. */
  y: number[];
  trials: number[] | undefined;
  /** The columns that have random intercepts. */
  groups: string[];
  kept: Term[];
  columns: Wide[][];
  basis: Basis;
  collinear: { name: string; with: string[] }[];
  /** How many times the other predictors inflate the variance of each kept term. */
  inflation: (number | null)[];
  /** Sentences that name the missing and collinear data. */
  notes: string[];
}

/** The sum of squares about the mean or, in a model without an intercept, about 0. */
export const spread = (values: number[], intercept: boolean): number =>
  sum((intercept ? centred(values) : values).map((value) => value * value));

function sharesOf(y: number[], trials: number[] | undefined, outcome: string): number[] {
  if (trials?.some((n) => n <= 0)) throw new UserError('Every number of answers must be above 0.');
  const shares =
    trials && y.every(Number.isInteger) && y.some((value) => value > 1) ? y.map((value, i) => value / trials[i]!) : y;
  if (shares.some((share) => share < 0 || share > 1))
    throw new UserError(`A binomial model needs "${outcome}" as shares from 0 to 1, or as counts with their totals.`);
  return shares;
}

function notesOn({ missing, collinear, kept, inflation }: Omit<ModelMatrix, 'notes'>): string[] {
  const inflated = kept.filter((_, j) => (inflation[j] ?? 0) > 10).map(({ name }) => name);
  return [
    ...missing.map(({ column, rows }) => `${count(rows.length, 'row')} left out for having no value of ${column}.`),
    ...collinear.map(({ name, with: others }) =>
      others.some((other) => other !== INTERCEPT)
        ? `${name} was left out: it is collinear with ${others.join(', ')}.`
        : `${name} was left out: it is constant.`,
    ),
    inflated.length ? `Nearly collinear (VIF above 10), so their estimates are unstable: ${inflated.join(', ')}.` : '',
  ].filter(Boolean);
}

export function modelMatrix(data: Data, formula: Formula): ModelMatrix {
  const { intercept = true, family = 'linear' } = formula;
  const named = (text: string) => requireColumn([...data.keys()], text);
  const outcome = named(formula.outcome);
  const totals = formula.trials && family === 'binomial' ? [named(formula.trials)] : [];
  const groups = [...new Set(formula.random?.map(named))];
  if (!formula.predictors.length && !(groups.length && intercept))
    throw new UserError('Choose at least one predictor.');
  const design = designOf(data, [outcome, ...totals], formula.predictors, intercept, groups);
  const { terms, rows, missing } = design;
  if (terms.some(({ factors }) => factors.some(({ column }) => column === outcome)))
    throw new UserError(`"${outcome}" cannot be both the outcome and a predictor.`);
  if (rows.length <= terms.length) {
    const gaps = missing.map(({ column, rows }) => ` ${column} is missing in ${count(rows.length, 'row')}.`).join('');
    throw new UserError(
      `${count(terms.length, 'coefficient')} need more than ${count(rows.length, 'complete row')}.${gaps}`,
    );
  }
  const numbers = (column: string) => rows.map((row) => Number(data.get(column)![row]));
  const trials = totals.map(numbers)[0];
  const y = family === 'binomial' ? sharesOf(numbers(outcome), trials, outcome) : numbers(outcome);
  if (y.every((value) => value === (intercept ? y[0] : 0)))
    throw new UserError(`"${outcome}" is the same in every row, so there is nothing to explain.`);

  const basis = new Basis();
  const kept: Term[] = [];
  const columns: Wide[][] = [];
  const collinear: ModelMatrix['collinear'] = [];
  for (const term of terms) {
    const column = rows.map((row) => termValue(term, data, row)!);
    if (column.some(([value]) => !(Math.abs(value) < 1e100)))
      throw new UserError(`The values of ${term.name} are too large.`);
    const parts = basis.add(column);
    if (parts) collinear.push({ name: term.name, with: parts.map((j) => kept[j]!.name) });
    else columns[kept.push(term) - 1] = column;
  }
  if (!kept.length) throw new UserError('Every predictor is 0 in every row.');
  const inflation = basis.variances().map((variance, j) => {
    const values = columns[j]!.map(([value]) => value);
    return kept[j]!.factors.length ? variance * spread(values, intercept) : null;
  });
  const matrix = { ...design, outcome, y, trials, groups, kept, columns, basis, collinear, inflation };
  return { ...matrix, notes: notesOn(matrix) };
}
