import { LONGEST, type Coded } from './wordlist.ts';

export const WIDTH = LONGEST + 1;
/** Which words a column takes a sound from. */
const BOTH = 0;
const FIRST = 1;
const SECOND = 2;

/**
 * Aligns two words under position weights, without allocating. The caller fills `scores`: cell (i + 1, j + 1) for sounds
 * i and j, column 0 for the first word's sounds against a gap and row 0 for the second's. Gaps at the ends cost half.
 */
export class Aligner {
  readonly scores = new Float64Array(WIDTH * WIDTH);
  readonly #totals = new Float64Array(WIDTH * WIDTH);
  readonly #moves = new Uint8Array(WIDTH * WIDTH);

  align({ weights: a }: Coded, { weights: b }: Coded): number {
    const { scores } = this;
    const totals = this.#totals;
    const moves = this.#moves;
    const n = a.length;
    const m = b.length;
    for (let j = 1; j <= m; j++) {
      totals[j] = totals[j - 1]! + 0.5 * scores[j]! * b[j - 1]!;
      moves[j] = SECOND;
    }
    for (let i = 1; i <= n; i++) {
      const row = i * WIDTH;
      const weight = a[i - 1]!;
      const gap = scores[row]! * weight;
      const edge = i === n ? 0.5 : 1;
      let left = (totals[row] = totals[row - WIDTH]! + 0.5 * gap);
      moves[row] = FIRST;
      for (let j = 1, at = row + 1; j <= m; j++, at++) {
        const match = totals[at - WIDTH - 1]! + scores[at]! * 0.5 * (weight + b[j - 1]!);
        const first = totals[at - WIDTH]! + (j === m ? 0.5 * gap : gap);
        const second = left + edge * scores[j]! * b[j - 1]!;
        left = totals[at] = match >= first && match >= second ? match : first > second ? first : second;
        moves[at] = left === match ? BOTH : left === first ? FIRST : SECOND;
      }
    }
    return totals[n * WIDTH + m]!;
  }

  /** The latest alignment's columns, last first, each as first sound × width + second sound, with 0 for a gap. */
  trace({ sounds: a }: Coded, { sounds: b }: Coded, width: number): number[] {
    const columns = [];
    for (let i = a.length, j = b.length; i || j;) {
      const move = this.#moves[i * WIDTH + j];
      columns.push((move === SECOND ? 0 : a[--i]! * width) + (move === FIRST ? 0 : b[--j]!));
    }
    return columns;
  }
}
