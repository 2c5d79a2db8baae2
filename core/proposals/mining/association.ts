import type { TextIndex } from '../../corpus/index.ts';

/** A frequent word is judged on an even sample of its sentences. */
const MOST_SENTENCES = 1500;

/** A text as the distinct units (word types or stems) of each sentence, and the sentences of each unit. */
export class Occurrences {
  readonly starts: Uint32Array;
  readonly units: Uint32Array;
  /** Usable sentences that have each unit. */
  readonly frequency: Uint32Array;

  /** `unitOf` gives each type's unit, or −1 to leave it out. */
  constructor(text: TextIndex, unitOf: Int32Array, size: number, usable: Uint8Array) {
    const { tokens, starts } = text;
    this.starts = new Uint32Array(starts.length);
    this.frequency = new Uint32Array(size);
    const units = (this.units = new Uint32Array(tokens.length));
    const seenIn = new Int32Array(size).fill(-1);
    let used = 0;
    for (let sentence = 0; sentence < usable.length; sentence++) {
      for (let i = starts[sentence]!; usable[sentence] && i < starts[sentence + 1]!; i++) {
        const unit = unitOf[tokens[i]!]!;
        if (unit < 0 || seenIn[unit] === sentence) continue;
        seenIn[unit] = sentence;
        this.frequency[(units[used++] = unit)]!++;
      }
      this.starts[sentence + 1] = used;
    }
  }
}

/** Counts, for one unit of the first text at a time, the units of the second that stand in its aligned sentences. */
export class Association {
  readonly first: Occurrences;
  readonly second: Occurrences;
  /** The units met with the current one. */
  readonly met: number[] = [];
  readonly #size: number;
  readonly #postingStarts: Uint32Array;
  readonly #postings: Uint32Array;
  readonly #counts: Float32Array;
  #own = 0;

  constructor(first: Occurrences, second: Occurrences, sentences: number) {
    [this.first, this.second, this.#size] = [first, second, sentences];
    this.#counts = new Float32Array(second.frequency.length);
    const starts = (this.#postingStarts = new Uint32Array(first.frequency.length + 1));
    first.frequency.forEach((count, unit) => (starts[unit + 1] = starts[unit]! + count));
    const next = starts.slice();
    this.#postings = new Uint32Array(starts.at(-1)!);
    for (let sentence = 0; sentence + 1 < first.starts.length; sentence++)
      for (let i = first.starts[sentence]!; i < first.starts[sentence + 1]!; i++)
        this.#postings[next[first.units[i]!]!++] = sentence;
  }

  turnTo(unit: number): void {
    const [counts, met] = [this.#counts, this.met];
    const { starts, units } = this.second;
    for (const other of met) counts[other] = 0;
    met.length = 0;
    this.#own = this.first.frequency[unit]!;
    const stride = Math.ceil(this.#own / MOST_SENTENCES);
    for (let at = this.#postingStarts[unit]!; at < this.#postingStarts[unit + 1]!; at += stride) {
      const sentence = this.#postings[at]!;
      for (let i = starts[sentence]!, end = starts[sentence + 1]!; i < end; i++) {
        const other = units[i]!;
        if (!counts[other]) met.push(other);
        counts[other]! += stride;
      }
    }
  }

  /** Aligned sentences that have both units. */
  together(other: number): number {
    return Math.min(this.#counts[other]!, this.#own, this.second.frequency[other]!);
  }

  /** Sentences of the rarer unit. */
  chances(other: number): number {
    return Math.min(this.#own, this.second.frequency[other]!);
  }

  dice(other: number): number {
    return (2 * this.together(other)) / (this.#own + this.second.frequency[other]! + 1);
  }

  /** How unlikely it is, in nats, that the two meet this often by chance (a Poisson likelihood ratio). */
  surprise(other: number): number {
    const both = this.together(other);
    const expected = (this.#own * this.second.frequency[other]!) / this.#size;
    return both > expected ? both * Math.log(both / expected) - both + expected : 0;
  }
}
