import { sigmoid } from '../stats/basic.ts';
import { fitLogistic } from '../stats/binomial.ts';

export type Features = Record<string, number>;

/** A logistic model over named features. A feature that is missing adds nothing. */
export interface Weights {
  bias: number;
  of: Features;
}

export function logOdds({ bias, of }: Weights, features: Features): number {
  let total = bias;
  for (const name in of) total += of[name]! * (features[name] ?? 0);
  return total;
}

export const probability = (weights: Weights, features: Features): number => sigmoid(logOdds(weights, features));

export interface Judged {
  features: Features;
  right: boolean;
  /** How much the example counts. */
  weight?: number;
}

/** Fits the features that `prior` names. Each weight is drawn toward its prior as by `firmness` more examples. */
export function fitWeights(examples: readonly Judged[], prior: Weights, firmness: number): Weights {
  const names = Object.keys(prior.of);
  const start = [prior.bias, ...Object.values(prior.of)];
  const observations = examples.map(({ features, right, weight = 1 }) => ({
    x: [1, ...names.map((name) => features[name] ?? 0)],
    y: Number(right),
    trials: weight,
  }));
  const anchors = start.map((value, j) => ({
    x: start.map((_, k) => Number(j === k)),
    y: sigmoid(value),
    // An example far from even odds says less, so more of them are needed.
    trials: firmness / (4 * sigmoid(value) * sigmoid(-value)),
  }));
  const [bias = 0, ...rest] = fitLogistic([...observations, ...anchors], start).coefficients;
  return { bias, of: Object.fromEntries(names.map((name, j) => [name, rest[j]!])) };
}

/** The bias and then the weights of these features, for where looking each up by name would be too slow. */
export const coefficientsOf = ({ bias, of }: Weights, names: readonly string[]): Float64Array =>
  Float64Array.from([bias, ...names.map((name) => of[name] ?? 0)]);

export function linearLogOdds(coefficients: Float64Array, features: Float64Array): number {
  let total = coefficients[0]!;
  for (let k = 0; k < features.length; k++) total += coefficients[k + 1]! * features[k]!;
  return total;
}
