// Fits a conditional logit model (McFadden 1974) by Newton's method.
import { Matrix, solve } from 'ml-matrix';
import { softmax } from '#core/comparison/choice.ts';
import { fitWeights } from '#core/proposals/weights.ts';

/** Each choice has `features`, `size` of them for each option in turn, and the number of the `right` option. */
export function fitChoices(choices, size, penalty = 3) {
  const weights = new Float64Array(size);
  const [centre, centred] = [new Float64Array(size), new Float64Array(size)];
  for (let round = 0; round < 30; round++) {
    const gradient = weights.map((weight) => penalty * weight);
    const hessian = new Float64Array(size * size);
    for (const { features, right, weight = 1 } of choices) {
      const chances = softmax(features, weights);
      centre.fill(0);
      for (let c = 0; c < chances.length; c++)
        for (let j = 0; j < size; j++) centre[j] += chances[c] * features[c * size + j];
      for (let j = 0; j < size; j++) gradient[j] += weight * (centre[j] - features[right * size + j]);
      for (let c = 0; c < chances.length; c++) {
        if (chances[c] < 1e-3) continue;
        for (let j = 0; j < size; j++) centred[j] = features[c * size + j] - centre[j];
        for (let j = 0; j < size; j++) {
          const scaled = weight * chances[c] * centred[j];
          for (let k = 0; k <= j; k++) hessian[j * size + k] += scaled * centred[k];
        }
      }
    }
    const full = new Matrix(size, size).apply(function (j, k) {
      this.set(j, k, hessian[Math.max(j, k) * size + Math.min(j, k)] + (j === k ? penalty : 0));
    });
    const step = solve(full, Matrix.columnVector([...gradient])).to1DArray();
    const longest = Math.max(...step.map(Math.abs));
    step.forEach((value, j) => (weights[j] -= value / Math.max(1, longest / 2)));
    if (longest < 1e-3) break;
  }
  return [...weights];
}

export const fitNamedChoices = (choices, names) =>
  Object.fromEntries(fitChoices(choices, names.length).map((weight, j) => [names[j], weight]));

/** A logistic model of whether examples are `right`, over all the features that the first has. */
export const fitBinary = (examples) =>
  fitWeights(
    examples,
    { bias: 0, of: Object.fromEntries(Object.keys(examples[0].features).map((name) => [name, 0])) },
    2,
  );
