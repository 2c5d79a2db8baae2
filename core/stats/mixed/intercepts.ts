// Crossed random intercepts, in the notation of Bates et al. (2015): Z marks each row's levels, Λ scales the levels of
// grouping k by θₖ, W holds the rows' weights, and H = ΛZᵀWZΛ + I.
import { Cholesky } from './cholesky.ts';

/** A column whose levels each get an intercept. `levels` gives each row's level, from 0 to `size` − 1. */
export interface Grouping {
  levels: Int32Array;
  size: number;
}

/** H for one θ and one set of weights. */
export interface Factored {
  logDeterminant: number;
  /** H⁻¹ times a vector with a value for each level. */
  solve(vector: Float64Array): Float64Array;
  /** For each grouping, and each row i with its level l in that grouping: element l of H⁻¹Λzᵢ. */
  covariances(): Float64Array[];
}

/**
 * A row has one level of the first grouping, so that grouping's block of H is diagonal and is eliminated cheaply.
 * Only the other levels need a dense matrix, which is why the largest grouping should come first.
 */
export class RandomIntercepts {
  /** The number of levels in all groupings together. */
  readonly size: number = 0;
  /** For each grouping, each row's level, numbered through all the groupings. */
  readonly levels: Int32Array[];
  readonly #first: number;
  /** A cell is a level of the first grouping with a later level that shares a row with it. They are in that order. */
  readonly #cellStarts: Int32Array;
  /** Each cell's later level, as a row of the dense matrix. */
  readonly #cellLevels: Int32Array;
  /** For each later grouping, each row's cell. */
  readonly #cells: Int32Array[];

  constructor(groupings: readonly Grouping[]) {
    this.levels = [];
    for (const { levels, size } of groupings) {
      this.levels.push(levels.map((level) => level + this.size));
      this.size += size;
    }
    const first = (this.#first = groupings[0]!.size);
    const keys = this.levels
      .slice(1)
      .map((own) => Array.from(own, (level, i) => this.levels[0]![i]! * this.size + level));
    const sorted = Float64Array.from(new Set(keys.flat())).sort();
    const cellOf = new Map(sorted.entries().map(([cell, key]) => [key, cell]));
    this.#cells = keys.map((own) => Int32Array.from(own, (key) => cellOf.get(key)!));
    this.#cellLevels = Int32Array.from(sorted, (key) => (key % this.size) - first);
    this.#cellStarts = new Int32Array(first + 1);
    sorted.forEach((key, cell) => (this.#cellStarts[Math.floor(key / this.size) + 1] = cell + 1));
  }

  /** ΛZᵀv: sums values of rows by level. */
  byLevel(theta: readonly number[], values: Float64Array): Float64Array {
    const sums = new Float64Array(this.size);
    this.levels.forEach((own, k) => {
      const scale = theta[k]!;
      for (let i = 0; i < own.length; i++) sums[own[i]!]! += scale * values[i]!;
    });
    return sums;
  }

  /** ZΛu: sums values of levels by row. */
  byRow(theta: readonly number[], values: Float64Array): Float64Array {
    const sums = new Float64Array(this.levels[0]!.length);
    this.levels.forEach((own, k) => {
      const scale = theta[k]!;
      for (let i = 0; i < own.length; i++) sums[i]! += scale * values[own[i]!]!;
    });
    return sums;
  }

  factor(theta: readonly number[], weights: Float64Array): Factored {
    const [first, rest, starts, levels] = [this.#first, this.size - this.#first, this.#cellStarts, this.#cellLevels];
    const diagonal = new Float64Array(first).fill(1);
    const cells = new Float64Array(levels.length);
    const dense = new Float64Array(rest * rest);
    this.levels.forEach((own, k) => {
      for (let m = 0; m <= k; m++) {
        const [scale, other, cell] = [theta[k]! * theta[m]!, this.levels[m]!, this.#cells[k - 1]];
        if (!cell) for (let i = 0; i < own.length; i++) diagonal[own[i]!]! += scale * weights[i]!;
        else if (!m) for (let i = 0; i < own.length; i++) cells[cell[i]!]! += scale * weights[i]!;
        else
          for (let i = 0; i < own.length; i++)
            dense[(own[i]! - first) * rest + other[i]! - first]! += scale * weights[i]!;
      }
    });
    for (let j = 0; j < rest; j++) dense[j * rest + j]!++;
    let logDeterminant = 0;
    for (let g = 0; g < first; g++) {
      logDeterminant += Math.log(diagonal[g]!);
      for (let from = starts[g]!, c = from; c < starts[g + 1]!; c++) {
        const [share, row] = [cells[c]! / diagonal[g]!, levels[c]! * rest];
        for (let d = from; d <= c; d++) dense[row + levels[d]!]! -= share * cells[d]!;
      }
    }
    const schur = new Cholesky(dense, rest);
    return {
      logDeterminant: logDeterminant + schur.logDeterminant,
      solve(vector) {
        const x = vector.slice();
        const later = x.subarray(first);
        for (let g = 0; g < first; g++)
          for (let c = starts[g]!; c < starts[g + 1]!; c++) later[levels[c]!]! -= (cells[c]! * x[g]!) / diagonal[g]!;
        schur.solve(later);
        for (let g = 0; g < first; g++) {
          for (let c = starts[g]!; c < starts[g + 1]!; c++) x[g]! -= cells[c]! * later[levels[c]!]!;
          x[g]! /= diagonal[g]!;
        }
        return x;
      },
      covariances: () => this.#covariances(theta, diagonal, cells, schur.inverse()),
    };
  }

  /** Needs H⁻¹ only where H itself is not 0: on the diagonal, in the cells, and in the dense block. */
  #covariances(theta: readonly number[], diagonal: Float64Array, cells: Float64Array, dense: Float64Array) {
    const [first, rest, starts, levels] = [this.#first, this.size - this.#first, this.#cellStarts, this.#cellLevels];
    const inverseCells = new Float64Array(cells.length);
    const inverseDiagonal = diagonal.map((pivot, g) => {
      let value = 1;
      for (let from = starts[g]!, to = starts[g + 1]!, c = from; c < to; c++) {
        let total = 0;
        for (let d = from, row = levels[c]! * rest; d < to; d++) total += dense[row + levels[d]!]! * cells[d]!;
        value -= (inverseCells[c] = -total / pivot) * cells[c]!;
      }
      return value / pivot;
    });
    return this.levels.map((own, k) => {
      const sums = new Float64Array(own.length);
      this.levels.forEach((other, m) => {
        const [scale, cell] = [theta[m]!, this.#cells[Math.max(k, m) - 1]];
        if (!cell) for (let i = 0; i < own.length; i++) sums[i]! += scale * inverseDiagonal[own[i]!]!;
        else if (!k || !m) for (let i = 0; i < own.length; i++) sums[i]! += scale * inverseCells[cell[i]!]!;
        else
          for (let i = 0; i < own.length; i++) sums[i]! += scale * dense[(own[i]! - first) * rest + other[i]! - first]!;
      });
      return sums;
    });
  }
}
