import { count } from '../text/normalise.ts';
import { isKnown, sigmoid, sum } from './basic.ts';
import { holdsText, requireColumn, termValue, type Data, type Design, type Term } from './design.ts';
import { binomialFit, linearFit } from './fits.ts';
import type { Family, Formula } from './formula.ts';
import { modelMatrix, spread } from './model-matrix.ts';
import { fTest, tTest } from './significance.ts';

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

/** Fits a model to the complete rows. A predictor that the earlier ones determine is left out and named. */
export function regress(data: Data, formula: Formula): Regression {
  const { intercept = true, family = 'linear' } = formula;
  const matrix = modelMatrix(data, formula);
  const { outcome, y, terms, kept, rows, levels, missing, collinear } = matrix;
  const n = rows.length;
  const total = spread(y, intercept);
  const fit =
    family === 'binomial'
      ? binomialFit(matrix.columns, y, matrix.trials, intercept)
      : linearFit(matrix.basis, y, total);
  const coefficients = terms.map((term): Coefficient => {
    const j = kept.indexOf(term);
    if (j < 0) return { ...term, estimate: null, se: null, t: null, p: null, vif: null };
    const [estimate, se] = [fit.estimates[j]!, fit.errors[j]!];
    const vif = matrix.inflation[j] ?? null;
    return { ...term, estimate, se, t: known(estimate / se), p: known(tTest(estimate / se, fit.df)), vif };
  });
  const df: Regression['df'] = [kept.length - Number(intercept), n - kept.length];
  const unexplained = squares(fit.residuals);
  const f = df[0] ? fit.explained / df[0] / fit.dispersion : NaN;
  const unpredicted = fit.heldOut.filter((value) => !isKnown(value)).length;
  const caveat = `No cross-validated R²: the model cannot be fitted without ${count(unpredicted, 'row')}.`;
  return {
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
    notes: [...matrix.notes, ...(unpredicted ? [caveat] : [])],
  };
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
