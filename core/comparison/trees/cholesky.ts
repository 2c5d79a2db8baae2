/** The Cholesky factor of a symmetric matrix that gains and loses rows, each change in quadratic time. */
export class Cholesky {
  /** The rows of the lower triangle. */
  readonly #rows: Float64Array[] = [];

  #forward(values: readonly number[]): Float64Array {
    const solved = Float64Array.from(values);
    this.#rows.forEach((row, i) => {
      let rest = solved[i]!;
      for (let j = 0; j < i; j++) rest -= row[j]! * solved[j]!;
      solved[i] = rest / row[i]!;
    });
    return solved;
  }

  /** Adds a last row, unless it depends on the others. */
  add(values: readonly number[]): boolean {
    const row = this.#forward(values);
    const last = this.#rows.length;
    for (let j = 0; j < last; j++) row[last]! -= row[j]! ** 2;
    if (row[last]! <= 1e-9) return false;
    row[last] = Math.sqrt(row[last]!);
    this.#rows.push(row);
    return true;
  }

  /** Removes a row and its column. Givens rotations make the rest triangular again. */
  remove(place: number): void {
    this.#rows.splice(place, 1);
    const [cosines, sines] = [new Float64Array(this.#rows.length), new Float64Array(this.#rows.length)];
    for (let i = place; i < this.#rows.length; i++) {
      const row = this.#rows[i]!;
      let carried = row[place]!;
      for (let j = place; j < i; j++) {
        const next = row[j + 1]!;
        row[j] = cosines[j]! * carried + sines[j]! * next;
        carried = cosines[j]! * next - sines[j]! * carried;
      }
      row[i] = Math.hypot(carried, row[i + 1]!);
      cosines[i] = carried / row[i]!;
      sines[i] = row[i + 1]! / row[i]!;
    }
  }

  solve(values: readonly number[]): Float64Array {
    const solved = this.#forward(values);
    for (let i = this.#rows.length; i--;) {
      const row = this.#rows[i]!;
      const value = (solved[i]! /= row[i]!);
      for (let j = 0; j < i; j++) solved[j]! -= row[j]! * value;
    }
    return solved;
  }
}
