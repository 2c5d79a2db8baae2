import { innerProduct, minus, ONE, over, times, ZERO, type Wide } from './wide.ts';

/** A column is a combination of earlier ones when less than this share of its squared length is its own. */
const COLLINEAR = 1e-21;

/** Columns made orthogonal in order, by modified Gram–Schmidt in 32-digit arithmetic. */
export class Basis {
  readonly #axes: { vector: Wide[]; squared: Wide; recipe: Wide[] }[] = [];
  /** The squared length of each column that was taken. */
  readonly #lengths: number[] = [];

  /** The least-squares fit of a vector on the columns so far. */
  fit(target: readonly Wide[]): { coefficients: Wide[]; residuals: Wide[] } {
    const residuals = [...target];
    const coefficients = this.#axes.map(() => ZERO);
    for (const { vector, squared, recipe } of this.#axes) {
      const share = over(innerProduct(vector, residuals), squared);
      for (let i = 0; i < vector.length; i++) residuals[i] = minus(residuals[i]!, times(share, vector[i]!));
      recipe.forEach((part, j) => (coefficients[j] = minus(coefficients[j]!, times(share, part))));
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
    // The recipe is negated: an axis is −Σ recipe · column.
    this.#axes.push({ vector, squared, recipe: [...coefficients, minus(ZERO, ONE)] });
    this.#lengths.push(length);
    return undefined;
  }

  /** The diagonal of (XᵀX)⁻¹. */
  variances(): number[] {
    return this.#lengths.map((_, j) =>
      this.#axes.reduce((total, { recipe, squared }) => total + (recipe[j]?.[0] ?? 0) ** 2 / squared[0], 0),
    );
  }

  /** How much a row decides its own fitted value. */
  leverage(row: number): number {
    return this.#axes.reduce((total, { vector, squared }) => total + vector[row]![0] ** 2 / squared[0], 0);
  }
}
