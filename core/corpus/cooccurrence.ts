import { clamp01, mean } from '../stats/basic.ts';
import type { TextIndex } from './index.ts';
import type { Stretch } from './misalignment.ts';

/** How two words are spread over the sentences that can serve as evidence. */
export interface Overlap {
  first: number;
  second: number;
  both: number;
  /** For each type of the first word, its tokens whose aligned sentence has the second word. */
  aligned: number[];
}

/** Two sides of a corpus. Empty and misaligned lines are no evidence. */
export class Bitext {
  readonly first: TextIndex;
  readonly second: TextIndex;
  readonly usable: Uint8Array;
  readonly size: number;
  #marks: [Uint32Array, Uint32Array] | undefined;
  #stamp = 0;

  constructor(first: TextIndex, second: TextIndex, misaligned: readonly Stretch[]) {
    this.first = first;
    this.second = second;
    const usable = (this.usable = new Uint8Array(first.sentences).fill(1));
    for (const [from, to] of misaligned) usable.fill(0, from, to);
    for (const { lengths } of [first, second])
      for (let line = lengths.indexOf(0); line >= 0; line = lengths.indexOf(0, line + 1)) usable[line] = 0;
    this.size = usable.length;
    for (let line = usable.indexOf(0); line >= 0; line = usable.indexOf(0, line + 1)) this.size--;
  }

  overlap(firstTypes: readonly number[], secondTypes: readonly number[]): Overlap {
    const [inFirst, inSecond] = (this.#marks ??= [
      new Uint32Array(this.usable.length),
      new Uint32Array(this.usable.length),
    ]);
    const { usable } = this;
    const stamp = ++this.#stamp;
    let [first, second, both] = [0, 0, 0];
    for (const type of secondTypes) {
      const postings = this.second.postings(type);
      for (let i = 0; i < postings.length; i++) {
        const sentence = postings[i]!;
        if (!usable[sentence] || inSecond[sentence] === stamp) continue;
        inSecond[sentence] = stamp;
        second++;
      }
    }
    const aligned = firstTypes.map((type) => {
      const postings = this.first.postings(type);
      let hits = 0;
      for (let i = 0; i < postings.length; i++) {
        const sentence = postings[i]!;
        const hit = inSecond[sentence] === stamp ? 1 : 0;
        hits += hit;
        if (!usable[sentence] || inFirst[sentence] === stamp) continue;
        inFirst[sentence] = stamp;
        first++;
        both += hit;
      }
      return hits;
    });
    return { first, second, both, aligned };
  }

  /** The first sentences that have both words of the latest overlap, or only one of them. */
  lastLines(having: 'both' | 'first' | 'second', limit: number): number[] {
    const [inFirst = [], inSecond = []] = this.#marks ?? [];
    const lines: number[] = [];
    for (let line = 0; line < inFirst.length && lines.length < limit; line++)
      if (
        (inFirst[line] === this.#stamp) === (having !== 'second') &&
        (inSecond[line] === this.#stamp) === (having !== 'first')
      )
        lines.push(line);
    return lines;
  }
}

type Counts = Pick<Overlap, 'first' | 'second' | 'both'>;

/** How often the first word is rendered by the second, beyond chance: 0 at chance and 1 for always. */
export function renderingRate({ first, second, both }: Counts, sentences: number): number | null {
  if (!first || !second) return null;
  const chance = second / sentences;
  return clamp01(chance < 1 ? (both / first - chance) / (1 - chance) : both / first);
}

/** A rare word's rate is drawn toward the usual one, as if it had this many more sentences. */
const SMOOTHING = 2;

const smoothedRate = (rate: number, sentences: number, usual: number): number =>
  (sentences * rate + SMOOTHING * usual) / (sentences + SMOOTHING);

/** Rendering rates, each drawn toward the mean rate by how rare the first word is. */
export function smoothedRates(rates: { rate: number | null; sentences: number }[]): (number | null)[] {
  const usual = mean(rates.flatMap(({ rate }) => rate ?? []));
  return rates.map(({ rate, sentences }) => (rate === null ? null : smoothedRate(rate, sentences, usual)));
}
