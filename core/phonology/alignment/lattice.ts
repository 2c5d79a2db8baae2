/** Two words with more sounds than this could overflow the odds. */
const LONG = 60;

/**
 * Sums over all alignments of two words (the forward-backward algorithm of a pair hidden Markov model), to give the
 * probability of each step. The caller fills in the odds of the steps that lead into each cell, at i × (m + 1) + j.
 */
export class Lattice {
  /** Sound i of the first word with sound j of the second, counted from 1. */
  match = new Float64Array(0);
  /** Sound i of the first word against a gap after j sounds of the second. */
  first = new Float64Array(0);
  /** Sound j of the second word against a gap after i sounds of the first. */
  second = new Float64Array(0);
  #forward = new Float64Array(0);
  #backward = new Float64Array(0);

  makeRoom(n: number, m: number): void {
    const cells = (n + 2) * (m + 2);
    if (this.match.length >= cells) return;
    const table = () => new Float64Array(2 * cells);
    [this.match, this.first, this.second, this.#forward, this.#backward] = [
      table(),
      table(),
      table(),
      table(),
      table(),
    ];
  }

  /** Every alignment enters each row once, so scaling the steps into a row changes no probability. */
  #rescale(row: number, width: number): void {
    const highest = Math.max(...this.#forward.subarray(row - width, row));
    for (let at = row; at < row + width; at++) {
      this.match[at]! /= highest;
      this.first[at]! /= highest;
    }
  }

  /** Turns each step's odds into its probability, and gives the summed odds of all alignments. */
  solve(n: number, m: number): number {
    const { match, first, second } = this;
    const forward = this.#forward;
    const backward = this.#backward;
    const width = m + 1;
    forward[0] = 1;
    for (let j = 1; j <= m; j++) forward[j] = forward[j - 1]! * second[j]!;
    for (let i = 1, at = width; i <= n; i++) {
      if (n + m > LONG) this.#rescale(at, width);
      forward[at] = forward[at - width]! * first[at]!;
      at++;
      for (let j = 1; j <= m; j++, at++)
        forward[at] =
          forward[at - width - 1]! * match[at]! + forward[at - width]! * first[at]! + forward[at - 1]! * second[at]!;
    }
    const end = n * width + m;
    const total = forward[end]!;
    backward.fill(0, 0, end);
    backward[end] = 1 / total;
    for (let i = n, at = end; i >= 0; i--)
      for (let j = m; j >= 0; j--, at--) {
        const rest = backward[at]!;
        if (i && j) {
          backward[at - width - 1]! += match[at]! *= rest;
          match[at]! *= forward[at - width - 1]!;
        }
        if (i) {
          backward[at - width]! += first[at]! *= rest;
          first[at]! *= forward[at - width]!;
        }
        if (j) {
          backward[at - 1]! += second[at]! *= rest;
          second[at]! *= forward[at - 1]!;
        }
      }
    return total;
  }
}
