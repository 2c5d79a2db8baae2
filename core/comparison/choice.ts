/** A model's weights by the names of their features. */
export type NamedWeights = Record<string, number>;

export const inOrder = (weights: NamedWeights, names: readonly string[]): number[] =>
  names.map((name) => weights[name]!);

export function normalised(values: readonly number[]): number[] {
  let total = 0;
  for (const value of values) total += value;
  return values.map((value) => value / total);
}

/** The chance of each of some options, whose features follow one another, under a conditional logit model. */
export function softmax(features: ArrayLike<number>, weights: ArrayLike<number>): number[] {
  const odds: number[] = [];
  for (let at = 0; at < features.length; at += weights.length) {
    let total = 0;
    for (let j = 0; j < weights.length; j++) total += features[at + j]! * weights[j]!;
    odds.push(total);
  }
  const highest = Math.max(...odds);
  return normalised(odds.map((value) => Math.exp(value - highest)));
}

export const placeOfHighest = (values: readonly number[]): number => values.indexOf(Math.max(...values));
