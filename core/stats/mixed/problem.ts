import { inverse, Matrix, QrDecomposition } from 'ml-matrix';
import type { RandomIntercepts } from './intercepts.ts';

/** What the linear and the logistic mixed model are both fitted to. */
export interface MixedProblem {
  /** The fixed effects' columns, made orthogonal with a mean square of 1, so that one step size suits them all. */
  columns: Float64Array[];
  /** Turns coefficients of those columns into coefficients of the model's own. */
  toOriginal: Matrix;
  y: Float64Array;
  intercepts: RandomIntercepts;
}

export interface MixedFit {
  estimates: number[];
  errors: number[];
  /** The degrees of freedom of each coefficient's test; null for a z test. */
  df: (number | null)[];
  /** The standard deviation of each grouping's intercepts. */
  deviations: number[];
  residualSd: number | null;
  /** −2 × the log-likelihood, which for a linear model is the restricted one. */
  deviance: number;
  /** Each row's prediction by the fixed effects, and what its levels add to that. */
  fixed: Float64Array;
  random: Float64Array;
}

export function orthogonalise(columns: number[][]): Pick<MixedProblem, 'columns' | 'toOriginal'> {
  const scale = Math.sqrt(columns[0]!.length);
  const { orthogonalMatrix, upperTriangularMatrix } = new QrDecomposition(new Matrix(columns).transpose());
  return {
    columns: columns.map((_, j) => Float64Array.from(orthogonalMatrix.getColumn(j), (value) => value * scale)),
    toOriginal: inverse(upperTriangularMatrix).mul(scale),
  };
}

export function inner(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i]! * b[i]!;
  return total;
}

export function combine(columns: readonly Float64Array[], coefficients: readonly number[]): Float64Array {
  const sums = new Float64Array(columns[0]!.length);
  columns.forEach((column, j) => {
    for (let i = 0, weight = coefficients[j]!; i < sums.length; i++) sums[i]! += weight * column[i]!;
  });
  return sums;
}

export const originalEstimates = ({ toOriginal }: MixedProblem, coefficients: readonly number[]): number[] =>
  toOriginal.mmul(Matrix.columnVector([...coefficients])).to1DArray();

export const originalVariances = ({ toOriginal }: MixedProblem, covariance: Matrix): number[] =>
  toOriginal.mmul(covariance).mmul(toOriginal.transpose()).diag();
