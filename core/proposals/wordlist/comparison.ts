import { logit, sigmoid } from '../../stats/basic.ts';
import { Aligner, WIDTH } from './aligner.ts';
import { pairAt, type Coded, type Variety, type Wordlist } from './wordlist.ts';

/** What the whole list shows weighs as much as this many sightings of a sound in two varieties' own words. */
const SMOOTHING = 4;
const GAP_WEIGHT = 0.8;
/** A pair with less weight is not worth counting. */
const NEGLIGIBLE = 0.002;
const NONE: never[] = [];
const aligner = new Aligner();

interface Pair {
  /** Its number among all the list's pairs. */
  index: number;
  concept: number;
  a: Coded;
  b: Coded;
  /** Its alignment by sound classes, as places in the table of counts. */
  columns: number[];
  /** The alignment's score by sound classes and by learned correspondences, as a share of the most it could be. */
  plain: number;
  learned: number;
  /** How far it counts as cognate when correspondences are counted. */
  weight: number;
}

function weighted({ sounds, weights }: Coded, values: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < sounds.length; i++) total += weights[i]! * values[sounds[i]!]!;
  return total;
}

/** Two varieties' words for each concept, aligned by sound classes and then by the correspondences that they show. */
export class Comparison {
  readonly pairs: Pair[] = [];
  readonly first: Variety;
  readonly second: Variety;
  /** At first sound × width + second sound. */
  readonly counts: Float64Array;
  readonly rowTotals: Float64Array;
  readonly columnTotals: Float64Array;
  readonly #width: number;
  readonly #size: number;
  readonly #known: Int8Array | undefined;

  /** `known` has 1 for a pair that is decided to be cognate and −1 for one decided not to be. */
  constructor(list: Wordlist, [x, y]: readonly [number, number], likeness: Float32Array, known?: Int8Array) {
    const [first, second] = [list.varieties[x]!, list.varieties[y]!];
    [this.first, this.second, this.#size, this.#known] = [first, second, list.sounds.length, known];
    const width = (this.#width = second.inventory.length);
    this.counts = new Float64Array(first.inventory.length * width);
    this.rowTotals = new Float64Array(first.inventory.length);
    this.columnTotals = new Float64Array(width);
    const table = this.#narrow(likeness);
    const [ownA, ownB] = [first, second].map(({ inventory }) =>
      Float64Array.from(inventory, (sound) => likeness[sound * (this.#size + 1)]!),
    );
    const { scores } = aligner;
    for (let concept = 0; concept < first.words.length; concept++)
      for (const a of first.words[concept] ?? NONE)
        for (const b of second.words[concept] ?? NONE) {
          if (x === y && a.place >= b.place) continue;
          for (let i = 0; i <= a.sounds.length; i++) {
            const row = i && a.sounds[i - 1]! * width;
            scores[i * WIDTH] = table[row]!;
            for (let j = 0; j < b.sounds.length; j++) scores[i * WIDTH + j + 1] = table[row + b.sounds[j]!]!;
          }
          const plain = (2 * aligner.align(a, b)) / (weighted(a, ownA!) + weighted(b, ownB!));
          const index = list.pairStarts[concept]! + pairAt(a.place, b.place);
          const weight = this.#weight(index, 12 * (plain - 0.45));
          const columns = weight > NEGLIGIBLE ? aligner.trace(a, b, width) : NONE;
          this.pairs.push({ index, concept, a, b, columns, plain, learned: 0, weight });
        }
    for (const pair of this.pairs) this.#count(pair, 1);
  }

  /** The part of a table over the list's sounds that these two varieties need. */
  #narrow(table: Float32Array): Float32Array {
    const narrowed = new Float32Array(this.counts.length);
    let at = 0;
    for (const a of this.first.inventory)
      for (const b of this.second.inventory) narrowed[at++] = table[a * this.#size + b]!;
    return narrowed;
  }

  #weight(index: number, logOdds: number): number {
    const known = this.#known?.[index];
    return known ? Math.max(0, known) : sigmoid(logOdds);
  }

  #count({ columns, weight }: Pair, sign: number): void {
    for (const column of columns) {
      const b = column % this.#width;
      this.counts[column]! += sign * weight;
      this.rowTotals[(column - b) / this.#width]! += sign * weight;
      this.columnTotals[b]! += sign * weight;
    }
  }

  /** Scores each sound of one word against each of the other by the log of how regularly they correspond. */
  #fill({ sounds: a }: Coded, { sounds: b }: Coded, ratio: Float32Array): void {
    const { counts, rowTotals, columnTotals } = this;
    const { scores } = aligner;
    const shareB = this.second.share;
    for (let j = 0; j < b.length; j++) scores[j + 1] = this.#loss(b[j]!, columnTotals[b[j]!]!, ratio);
    for (let i = 0; i < a.length; i++) {
      const row = a[i]! * this.#width;
      const total = rowTotals[a[i]!]!;
      const share = this.first.share[a[i]!]!;
      scores[(i + 1) * WIDTH] = this.#loss(row, total, ratio);
      for (let j = 0; j < b.length; j++) {
        const other = b[j]!;
        const count = counts[row + other]!;
        const expected = SMOOTHING * ratio[row + other]!;
        const both = (count / shareB[other]! + expected) * (count / share + expected);
        scores[(i + 1) * WIDTH + j + 1] =
          0.5 * Math.log(both / ((total + SMOOTHING) * (columnTotals[other]! + SMOOTHING)));
      }
    }
  }

  #loss(at: number, total: number, ratio: Float32Array): number {
    return GAP_WEIGHT * Math.log((this.counts[at]! + SMOOTHING * ratio[at]!) / (total + SMOOTHING));
  }

  /** The log-odds that the two varieties' words for a concept are cognate. Synonyms say nothing of it. */
  get relatedness(): number {
    if (this.first === this.second) return 0;
    return logit((this.pairs.reduce((total, { weight }) => total + weight, 0) + 1.5) / (this.pairs.length + 4));
  }

  /** The score that their cognates usually reach. */
  get typical(): number {
    const scores = this.pairs.reduce((total, { weight, learned }) => total + weight * learned, 0);
    return (scores + 1) / (this.pairs.reduce((total, { weight }) => total + weight, 0) + 3);
  }

  /** Aligns each pair by the correspondences in the other concepts, so that no pair vouches for itself. */
  realign(listRatio: Float32Array): void {
    const ratio = this.#narrow(listRatio);
    const { pairs, relatedness } = this;
    const [rarityA, rarityB] = [this.first, this.second].map(({ share }) => share.map((value) => -Math.log(value)));
    for (let from = 0, to = 0; from < pairs.length; from = to) {
      for (; to < pairs.length && pairs[to]!.concept === pairs[from]!.concept; to++) this.#count(pairs[to]!, -1);
      for (let n = from; n < to; n++) {
        const { a, b } = pairs[n]!;
        this.#fill(a, b, ratio);
        pairs[n]!.learned = (2 * aligner.align(a, b)) / (weighted(a, rarityA!) + weighted(b, rarityB!));
      }
      for (let n = from; n < to; n++) this.#count(pairs[n]!, 1);
    }
    for (const pair of pairs)
      pair.weight = this.#weight(pair.index, 6 * (pair.plain - 0.45) + 10 * (pair.learned - 0.1) + 0.5 * relatedness);
  }
}
