import { Matrix } from 'ml-matrix';
import { memoise } from '../../collections.ts';
import { sum } from '../basic.ts';
import { Cholesky } from './cholesky.ts';
import { derivatives, inverseCurvature, minimise, withNumericGradient } from './minimise.ts';
import { combine, inner, originalEstimates, originalVariances, type MixedFit, type MixedProblem } from './problem.ts';

/** Restricted maximum likelihood (Bates et al. 2015), with Satterthwaite's degrees of freedom (Kuznetsova et al. 2017). */
export function fitLinearMixed(problem: MixedProblem): MixedFit | undefined {
  const { columns, y, intercepts, toOriginal } = problem;
  const [n, p] = [y.length, columns.length];
  // Only what least squares leaves over is fitted, so that a large mean costs no digits.
  const plain = columns.map((column) => inner(column, y) / n);
  const residuals = combine(columns, plain).map((value, i) => y[i]! - value);
  const squares = inner(residuals, residuals);
  const ones = new Float64Array(n).fill(1);
  const start = intercepts.levels.map(() => 1);
  const totals = [...columns, residuals].map((column) => intercepts.byLevel(start, column));
  const groupingOf = new Uint8Array(intercepts.size);
  intercepts.levels.forEach((own, k) => own.forEach((level) => (groupingOf[level] = k)));

  const solveFor = memoise((key: string) => {
    const theta = key.split(',').map(Number);
    const system = intercepts.factor(theta, ones);
    const scaled = totals.map((own) => own.map((value, level) => value * theta[groupingOf[level]!]!));
    const solved = scaled.map((own) => system.solve(own));
    const absorbed = (j: number, k: number) => inner(scaled[j]!, solved[k]!);
    const information = new Float64Array(p * p);
    for (let j = 0; j < p; j++)
      for (let k = 0; k <= j; k++) information[j * p + k] = (j === k ? n : 0) - absorbed(j, k);
    const factored = new Cholesky(information, p);
    const pull = Float64Array.from(columns, (_, j) => -absorbed(j, p));
    const shift = pull.slice();
    factored.solve(shift);
    return {
      shift,
      factored,
      modes: combine(solved, [...shift.map((value) => -value), 1]),
      logDeterminants: system.logDeterminant + factored.logDeterminant,
      penalisedSquares: squares - absorbed(p, p) - inner(pull, shift),
    };
  });
  const at = (theta: readonly number[]) => solveFor(theta.join());
  const bestLogVariance = (theta: readonly number[]) => Math.log(at(theta).penalisedSquares / (n - p));
  const criterion = (theta: readonly number[], logVariance: number) =>
    at(theta).logDeterminants +
    at(theta).penalisedSquares / Math.exp(logVariance) +
    (n - p) * (Math.log(2 * Math.PI) + logVariance);

  const theta = minimise(
    withNumericGradient((point) => criterion(point, bestLogVariance(point))),
    start,
  );
  if (!theta) return undefined;
  const logVariance = bestLogVariance(theta);
  // These take θ and, before it, the change in the residuals' log variance.
  const variancesAt = ([change = 0, ...point]: readonly number[]) =>
    originalVariances(
      problem,
      Matrix.from1DArray(p, p, at(point).factored.inverse()).mul(Math.exp(logVariance + change)),
    );
  const criterionAt = ([change = 0, ...point]: readonly number[]) => criterion(point, logVariance + change);
  const best = [0, ...theta];
  const variances = variancesAt(best);
  const uncertainty = inverseCurvature(withNumericGradient(criterionAt), best).mul(2);
  const slopes = new Matrix(derivatives(variancesAt, best, 1e-4));
  const variancesOfVariances = slopes.transpose().mmul(uncertainty).mmul(slopes).diag();

  const coefficients = plain.map((value, j) => value + at(theta).shift[j]!);
  const residualSd = Math.exp(logVariance / 2);
  return {
    estimates: originalEstimates(problem, coefficients),
    errors: variances.map(Math.sqrt),
    df: variances.map((variance, j) => (2 * variance ** 2) / variancesOfVariances[j]!),
    deviations: theta.map((value) => Math.abs(value) * residualSd),
    residualSd,
    deviance: criterionAt(best) - 2 * sum(toOriginal.diag().map((value) => Math.log(Math.abs(value)))),
    fixed: combine(columns, coefficients),
    random: intercepts.byRow(theta, at(theta).modes),
  };
}
