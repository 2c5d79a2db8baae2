import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import { sigmoid } from './basic.ts';

export interface Observation {
  x: number[];
  /** The share of successes. */
  y: number;
  trials: number;
}

export const linearPart = (x: readonly number[], coefficients: readonly number[]): number =>
  x.reduce((total, value, j) => total + value * coefficients[j]!, 0);

/** One observation's share of the deviance, given the log-odds. It stays finite when they are huge. */
export function deviance({ y, trials }: Omit<Observation, 'x'>, logOdds: number): number {
  const entropy = (share: number) => (share > 0 ? share * Math.log(share) : 0);
  const softplus = Math.max(logOdds, 0) + Math.log1p(Math.exp(-Math.abs(logOdds)));
  return 2 * trials * (entropy(y) + entropy(1 - y) + softplus - y * logOdds);
}

export interface LogisticFit {
  coefficients: number[];
  /** The diagonal of the inverse information matrix; undefined if the estimates ran off without converging. */
  variances: number[] | undefined;
}

/** Maximum likelihood by Newton's method, with the step halved until the deviance falls. */
export function fitLogistic(observations: Observation[], start: number[]): LogisticFit {
  const size = start.length;
  const total = (b: number[]) => observations.reduce((all, one) => all + deviance(one, linearPart(one.x, b)), 0);
  let coefficients = start;
  let current = total(start);
  for (let round = 0; round < 30; round++) {
    const information = start.map(() => new Array<number>(size).fill(0));
    const gradient = new Array<number>(size).fill(0);
    for (const { x, y, trials } of observations) {
      const logOdds = linearPart(x, coefficients);
      const [yes, no] = [sigmoid(logOdds), sigmoid(-logOdds)];
      for (let j = 0; j < size; j++) {
        gradient[j]! += trials * (y * no - (1 - y) * yes) * x[j]!;
        for (let k = 0; k <= j; k++) information[k]![j] = information[j]![k]! += trials * yes * no * x[j]! * x[k]!;
      }
    }
    const factored = new CholeskyDecomposition(information);
    if (!factored.isPositiveDefinite()) break;
    let step = factored.solve(Matrix.columnVector(gradient)).to1DArray();
    const moved = () => coefficients.map((value, j) => value + step[j]!);
    if (observations.every(({ x }) => Math.abs(linearPart(x, step)) < 1e-8))
      return { coefficients: moved(), variances: factored.solve(Matrix.eye(size)).diag() };
    let next = total(moved());
    for (let halved = 0; halved < 30 && !(next <= current * (1 + 1e-10) + 1e-10); halved++) {
      step = step.map((value) => value / 2);
      next = total(moved());
    }
    [coefficients, current] = [moved(), next];
  }
  return { coefficients, variances: undefined };
}
