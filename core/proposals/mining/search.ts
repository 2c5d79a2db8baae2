import type { LetterModel } from './letter-model.ts';

/** A reading that falls this many nats behind the best one is dropped. */
const BEAM = 7;
/** An inserted letter costs about this much, so only readings with that to spare try one. */
const INSERTION = 2.5;
const MOST_READINGS = 4096;

/** The ways in which the first letters of a word may be read as the beginning of a word of the other language. */
class Readings {
  readonly node = new Int32Array(MOST_READINGS);
  readonly row = new Int32Array(MOST_READINGS);
  readonly score = new Float32Array(MOST_READINGS);
  size = 0;
  top = -Infinity;
  leader = 0;
  readonly #slot: Int32Array;

  constructor(nodes: number) {
    this.#slot = new Int32Array(nodes);
  }

  clear(): void {
    this.size = 0;
    this.top = -Infinity;
    this.leader = 0;
  }

  offer(node: number, row: number, score: number): void {
    let slot = this.#slot[node]!;
    if (slot >= this.size || this.node[slot] !== node) {
      if (this.size === MOST_READINGS) return;
      slot = this.#slot[node] = this.size++;
      this.node[slot] = node;
    } else if (this.score[slot]! >= score) return;
    this.row[slot] = row;
    this.score[slot] = score;
    if (score <= this.top) return;
    this.top = score;
    this.leader = slot;
  }
}

/** A vocabulary as a tree of letters, searched with learned correspondences, so that no word is compared with all others. */
export class WordTree {
  /** A node's children are the nodes from its entry here up to the next node's. */
  readonly #children: Int32Array;
  readonly #letter: Uint8Array;
  /** The words that end at a node are those of `#order` from `#firstWord` on, `#wordCount` in number. */
  readonly #firstWord: Int32Array;
  readonly #wordCount: Int32Array;
  readonly #order: number[];
  #current: Readings;
  #next: Readings;

  constructor(words: readonly Uint8Array[], wanted: readonly number[]) {
    const order = (this.#order = wanted.toSorted((x, y) => {
      const [a, b] = [words[x]!, words[y]!];
      let i = 0;
      while (i < a.length && a[i] === b[i]) i++;
      return (a[i] ?? 0) - (b[i] ?? 0);
    }));
    const [from, to, depth, letter] = [[0], [order.length], [0], [0]];
    const [children, count]: [number[], number[]] = [[], []];
    for (let node = 0; node < from.length; node++) {
      const letterAt = (at: number) => words[order[at]!]![depth[node]!] ?? 0;
      let at = from[node]!;
      while (at < to[node]! && !letterAt(at)) at++;
      count.push(at - from[node]!);
      children.push(from.length);
      while (at < to[node]!) {
        letter.push(letterAt(at));
        from.push(at);
        while (at < to[node]! && letterAt(at) === letter.at(-1)) at++;
        to.push(at);
        depth.push(depth[node]! + 1);
      }
    }
    this.#children = Int32Array.from([...children, from.length]);
    this.#letter = Uint8Array.from(letter);
    this.#firstWord = Int32Array.from(from);
    this.#wordCount = Int32Array.from(count);
    [this.#current, this.#next] = [new Readings(from.length), new Readings(from.length)];
  }

  /** Extends each reading by a letter of the tree, set against `upper` (0 for a gap). */
  #extend(model: LetterModel, readings: Readings, into: Readings, upper: number): void {
    const { logNext, rowOf, second } = model;
    const [children, letters] = [this.#children, this.#letter];
    const base = upper * second.size;
    const floor = readings.top - BEAM + (upper ? 0 : INSERTION);
    const alone = second.logNext;
    // The leader goes first: it sets a bar that most others then fail at once.
    const { leader } = readings;
    for (let n = 0; n < readings.size; n++) {
      const i = n === 0 ? leader : n === leader ? 0 : n;
      const score = readings.score[i]!;
      if (score < floor) continue;
      const node = readings.node[i]!;
      const row = readings.row[i]! + base;
      const apart = letters[node]! * second.size;
      for (let child = children[node]!, end = children[node + 1]!; child < end; child++) {
        const letter = letters[child]!;
        const reached = score + logNext[row + letter]! - alone[apart + letter]!;
        if (reached >= into.top - BEAM) into.offer(child, rowOf[base + letter]!, reached);
      }
      if (upper && score + logNext[row]! >= into.top - BEAM) into.offer(node, rowOf[base]!, score + logNext[row]!);
    }
  }

  /** The words that the model finds most like this one, best first. */
  nearest(model: LetterModel, word: Uint8Array, limit: number): number[] {
    this.#current.clear();
    this.#current.offer(0, model.rowOf[0]!, 0);
    this.#extend(model, this.#current, this.#current, 0);
    for (const letter of word) {
      this.#next.clear();
      this.#extend(model, this.#current, this.#next, letter);
      this.#extend(model, this.#next, this.#next, 0);
      [this.#current, this.#next] = [this.#next, this.#current];
    }
    const found: [word: number, score: number][] = [];
    const { node: nodes, row, score, size } = this.#current;
    for (let i = 0; i < size; i++) {
      const node = nodes[i]!;
      const edge = model.logNext[row[i]!]! - model.second.logNext[this.#letter[node]! * model.second.size]!;
      for (let k = 0; k < this.#wordCount[node]!; k++)
        found.push([this.#order[this.#firstWord[node]! + k]!, score[i]! + edge]);
    }
    return found
      .sort((a, b) => b[1] - a[1])
      .slice(0, limit)
      .map(([index]) => index);
  }
}
