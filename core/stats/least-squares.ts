import { innerProduct, minus, negated, ONE, over, plus, times, ZERO, type Wide } from './wide.ts';

/** A column is a combination of earlier ones when less than this share of its squared length is its own. */
const COLLINEAR = 1e-21;

/** Columns made orthogonal in order, by modified Gram–Schmidt in 32-digit arithmetic. */
export class Basis {
  /** Each axis with its squared length, and the weights with which the columns add up to it. */
  readonly #axes: { vector: Wide[]; squared: Wide; weights: Wide[] }[] = [];
  /** The squared length of each column that was taken. */
  readonly #lengths: number[] = [];

  /** The least-squares fit of a vector on the columns so far. */
  fit(target: readonly Wide[]): { coefficients: Wide[]; residuals: Wide[] } {
    const residuals = [...target];
    const coefficients = this.#axes.map(() => ZERO);
    for (const { vector, squared, weights } of this.#axes) {
      const share = over(innerProduct(vector, residuals), squared);
      for (let i = 0; i < vector.length; i++) residuals[i] = minus(residuals[i]!, times(share, vector[i]!));
      weights.forEach((weight, j) => (coefficients[j] = plus(coefficients[j]!, times(share, weight))));
    }
    return { coefficients, residuals };
  }

  /** Takes a column, unless it adds nothing: then returns the taken columns that it is made of. */
  add(column: readonly Wide[]): number[] | undefined {
    const { coefficients, residuals: vector } = this.fit(column);
    const length = innerProduct(column, column)[0];
    const squared = innerProduct(vector, vector);
    if (squared[0] <= COLLINEAR * length)
      return coefficients.flatMap(([part], j) => (part ** 2 * this.#lengths[j]! > 1e-14 * length ? [j] : []));
    this.#axes.push({ vector, squared, weights: [...coefficients.map(negated), ONE] });
    this.#lengths.push(length);
    return undefined;
  }

  /** The diagonal of (XᵀX)⁻¹. */
  variances(): number[] {
    return this.#lengths.map((_, j) =>
      this.#axes.reduce((total, { weights, squared }) => total + (weights[j]?.[0] ?? 0) ** 2 / squared[0], 0),
    );
  }

  /** How much a row decides its own fitted value. */
  leverage(row: number): number {
    return this.#axes.reduce((total, { vector, squared }) => total + vector[row]![0] ** 2 / squared[0], 0);
  }
}
