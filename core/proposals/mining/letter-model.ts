import { soundScore, soundType } from '../../phonology/classes.ts';
import { sum } from '../../stats/basic.ts';
import { stripAccents } from '../../text/normalise.ts';
import { OTHER_LETTER, type Alphabet } from './alphabet.ts';

export const LONGEST_WORD = 31;
const WIDTH = LONGEST_WORD + 1;
/** The weight, in aligned letters, of what is assumed before anything is learned. */
const PRIOR_WEIGHT = 300;
const CONTEXT_SMOOTHING = 12;

function likeness(a: string, b: string): number {
  if (a === OTHER_LETTER || b === OTHER_LETTER) return 0.3;
  const [x, y] = [stripAccents(a), stripAccents(b)];
  if (x === y) return 24;
  const score = soundScore(x, y);
  return soundType(x) === 'vowel' ? Math.exp(0.4 * score - 0.6) : Math.exp(0.55 * score - 1.2);
}

/** The share of each column (first letter × size + second letter) that like sounds alone would give. */
function assumedShares(first: Alphabet, second: Alphabet): Float64Array {
  const shares = new Float64Array(first.size * second.size).map((_, column) => {
    const [a, b] = [Math.floor(column / second.size), column % second.size];
    if (a && b) return first.share[a]! * second.share[b]! * likeness(first.letters[a]!, second.letters[b]!);
    return a ? 0.15 * first.share[a]! : b ? 0.15 * second.share[b]! : 0.25;
  });
  const total = sum(shares);
  return shares.map((share) => share / total);
}

/**
 * How two languages' letters answer each other: a bigram model over the columns of aligned words, so that it can learn
 * that it. "tt" is ro. "pt" or that an ending falls away. Column 0 is a word's edge. A pair's score is the log of how
 * much likelier its spellings are together than apart.
 */
export class LetterModel {
  readonly first: Alphabet;
  readonly second: Alphabet;
  /** Where each column's row starts in `logNext`. Columns seldom seen share row 0, which has no context. */
  readonly rowOf: Int32Array;
  readonly logNext: Float32Array;
  /** The best score of any two beginnings of the latest pair, which inflection does not lower. */
  rootScore = 0;
  /** Three scores a cell, for arriving by a match, by a letter of the first word and by one of the second. */
  readonly #cells = new Float32Array(WIDTH * WIDTH * 3);
  readonly #rows = new Int32Array(WIDTH * WIDTH * 3);
  readonly #from = new Int32Array(WIDTH * WIDTH * 3);
  readonly #apart = new Float32Array(WIDTH);
  #last = 0;

  constructor(first: Alphabet, second: Alphabet, alignments: readonly (readonly number[])[] = []) {
    [this.first, this.second] = [first, second];
    const size = first.size * second.size;
    const counts = new Float64Array(size);
    let total = 0;
    for (const columns of alignments) {
      for (const column of columns) counts[column]!++;
      counts[0]!++;
      total += columns.length + 1;
    }
    const shares = assumedShares(first, second).map(
      (assumed, column) => (Math.max(0, counts[column]! - 0.8) + PRIOR_WEIGHT * assumed) / (total + PRIOR_WEIGHT),
    );
    const contexts = [...shares.keys()].filter((column) => shares[column]! > 1e-4);
    this.rowOf = new Int32Array(size);
    contexts.forEach((column, row) => (this.rowOf[column] = (row + 1) * size));
    this.logNext = new Float32Array((contexts.length + 1) * size);
    for (const columns of alignments)
      for (let i = 0; i <= columns.length; i++) this.logNext[this.rowOf[columns[i - 1] ?? 0]! + (columns[i] ?? 0)]!++;
    this.logNext.set(shares.map(Math.log));
    for (const column of contexts) this.#estimateRow(column, shares);
  }

  /** Turns a row of counts into log probabilities. A count of 1 is ignored, so that no pair vouches for itself. */
  #estimateRow(previous: number, shares: Float64Array): void {
    const { first, second } = this;
    const row = this.logNext.subarray(this.rowOf[previous], this.rowOf[previous]! + shares.length);
    const lift = (alphabet: Alphabet, before: number) =>
      alphabet.share.map((share, letter) =>
        (before || !previous) && letter
          ? Math.sqrt(Math.exp(alphabet.logNext[before * alphabet.size + letter]!) / share)
          : 1,
      );
    const [liftA, liftB] = [lift(first, Math.floor(previous / second.size)), lift(second, previous % second.size)];
    let [expected, seen, kept] = [0, 0, 0];
    for (let a = 0, column = 0; a < first.size; a++)
      for (let b = 0; b < second.size; b++, column++) {
        expected += shares[column]! * liftA[a]! * liftB[b]!;
        seen += row[column]!;
        kept += row[column] = Math.max(0, row[column]! - 1);
      }
    const spare = (seen - kept + CONTEXT_SMOOTHING) / expected;
    for (let a = 0, column = 0; a < first.size; a++)
      for (let b = 0; b < second.size; b++, column++)
        row[column] = Math.log(
          (row[column]! + spare * shares[column]! * liftA[a]! * liftB[b]!) / (seen + CONTEXT_SMOOTHING),
        );
  }

  /** Enters a state by one column, from the best of a cell's three states. */
  #step(state: number, cell: number, column: number): number {
    const [cells, rows, logNext] = [this.#cells, this.#rows, this.logNext];
    let top = cells[cell]! + logNext[rows[cell]! + column]!;
    let from = cell;
    for (let other = cell + 1; other < cell + 3; other++) {
      const value = cells[other]! + logNext[rows[other]! + column]!;
      if (value > top) {
        top = value;
        from = other;
      }
    }
    cells[state] = top;
    rows[state] = this.rowOf[column]!;
    this.#from[state] = from;
    return top;
  }

  score(a: Uint8Array, b: Uint8Array): number {
    const { first, second } = this;
    const cells = this.#cells;
    const apart = this.#apart;
    for (let j = 0; j < b.length; j++)
      apart[j + 1] = apart[j]! + second.logNext[(j ? b[j - 1]! : 0) * second.size + b[j]!]!;
    this.#rows[0] = this.rowOf[0]!;
    let apartA = 0;
    let root = 0;
    for (let i = 0; i <= a.length; i++) {
      const letter = i ? a[i - 1]! : 0;
      if (i) apartA += first.logNext[(i > 1 ? a[i - 2]! : 0) * first.size + letter]!;
      for (let j = 0; j <= b.length; j++) {
        const cell = (i * WIDTH + j) * 3;
        if (i && j)
          root = Math.max(
            root,
            this.#step(cell, cell - 3 * WIDTH - 3, letter * second.size + b[j - 1]!) - apartA - apart[j]!,
          );
        else cells[cell] = i || j ? -Infinity : 0;
        if (i) this.#step(cell + 1, cell - 3 * WIDTH, letter * second.size);
        else cells[cell + 1] = -Infinity;
        if (j) this.#step(cell + 2, cell - 3, b[j - 1]!);
        else cells[cell + 2] = -Infinity;
      }
    }
    this.rootScore = root;
    const end = (a.length * WIDTH + b.length) * 3;
    const together = this.#step(0, end, 0);
    this.#last = this.#from[0]!;
    const edges = first.logNext[(a.at(-1) ?? 0) * first.size]! + second.logNext[(b.at(-1) ?? 0) * second.size]!;
    return together - apartA - apart[b.length]! - edges;
  }

  /** The columns of the best alignment. */
  align(a: Uint8Array, b: Uint8Array): number[] {
    this.score(a, b);
    const columns = [];
    for (let state = this.#last; state > 2; state = this.#from[state]!) {
      const cell = Math.floor(state / 3);
      const upper = state % 3 === 2 ? 0 : a[Math.floor(cell / WIDTH) - 1]!;
      columns.push(upper * this.second.size + (state % 3 === 1 ? 0 : b[(cell % WIDTH) - 1]!));
    }
    return columns.reverse();
  }
}
