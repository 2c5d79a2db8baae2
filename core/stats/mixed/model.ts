import { range, Vocabulary } from '../../collections.ts';
import { UserError } from '../../errors.ts';
import { count } from '../../text/normalise.ts';
import { sigmoid, standardDeviation, sum } from '../basic.ts';
import { fitLogistic } from '../binomial.ts';
import type { Data } from '../design.ts';
import { SEPARATED } from '../fits.ts';
import type { Formula } from '../formula.ts';
import { modelMatrix, type ModelMatrix } from '../model-matrix.ts';
import type { Coefficient, Regression } from '../regression.ts';
import { NORMAL_DF, tTest } from '../significance.ts';
import { RandomIntercepts, type Grouping } from './intercepts.ts';
import { fitLinearMixed } from './linear.ts';
import { fitLogisticMixed } from './logistic.ts';
import { orthogonalise, type MixedProblem } from './problem.ts';

/** The most levels that all groupings but the largest may have together. */
const MAX_LEVELS = 3000;

/** A model with random intercepts. As an equation it predicts for an average respondent and item. */
export interface MixedModel extends Pick<
  Regression,
  'family' | 'outcome' | 'n' | 'levels' | 'missing' | 'collinear' | 'notes'
> {
  /** In a binomial model `t` is a z value and `df` is null. */
  coefficients: (Coefficient & { df: number | null })[];
  /** Each grouping's number of levels, and the standard deviation of their intercepts. */
  random: { name: string; levels: number; sd: number }[];
  residualSd: number | null;
  /** In a linear model it is the restricted one, which cannot compare models whose predictors differ. */
  logLikelihood: number;
  aic: number;
  /** The shares of the variance that the predictors account for, alone and with the random intercepts. */
  marginalR2: number;
  conditionalR2: number;
  points: { row: number; observed: number; fitted: number }[];
}

function groupingsOf(data: Data, { groups, rows }: ModelMatrix, linear: boolean): (Grouping & { name: string })[] {
  return groups.map((name) => {
    const names = new Vocabulary();
    const levels = Int32Array.from(rows, (row) => names.id(String(data.get(name)![row])));
    const size = names.items.length;
    if (size < 2) throw new UserError(`"${name}" is the same in every row, so it cannot have random intercepts.`);
    if (linear && size === rows.length)
      throw new UserError(`"${name}" is different in every row, so its intercepts cannot be told from the residuals.`);
    return { name, levels, size };
  });
}

function fitBinomial(problem: MixedProblem, { outcome, y, trials }: ModelMatrix) {
  if (!trials && y.some((share) => share !== 0 && share !== 1))
    throw new UserError(`A binomial mixed model needs "${outcome}" as 0 or 1, or a column with the number of answers.`);
  const sizes = Float64Array.from(y, (_, i) => trials?.[i] ?? 1);
  const rows = y.map((share, i) => ({ x: problem.columns.map((column) => column[i]!), y: share, trials: sizes[i]! }));
  const { coefficients, variances } = fitLogistic(
    rows,
    problem.columns.map(() => 0),
  );
  if (!variances) throw new UserError(SEPARATED);
  return fitLogisticMixed({ ...problem, trials: sizes }, coefficients);
}

/** Fits a linear or logistic model with an intercept for each level of the columns in `formula.random`. */
export function fitMixed(data: Data, formula: Formula): MixedModel {
  const { family = 'linear' } = formula;
  const matrix = modelMatrix(data, formula);
  const { outcome, y, rows, kept, levels, missing, collinear } = matrix;
  const groupings = groupingsOf(data, matrix, family === 'linear');
  const bySize = groupings.toSorted((a, b) => b.size - a.size);
  if (sum(bySize.slice(1).map(({ size }) => size)) > MAX_LEVELS)
    throw new UserError(`Besides the largest, the groupings may have ${count(MAX_LEVELS, 'level')} in all.`);
  const problem = {
    ...orthogonalise(matrix.columns.map((column) => column.map(([value]) => value))),
    y: Float64Array.from(y),
    intercepts: new RandomIntercepts(bySize),
  };
  const fit = family === 'linear' ? fitLinearMixed(problem) : fitBinomial(problem, matrix);
  if (!fit || ![...fit.errors, fit.deviance].every(Number.isFinite))
    throw new UserError('The mixed model did not converge. Try fewer predictors, or more answers.');

  const scale = fit.residualSd ?? 1;
  const random = groupings.map((grouping) => {
    const sd = fit.deviations[bySize.indexOf(grouping)]!;
    return { name: grouping.name, levels: grouping.size, sd: sd < 1e-4 * scale ? 0 : sd };
  });
  // Nakagawa & Schielzeth (2013), with the variance of the logistic distribution for a binomial model's residuals.
  const explained = standardDeviation([...fit.fixed]) ** 2;
  const grouped = sum(random.map(({ sd }) => sd * sd));
  const total = explained + grouped + (fit.residualSd === null ? Math.PI ** 2 / 3 : scale ** 2);
  const link = family === 'binomial' ? sigmoid : (value: number) => value;
  return {
    family,
    outcome,
    n: rows.length,
    coefficients: matrix.terms.map((term) => {
      const j = kept.indexOf(term);
      if (j < 0) return { ...term, estimate: null, se: null, t: null, df: null, p: null, vif: null };
      const [estimate, se, df] = [fit.estimates[j]!, fit.errors[j]!, fit.df[j] ?? null];
      const t = estimate / se;
      return { ...term, estimate, se, t, df, p: tTest(t, df ?? NORMAL_DF), vif: matrix.inflation[j] ?? null };
    }),
    random,
    residualSd: fit.residualSd,
    logLikelihood: -fit.deviance / 2,
    aic: fit.deviance + 2 * (kept.length + random.length + Number(family === 'linear')),
    marginalR2: explained / total,
    conditionalR2: (explained + grouped) / total,
    levels,
    missing,
    collinear,
    notes: [
      ...matrix.notes,
      ...random.flatMap(({ name, levels, sd }) => [
        ...(sd ? [] : [`The fit is singular: the variance between the levels of ${name} is estimated as 0.`]),
        ...(levels < 5 ? [`With only ${levels} levels, the variance of ${name} is poorly estimated.`] : []),
        ...(family === 'binomial' && sd > 10
          ? [`The levels of ${name} nearly separate right from wrong answers, so the estimates are unreliable.`]
          : []),
      ]),
    ],
    points: range(rows.length).map((i) => ({
      row: rows[i]!,
      observed: y[i]!,
      fitted: link(fit.fixed[i]! + fit.random[i]!),
    })),
  };
}
