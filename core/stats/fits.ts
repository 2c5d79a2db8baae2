import { range } from '../collections.ts';
import { UserError } from '../errors.ts';
import { sigmoid, sum } from './basic.ts';
import { deviance, fitLogistic, linearPart, type Observation } from './binomial.ts';
import type { Basis } from './least-squares.ts';
import { permutation, seeded } from './random.ts';
import { NORMAL_DF } from './significance.ts';
import { innerProduct, wide, type Wide } from './wide.ts';

/** What the linear and the binomial model both give. */
export interface Fit {
  estimates: number[];
  errors: number[];
  residuals: number[];
  /** Each row's prediction by a model fitted without it; NaN where there is none. */
  heldOut: number[];
  folds: number;
  /** The degrees of freedom of the coefficients' tests. */
  df: number;
  /** The sum of squares, or the deviance, that the predictors account for, and the dispersion to judge it by. */
  explained: number;
  dispersion: number;
}

export function linearFit(basis: Basis, y: number[], total: number): Fit {
  const { coefficients, residuals: exact } = basis.fit(y.map(wide));
  const residuals = exact.map(([value]) => value);
  const squares = innerProduct(exact, exact)[0];
  const df = y.length - coefficients.length;
  const dispersion = squares / df;
  return {
    estimates: coefficients.map(([value]) => value),
    errors: basis.variances().map((variance) => Math.sqrt(variance * dispersion)),
    residuals,
    // Leaving a row out needs no new fit: its residual grows by 1 / (1 − leverage).
    heldOut: y.map((value, i) => {
      const rest = 1 - basis.leverage(i);
      return rest > 1e-10 ? value - residuals[i]! / rest : NaN;
    }),
    folds: y.length,
    df,
    explained: total - squares,
    dispersion,
  };
}

/** Beyond this many rows the binomial model is cross-validated in ten folds, not row by row. */
const LEAVE_ONE_OUT = 300;

export const SEPARATED = 'The predictors separate right from wrong answers perfectly, so the odds have no estimate.';

/**
 * Items differ by more than chance, so standard errors grow with the measured dispersion (quasi-binomial).
 * Single yes-or-no answers have no dispersion to measure.
 */
export function binomialFit(columns: Wide[][], y: number[], trials: number[] | undefined, intercept: boolean): Fit {
  const rows: Observation[] = y.map((share, i) => ({
    x: columns.map((column) => column[i]![0]),
    y: share,
    trials: trials?.[i] ?? 1,
  }));
  const zeros = columns.map(() => 0);
  const { coefficients, variances } = fitLogistic(rows, zeros);
  if (!variances) throw new UserError(SEPARATED);
  const logOdds = rows.map(({ x }) => linearPart(x, coefficients));
  const residuals = y.map((share, i) => share - sigmoid(logOdds[i]!));
  const df = y.length - columns.length;
  const pearson = sum(
    rows.map((row, i) => (row.trials * residuals[i]! ** 2) / (sigmoid(logOdds[i]!) * sigmoid(-logOdds[i]!))),
  );
  const single = rows.every((row) => row.trials === 1 && (row.y === 0 || row.y === 1));
  const dispersion = single ? 1 : Math.max(trials ? 1 : 0, pearson / df);
  const bare = rows.map((row) => ({ ...row, x: [1] }));
  const baseline = intercept ? fitLogistic(bare, [0]).coefficients[0]! : 0;

  const folds = y.length > LEAVE_ONE_OUT ? 10 : y.length;
  const foldOf = permutation(y.length, seeded(1)).map((place) => place % folds);
  const refits = range(folds).map((fold) =>
    fitLogistic(
      rows.filter((_, i) => foldOf[i] !== fold),
      coefficients,
    ),
  );
  return {
    estimates: coefficients,
    errors: variances.map((variance) => Math.sqrt(variance * dispersion)),
    residuals,
    heldOut: rows.map(({ x }, i) => {
      const refit = refits[foldOf[i]!]!;
      return refit.variances ? sigmoid(linearPart(x, refit.coefficients)) : NaN;
    }),
    folds,
    df: dispersion === 1 ? NORMAL_DF : df,
    explained: sum(rows.map((row, i) => deviance(row, baseline) - deviance(row, logOdds[i]!))),
    dispersion,
  };
}
