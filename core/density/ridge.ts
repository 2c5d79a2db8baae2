import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import { range } from '../collections.ts';

/** The products XᵀX of some rows, upper triangle only, with the targets as a last column. Those of two sets of rows add up. */
export function products(rows: readonly Float32Array[], targets: readonly number[], width: number): Float64Array {
  const size = width + 1;
  const sums = new Float64Array(size * size);
  const [a, b, c, d] = range(4).map(() => new Float64Array(size)) as [
    Float64Array,
    Float64Array,
    Float64Array,
    Float64Array,
  ];
  // Four rows a pass, since the time goes into reading and writing the sums.
  for (let at = 0; at < rows.length; at += 4) {
    [a, b, c, d].forEach((row, k) => {
      row.fill(0).set(rows[at + k] ?? []);
      row[width] = targets[at + k] ?? 0;
    });
    for (let i = 0; i < size; i++) {
      const [ai, bi, ci, di] = [a[i]!, b[i]!, c[i]!, d[i]!];
      for (let j = i, k = i * size + i; j < size; j++, k++)
        sums[k]! += ai * a[j]! + bi * b[j]! + ci * c[j]! + di * d[j]!;
    }
  }
  return sums;
}

/** Ridge regression's weights from the products of its rows. The first `free` columns are not shrunk. */
export function solveRidge(parts: readonly Float64Array[], penalty: number, free: number): Float32Array {
  const size = Math.sqrt(parts[0]!.length);
  const [matrix, right] = [new Matrix(size - 1, size - 1), new Matrix(size - 1, 1)];
  for (let i = 0; i < size - 1; i++)
    for (let j = i; j < size; j++) {
      let total = i !== j ? 0 : i < free ? 1e-3 : penalty;
      for (const part of parts) total += part[i * size + j]!;
      if (j === size - 1) right.set(i, 0, total);
      else matrix.set(i, j, total).set(j, i, total);
    }
  return Float32Array.from(new CholeskyDecomposition(matrix).solve(right).getColumn(0));
}
