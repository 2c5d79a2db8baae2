// Maximum likelihood by the Laplace approximation, in the two stages of lme4's glmer() with its default settings.
import { range } from '../../collections.ts';
import { sum } from '../basic.ts';
import { deviance } from '../binomial.ts';
import type { Factored } from './intercepts.ts';
import { converge, modeStep, stateAt, type LogisticProblem, type State } from './logistic-steps.ts';
import { inverseCurvature, minimise, withNumericGradient, type Objective } from './minimise.ts';
import { combine, inner, originalEstimates, originalVariances, type MixedFit } from './problem.ts';

/** glmer() stops looking for the modes when a step lowers the penalised deviance by less than this share. */
const MODE_TOLERANCE = 1e-7;

/** The Laplace criterion at a point: the penalised deviance of `state`, plus the log-determinant of `system`. */
interface Laplace {
  state: State;
  /** The state whose weights are in `system`. */
  weighted: State;
  system: Factored;
  /** The least-squares problem that the modes of `weighted` solve. */
  solved: Pick<State, 'weights' | 'residuals'> & { system: Factored };
}

const criterion = ({ state, system }: Pick<Laplace, 'state' | 'system'>) => state.penalised + system.logDeterminant;

/** The determinant depends on a point directly, through the weights, and through the modes that move the weights. */
function gradientOf({ columns, intercepts }: LogisticProblem, { state, weighted, system, solved }: Laplace): number[] {
  const { theta, weights, chances } = weighted;
  const covariances = system.covariances();
  const throughWeights = combine(covariances, theta).map((h, i) => h * weights[i]! * (1 - 2 * chances[i]!));
  const throughModes = solved.system.solve(intercepts.byLevel(theta, throughWeights));
  const byLogOdds = intercepts
    .byRow(theta, throughModes)
    .map((value, i) => throughWeights[i]! - solved.weights[i]! * value);
  const byTheta = intercepts.levels.map((own, k) => {
    let total = 2 * inner(weights, covariances[k]!);
    for (let i = 0; i < own.length; i++) {
      const level = own[i]!;
      total += weighted.modes[level]! * byLogOdds[i]! + throughModes[level]! * solved.residuals[i]!;
      total -= 2 * state.modes[level]! * state.residuals[i]!;
    }
    return total;
  });
  return [...byTheta, ...columns.map((column) => inner(column, byLogOdds) - 2 * inner(column, state.residuals))];
}

/** The first stage searches θ alone, and takes the coefficients that are most likely together with the modes. */
function firstStage(problem: LogisticProblem, coefficients: number[]): State {
  const { levels, size } = problem.intercepts;
  let last = stateAt(problem, { theta: levels.map(() => 1), coefficients, modes: new Float64Array(size) });
  const value = (theta: readonly number[]) => {
    const converged = converge(problem, { ...last, theta }, true);
    last = converged.state;
    return criterion(converged);
  };
  minimise(withNumericGradient(value), last.theta, 1e-5);
  return last;
}

/** The criterion with the modes fully worked out. */
function exactLaplace(problem: LogisticProblem, first: State) {
  let { modes } = first;
  return (theta: number[], coefficients: number[]): Laplace => {
    const { state, system } = converge(problem, { theta, coefficients, modes }, false);
    ({ modes } = state);
    return { state, weighted: state, system, solved: { ...state, system } };
  };
}

/**
 * The criterion after two steps from the first stage's log-odds, with the determinant as it was before the second.
 * That is where glmer() stops on most data, and it makes standard errors up to 2% smaller than the exact criterion.
 */
function twoStepLaplace(problem: LogisticProblem, { weights, residuals, logOdds }: State) {
  const { columns, intercepts } = problem;
  const linearised = (other: Float64Array) =>
    residuals.map((value, i) => value + weights[i]! * (logOdds[i]! - other[i]!));
  return (theta: number[], coefficients: number[]): Laplace => {
    const begun = intercepts.factor(theta, weights);
    const modes = begun.solve(intercepts.byLevel(theta, linearised(combine(columns, coefficients))));
    const weighted = stateAt(problem, { theta, coefficients, modes });
    const system = intercepts.factor(theta, weighted.weights);
    const moved = combine([modes, modeStep(problem, weighted, system)], [1, 1]);
    return {
      state: stateAt(problem, { theta, coefficients, modes: moved }),
      weighted,
      system,
      solved: { system: begun, weights, residuals: linearised(weighted.logOdds) },
    };
  };
}

/** The second stage searches θ and the coefficients together. A point is the one followed by the other. */
function secondStage(problem: LogisticProblem, first: State, laplace: ReturnType<typeof exactLaplace>) {
  const size = first.theta.length;
  let last: { point: readonly number[]; result: Laplace } | undefined;
  const at = (point: readonly number[]) =>
    (point === last?.point ? last : (last = { point, result: laplace(point.slice(0, size), point.slice(size)) }))
      .result;
  const objective: Objective = {
    value: (point) => criterion(at(point)),
    gradient: (point) => gradientOf(problem, at(point)),
  };
  const best = minimise(objective, [...first.theta, ...first.coefficients]);
  return best && { ...at(best), objective, best };
}

const logChoose = (n: number, k: number) => sum(range(k).map((i) => Math.log((n - i) / (i + 1))));

/** `start` are the coefficients of the model without random intercepts. */
export function fitLogisticMixed(problem: LogisticProblem, start: number[]): MixedFit | undefined {
  const { columns, y, trials, intercepts } = problem;
  const first = firstStage(problem, start);
  const twoSteps = twoStepLaplace(problem, first);
  /** What the second step gains at a point, in units of the gain below which glmer() takes no third. */
  const lastGain = ({ theta, coefficients }: State) => {
    const { weighted, state } = twoSteps([...theta], [...coefficients]);
    const rows = sum(y.map((share, i) => deviance({ y: share, trials: trials[i]! }, state.logOdds[i]!)));
    return Math.abs(weighted.penalised - state.penalised) / (rows + inner(state.modes, state.modes)) / MODE_TOLERANCE;
  };
  let fit = secondStage(problem, first, twoSteps);
  const gain = fit ? lastGain(fit.state) : Infinity;
  // Near the threshold each criterion may have a minimum where it applies, and the lower one is taken.
  if (!(gain < 0.1)) {
    const exact = secondStage(problem, first, exactLaplace(problem, first));
    if (!(gain < 1) || (exact && lastGain(exact.state) >= 1 && criterion(exact) < criterion(fit!))) fit = exact;
  }
  if (!fit) return undefined;

  const { theta, coefficients, modes } = fit.state;
  const [from, to] = [theta.length, fit.best.length - 1];
  const covariance = inverseCurvature(fit.objective, fit.best).subMatrix(from, to, from, to).mul(2);
  const arrangements = sum(trials.map((size, i) => logChoose(Math.round(size), Math.round(size * y[i]!))));
  return {
    estimates: originalEstimates(problem, coefficients),
    errors: originalVariances(problem, covariance).map(Math.sqrt),
    df: columns.map(() => null),
    deviations: theta.map(Math.abs),
    residualSd: null,
    deviance: criterion(fit) - 2 * arrangements,
    fixed: combine(columns, coefficients),
    random: intercepts.byRow(theta, modes),
  };
}
