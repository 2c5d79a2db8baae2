import { LONGEST } from './reading.ts';
import type { Coded } from './wordlist.ts';

/** A power of two that is more than the longest word. */
export const WIDTH = 32;

/**
 * Aligns two words under position weights, without allocating. The caller fills `scores`: cell (i + 1, j + 1) for sounds
 * i and j, column 0 for the first word's sounds against a gap and row 0 for the second's. Gaps at the ends cost half.
 */
export class Aligner {
  readonly scores = new Float64Array(WIDTH * WIDTH);
  readonly path = new Int32Array(2 * LONGEST);
  readonly #totals = new Float64Array(WIDTH * WIDTH);
  /** For each cell, by how much a match beats the better gap, and a gap in the second word beats one in the first. */
  readonly #leads = new Float64Array(2 * WIDTH * WIDTH);

  align({ weights: a }: Coded, { weights: b }: Coded): number {
    const { scores } = this;
    const totals = this.#totals;
    const leads = this.#leads;
    const n = a.length;
    const m = b.length;
    for (let j = 1; j <= m; j++) totals[j] = totals[j - 1]! + 0.5 * scores[j]! * b[j - 1]!;
    for (let i = 1; i <= n; i++) {
      const row = i * WIDTH;
      const weight = a[i - 1]!;
      const gap = scores[row]! * weight;
      const edge = i === n ? 0.5 : 1;
      let left = (totals[row] = totals[row - WIDTH]! + 0.5 * gap);
      for (let j = 1, at = row + 1; j <= m; j++, at++) {
        const match = totals[at - WIDTH - 1]! + scores[at]! * 0.5 * (weight + b[j - 1]!);
        const first = totals[at - WIDTH]! + (j === m ? 0.5 * gap : gap);
        const second = left + edge * scores[j]! * b[j - 1]!;
        // The greater of two is their mean plus half their difference. Branches here would be mispredicted half the time.
        const gapped = 0.5 * (first + second + Math.abs((leads[2 * at + 1] = first - second)));
        left = totals[at] = 0.5 * (match + gapped + Math.abs((leads[2 * at] = match - gapped)));
      }
    }
    return totals[n * WIDTH + m]!;
  }

  /**
   * Puts the latest alignment's columns in `path`, last first, and gives their number. A column is the cell of its score:
   * the place of the first word's sound × WIDTH + that of the second's, counted from 1, with 0 for a gap.
   */
  trace(a: Coded, b: Coded): number {
    let length = 0;
    for (let i = a.sounds.length, j = b.sounds.length; i || j;) {
      const at = 2 * (i * WIDTH + j);
      if (i && j && this.#leads[at]! >= 0) this.path[length++] = i-- * WIDTH + j--;
      else this.path[length++] = i && (!j || this.#leads[at + 1]! > 0) ? i-- * WIDTH : j--;
    }
    return length;
  }
}
