// Penalised iteratively reweighted least squares: Newton's method for the most likely intercepts of a logistic model.
import { Cholesky } from './cholesky.ts';
import type { Factored } from './intercepts.ts';
import { combine, inner, type MixedProblem } from './problem.ts';

/** The outcome is a share of `trials`. */
export type LogisticProblem = MixedProblem & { trials: Float64Array };

/** The model at one θ, one set of coefficients, and one set of intercepts (`modes`, in units of their θ). */
export interface State {
  theta: readonly number[];
  coefficients: readonly number[];
  modes: Float64Array;
  logOdds: Float64Array;
  chances: Float64Array;
  residuals: Float64Array;
  weights: Float64Array;
  /** −2 × the rows' log-likelihood, plus the squares of the modes. */
  penalised: number;
}

export function stateAt(
  { columns, y, trials, intercepts }: LogisticProblem,
  { theta, coefficients, modes }: Pick<State, 'theta' | 'coefficients' | 'modes'>,
): State {
  const logOdds = combine([intercepts.byRow(theta, modes), ...columns], [1, ...coefficients]);
  const [chances, residuals, weights] = [y.slice(), y.slice(), y.slice()];
  let penalised = inner(modes, modes);
  for (let i = 0; i < y.length; i++) {
    const value = logOdds[i]!;
    const odds = Math.exp(-Math.abs(value));
    chances[i] = (value > 0 ? 1 : odds) / (1 + odds);
    residuals[i] = trials[i]! * (y[i]! - chances[i]!);
    weights[i] = (trials[i]! * odds) / (1 + odds) ** 2;
    penalised += 2 * trials[i]! * (Math.max(value, 0) + Math.log1p(odds) - y[i]! * value);
  }
  return { theta, coefficients, modes, logOdds, chances, residuals, weights, penalised };
}

/** Newton's step for the modes alone. `system` is H at this state. */
export function modeStep({ intercepts }: LogisticProblem, { theta, residuals, modes }: State, system: Factored) {
  return system.solve(combine([intercepts.byLevel(theta, residuals), modes], [1, -1]));
}

/** Newton's step for the modes and the coefficients together. */
function jointStep(problem: LogisticProblem, state: State, system: Factored) {
  const { columns, intercepts } = problem;
  const alone = modeStep(problem, state, system);
  const weighted = columns.map((column) => column.map((value, i) => value * state.weights[i]!));
  const totals = weighted.map((column) => intercepts.byLevel(state.theta, column));
  const solved = totals.map((own) => system.solve(own));
  const information = new Float64Array(columns.length ** 2);
  for (let j = 0; j < columns.length; j++)
    for (let k = 0; k <= j; k++)
      information[j * columns.length + k] = inner(weighted[j]!, columns[k]!) - inner(totals[j]!, solved[k]!);
  const coefficients = Float64Array.from(columns, (own, j) => inner(own, state.residuals) - inner(totals[j]!, alone));
  new Cholesky(information, columns.length).solve(coefficients);
  return { coefficients, modes: combine([alone, ...solved], [1, ...coefficients.map((value) => -value)]) };
}

/** Takes Newton's steps until they vanish. With `joint`, the coefficients move too. */
export function converge(problem: LogisticProblem, start: Parameters<typeof stateAt>[1], joint: boolean) {
  let state = stateAt(problem, start);
  for (let round = 0; ; round++) {
    const from = state;
    const system = problem.intercepts.factor(from.theta, from.weights);
    const step = joint
      ? jointStep(problem, from, system)
      : { modes: modeStep(problem, from, system), coefficients: [] };
    if (round > 100 || ![...step.modes, ...step.coefficients].some((value) => Math.abs(value) > 1e-8))
      return { state, system };
    for (let length = 1; length > 1e-6; length /= 2) {
      state = stateAt(problem, {
        theta: from.theta,
        coefficients: from.coefficients.map((value, j) => value + length * (step.coefficients[j] ?? 0)),
        modes: combine([from.modes, step.modes], [1, length]),
      });
      if (state.penalised <= from.penalised * (1 + 1e-12)) break;
    }
  }
}
