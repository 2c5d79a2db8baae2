import { UserError } from '../errors.ts';
import { count } from '../text/normalise.ts';
import { centred, isKnown, sigmoid, sum } from './basic.ts';
import {
  designOf,
  holdsText,
  INTERCEPT,
  requireColumn,
  termValue,
  type Data,
  type Design,
  type Term,
} from './design.ts';
import { binomialFit, linearFit } from './fits.ts';
import type { Family, Formula } from './formula.ts';
import { Basis } from './least-squares.ts';
import { fTest, tTest } from './significance.ts';
import type { Wide } from './wide.ts';

/** Its figures are null if it was left out as collinear. */
export interface Coefficient extends Term {
  estimate: number | null;
  se: number | null;
  t: number | null;
  p: number | null;
  /** How many times the other predictors inflate its variance. */
  vif: number | null;
}

/** All that predicting needs. */
export interface Equation {
  family: Family;
  coefficients: Pick<Coefficient, 'name' | 'factors' | 'estimate'>[];
  levels: Design['levels'];
}

export interface Regression extends Equation {
  outcome: string;
  n: number;
  coefficients: Coefficient[];
  /** On the outcome's own scale. Without an intercept it is measured from 0, as by R and NIST. */
  r2: number;
  adjustedR2: number;
  /** R² of each row's prediction by a model fitted without it (or without its fold). */
  crossValidatedR2: number | null;
  folds: number;
  f: number | null;
  df: [model: number, residual: number];
  p: number | null;
  residualSd: number;
  dispersion: number;
  missing: Design['missing'];
  collinear: { name: string; with: string[] }[];
  /** Sentences that name the missing and collinear data. */
  notes: string[];
  points: { row: number; observed: number; fitted: number; heldOut: number | null }[];
}

const squares = (values: number[]) => sum(values.map((value) => value * value));
const known = (value: number | undefined) => (isKnown(value) ? value : null);

function sharesOf(y: number[], trials: number[] | undefined, outcome: string): number[] {
  if (trials?.some((n) => n <= 0)) throw new UserError('Every number of answers must be above 0.');
  const shares =
    trials && y.every(Number.isInteger) && y.some((value) => value > 1) ? y.map((value, i) => value / trials[i]!) : y;
  if (shares.some((share) => share < 0 || share > 1))
    throw new UserError(`A binomial model needs "${outcome}" as shares from 0 to 1, or as counts with their totals.`);
  return shares;
}

function notesOn({ missing, collinear, coefficients, points }: Omit<Regression, 'notes'>): string[] {
  const inflated = coefficients.filter(({ vif }) => vif !== null && vif > 10).map(({ name }) => name);
  const unpredicted = points.filter(({ heldOut }) => heldOut === null).length;
  return [
    ...missing.map(({ column, rows }) => `${count(rows.length, 'row')} left out for having no value of ${column}.`),
    ...collinear.map(({ name, with: others }) =>
      others.some((other) => other !== INTERCEPT)
        ? `${name} was left out: it is collinear with ${others.join(', ')}.`
        : `${name} was left out: it is constant.`,
    ),
    inflated.length ? `Nearly collinear (VIF above 10), so their estimates are unstable: ${inflated.join(', ')}.` : '',
    unpredicted ? `No cross-validated R²: the model cannot be fitted without ${count(unpredicted, 'row')}.` : '',
  ].filter(Boolean);
}

/** Fits a model to the complete rows. A predictor that the earlier ones determine is left out and named. */
export function regress(data: Data, formula: Formula): Regression {
  const { intercept = true, family = 'linear' } = formula;
  const outcome = requireColumn([...data.keys()], formula.outcome);
  const totals = formula.trials && family === 'binomial' ? [requireColumn([...data.keys()], formula.trials)] : [];
  if (!formula.predictors.length) throw new UserError('Choose at least one predictor.');
  const { terms, levels, rows, missing } = designOf(data, [outcome, ...totals], formula.predictors, intercept);
  if (terms.some(({ factors }) => factors.some(({ column }) => column === outcome)))
    throw new UserError(`"${outcome}" cannot be both the outcome and a predictor.`);
  const n = rows.length;
  if (n <= terms.length) {
    const gaps = missing.map(({ column, rows }) => ` ${column} is missing in ${count(rows.length, 'row')}.`).join('');
    throw new UserError(`${count(terms.length, 'coefficient')} need more than ${count(n, 'complete row')}.${gaps}`);
  }
  const numbers = (column: string) => rows.map((row) => Number(data.get(column)![row]));
  const trials = totals.map(numbers)[0];
  const y = family === 'binomial' ? sharesOf(numbers(outcome), trials, outcome) : numbers(outcome);
  if (y.every((value) => value === (intercept ? y[0] : 0)))
    throw new UserError(`"${outcome}" is the same in every row, so there is nothing to explain.`);

  const basis = new Basis();
  const kept: Term[] = [];
  const columns: Wide[][] = [];
  const collinear: Regression['collinear'] = [];
  for (const term of terms) {
    const column = rows.map((row) => termValue(term, data, row)!);
    if (column.some(([value]) => !(Math.abs(value) < 1e100)))
      throw new UserError(`The values of ${term.name} are too large.`);
    const parts = basis.add(column);
    if (parts) collinear.push({ name: term.name, with: parts.map((j) => kept[j]!.name) });
    else columns[kept.push(term) - 1] = column;
  }
  if (!kept.length) throw new UserError('Every predictor is 0 in every row.');

  const spread = (values: number[]) => squares(intercept ? centred(values) : values);
  const total = spread(y);
  const fit = family === 'binomial' ? binomialFit(columns, y, trials, intercept) : linearFit(basis, y, total);
  const variances = basis.variances();
  const coefficients = terms.map((term): Coefficient => {
    const j = kept.indexOf(term);
    if (j < 0) return { ...term, estimate: null, se: null, t: null, p: null, vif: null };
    const [estimate, se] = [fit.estimates[j]!, fit.errors[j]!];
    const vif = term.factors.length ? variances[j]! * spread(columns[j]!.map(([value]) => value)) : null;
    return { ...term, estimate, se, t: known(estimate / se), p: known(tTest(estimate / se, fit.df)), vif };
  });
  const df: Regression['df'] = [kept.length - Number(intercept), n - kept.length];
  const unexplained = squares(fit.residuals);
  const f = df[0] ? fit.explained / df[0] / fit.dispersion : NaN;
  const result = {
    family,
    outcome,
    n,
    r2: 1 - unexplained / total,
    adjustedR2: 1 - (unexplained / total) * ((n - Number(intercept)) / df[1]),
    crossValidatedR2: known(1 - squares(y.map((value, i) => value - fit.heldOut[i]!)) / total),
    folds: fit.folds,
    f: known(f),
    df,
    p: df[0] ? fTest(f, df[0], fit.df) : null,
    residualSd: Math.sqrt(unexplained / df[1]),
    dispersion: fit.dispersion,
    coefficients,
    levels,
    missing,
    collinear,
    points: rows.map((row, i) => ({
      row,
      observed: y[i]!,
      fitted: y[i]! - fit.residuals[i]!,
      heldOut: known(fit.heldOut[i]),
    })),
  };
  return { ...result, notes: notesOn(result) };
}

/** The prediction for a row, or null if a predictor is missing or has a level that the model has not seen. */
export function predict(equation: Equation, data: Data, row: number): number | null {
  for (const [column, levels] of Object.entries(equation.levels))
    if (!levels.includes(String(data.get(column)?.[row]))) return null;
  const value = sum(
    equation.coefficients.map((term) =>
      term.estimate === null ? 0 : term.estimate * (termValue(term, data, row)?.[0] ?? NaN),
    ),
  );
  return known(equation.family === 'binomial' ? sigmoid(value) : value);
}

/** Predicts every row of another table, whose headers may differ in case or spacing. */
export function predictAll(equation: Equation, data: Data): (number | null)[] {
  const needed = equation.coefficients.flatMap(({ factors, estimate }) =>
    estimate === null ? [] : factors.map(({ column }) => column),
  );
  const own = new Map(
    [...needed, ...Object.keys(equation.levels)].map((name) => [
      name,
      data.get(requireColumn([...data.keys()], name))!,
    ]),
  );
  for (const name of needed) if (!Object.hasOwn(equation.levels, name)) holdsText(own, name);
  const [first = []] = data.values();
  return first.map((_, row) => predict(equation, own, row));
}
