/** A place in each text. */
export interface Point {
  i: number;
  j: number;
}

/** The pairs of places that are searched: for each place in the first text, from `low` to `high` in the second. */
export class Band {
  readonly low: Int32Array;
  readonly high: Int32Array;
  /** The cell of (i, j) is `offsets[i] + j`. */
  readonly offsets: Int32Array;
  readonly cells: number = 0;

  constructor(low: Int32Array, high: Int32Array) {
    [this.low, this.high, this.offsets] = [low, high, new Int32Array(low.length)];
    for (let i = 0; i < low.length; i++) {
      this.offsets[i] = this.cells - low[i]!;
      this.cells += high[i]! - low[i]! + 1;
    }
  }

  has(i: number, j: number): boolean {
    return i >= 0 && j >= this.low[i]! && j <= this.high[i]!;
  }

  /** The same band, with the texts in each other's place. */
  transposed(): Band {
    const size = this.high.at(-1)! + 1;
    const [low, high] = [new Int32Array(size), new Int32Array(size)];
    for (let [j, from, to] = [0, 0, 0]; j < size; j++) {
      while (this.high[from]! < j) from++;
      while (to + 1 < this.low.length && this.low[to + 1]! <= j) to++;
      [low[j], high[j]] = [from, to];
    }
    return new Band(low, high);
  }
}

/**
 * A band through the anchors, `margin` sentences to either side. Between two anchors that are far apart it follows
 * the straight line from one to the other, as widely as `budget` cells in all allow.
 */
export function bandThrough(
  anchors: readonly Point[],
  rows: number,
  columns: number,
  margin: number,
  budget: number,
): Band {
  const points = [{ i: 0, j: 0 }, ...anchors, { i: rows, j: columns }];
  const stretches = points.slice(1).map((to, k) => ({ from: points[k]!, to }));
  const cellsAt = (width: number) =>
    stretches.reduce((cells, { from, to }) => cells + (to.i - from.i) * Math.min(2 * width, to.j - from.j), 0);
  let width = columns;
  while (width > margin && cellsAt(width) > budget) width = Math.floor(width * 0.8);
  const [low, high] = [new Int32Array(rows + 1).fill(columns), new Int32Array(rows + 1)];
  for (const { from, to } of stretches) {
    const slope = (to.j - from.j) / Math.max(1, to.i - from.i);
    for (let i = from.i; i <= to.i; i++) {
      const j = from.j + slope * (i - from.i);
      low[i] = Math.min(low[i]!, Math.max(from.j, Math.floor(j - width)));
      high[i] = Math.max(high[i]!, Math.min(to.j, Math.ceil(j + slope + width)));
    }
  }
  return new Band(
    low.map((_, i) => Math.max(0, low[Math.max(0, i - margin)]! - 1)),
    high.map((_, i) => Math.min(columns, high[Math.min(rows, i + margin)]! + 1)),
  );
}
