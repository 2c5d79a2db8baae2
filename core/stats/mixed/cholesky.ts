// Dense symmetric matrices of hundreds of rows, as flat arrays. ml-matrix takes several times as long on these.

function product(a: Float64Array, from: number, otherFrom: number, length: number): number {
  let [even, odd, i] = [0, 0, 0];
  for (; i + 1 < length; i += 2) {
    even += a[from + i]! * a[otherFrom + i]!;
    odd += a[from + i + 1]! * a[otherFrom + i + 1]!;
  }
  return even + odd + (i < length ? a[from + i]! * a[otherFrom + i]! : 0);
}

/** A positive definite matrix as L Lᵀ. */
export class Cholesky {
  readonly logDeterminant: number = 0;
  readonly #lower: Float64Array;
  readonly #size: number;

  /** Reads the matrix's lower triangle, row after row, and overwrites it. */
  constructor(matrix: Float64Array, size: number) {
    [this.#lower, this.#size] = [matrix, size];
    for (let i = 0, row = 0; i < size; i++, row += size) {
      for (let j = 0; j < i; j++)
        matrix[row + j] = (matrix[row + j]! - product(matrix, row, j * size, j)) / matrix[j * size + j]!;
      const pivot = matrix[row + i]! - product(matrix, row, row, i);
      matrix[row + i] = Math.sqrt(pivot);
      this.logDeterminant += Math.log(pivot);
    }
  }

  /** Replaces a vector with the matrix's inverse times that vector. */
  solve(x: Float64Array): void {
    const [lower, size] = [this.#lower, this.#size];
    for (let i = 0; i < size; i++) {
      let value = x[i]!;
      for (let j = 0; j < i; j++) value -= lower[i * size + j]! * x[j]!;
      x[i] = value / lower[i * size + i]!;
    }
    for (let i = size - 1; i >= 0; i--) {
      const value = (x[i]! /= lower[i * size + i]!);
      for (let j = 0; j < i; j++) x[j]! -= lower[i * size + j]! * value;
    }
  }

  inverse(): Float64Array {
    const [lower, size] = [this.#lower, this.#size];
    // Row j of the upper triangle takes column j of L⁻¹, so that every product below runs along rows.
    const upper = new Float64Array(size * size);
    for (let j = 0; j < size; j++)
      for (let i = j; i < size; i++) {
        let value = i === j ? 1 : 0;
        for (let k = j; k < i; k++) value -= lower[i * size + k]! * upper[j * size + k]!;
        upper[j * size + i] = value / lower[i * size + i]!;
      }
    const inverse = new Float64Array(size * size);
    for (let i = 0; i < size; i++)
      for (let j = 0; j <= i; j++)
        inverse[i * size + j] = inverse[j * size + i] = product(upper, i * size + i, j * size + i, size - i);
    return inverse;
  }
}
