import { logit, sigmoid } from '../../stats/basic.ts';
import { Aligner, WIDTH } from './aligner.ts';
import type { Coded, Variety, Wordlist } from './wordlist.ts';

/** What the whole list shows weighs as much as this many sightings of a sound in two varieties' own words. */
const SMOOTHING = 4;
/** A pair with less weight is not worth counting. */
const NEGLIGIBLE = 0.005;
/** The scores at which a pair counts half when correspondences are counted. */
const EVEN = { byClass: 0.45, inPair: 0.1 };
/** Words that score less by the list's correspondences are not aligned again: nothing would make them cognate. */
const HOPELESS = -0.1;
const NONE: never[] = [];
/** Room for the totals and the counts of a comparison. */
const tables = new Float64Array(258 * 256);
const aligner = new Aligner();
/** For each sound of the second word, how far its own sightings outweigh what the list leads one to expect. */
const sightings = new Float64Array(WIDTH);

/**
 * How much oftener than by chance two sounds correspond anywhere in the list, at first × size + second by the list's
 * codes. Against a gap, which is 0, it is how often the sound is lost.
 */
export interface Expectations {
  size: number;
  ratio: Float32Array;
  logRatio: Float32Array;
  /** How alike they are by sound class. */
  likeness: Float32Array;
}

/** Whether two entries are decided to be cognate, if that is decided. */
export type Known = (a: number, b: number) => boolean | undefined;

/** What an alignment says of two words. */
export interface Scores {
  /** By sound classes, by the correspondences of the whole list and by those of the two varieties, as a share of the most it could be. */
  byClass: number;
  inList: number;
  inPair: number;
  /** The score of the matched consonants alone, and that of the worst stretch of the two roots. */
  consonants: number;
  worst: number;
}

export interface Closeness {
  /** The log-odds that two varieties' words for a concept are cognate. */
  relatedness: number;
  /** The score that their cognates usually reach. */
  typical: number;
}

interface Pair extends Scores {
  concept: number;
  a: Coded;
  b: Coded;
  /** Its alignment, as places in the table of counts. */
  columns: number[];
  /** How far it counts as cognate when correspondences are counted. */
  weight: number;
}

const relativeScore = (a: Coded, b: Coded) => (2 * aligner.align(a, b)) / (a.information + b.information);

/** Takes the aligner's scores from a table over the list's sounds. */
function fillFrom(table: Float32Array, size: number, { listSounds: a }: Coded, { listSounds: b }: Coded): void {
  const { scores } = aligner;
  for (let i = 0; i <= a.length; i++) {
    const row = i && a[i - 1]! * size;
    scores[i * WIDTH] = table[row]!;
    for (let j = 0; j < b.length; j++) scores[i * WIDTH + j + 1] = table[row + b[j]!]!;
  }
}

function scoreInList(a: Coded, b: Coded, { size, logRatio }: Expectations): number {
  fillFrom(logRatio, size, a, b);
  return relativeScore(a, b);
}

function scoreByClass(a: Coded, b: Coded, { size, likeness }: Expectations): number {
  fillFrom(likeness, size, a, b);
  return (2 * aligner.align(a, b)) / (a.likeness + b.likeness);
}

/** Reads the details off the latest alignment. */
function addDetails(found: Scores, a: Coded, b: Coded, { isConsonant }: Variety): void {
  const { path, scores } = aligner;
  found.consonants = found.worst = 0;
  for (let n = aligner.trace(a, b) - 1, stretch = 0; n >= 0; n--) {
    const score = scores[path[n]!]!;
    const j = (path[n]! % WIDTH) - 1;
    const i = (path[n]! - j - 1) / WIDTH - 1;
    const root = i < 0 ? b.roots[j]! : j < 0 ? a.roots[i]! : (a.roots[i]! + b.roots[j]!) / 2;
    stretch = Math.min(0, stretch + root * score);
    if (stretch < found.worst) found.worst = stretch;
    if (i >= 0 && j >= 0 && isConsonant[a.sounds[i]!])
      found.consonants += (score * (a.weights[i]! + b.weights[j]!)) / 2;
  }
}

/** The scores of two words whose varieties are not compared. */
export function scoreAlone({ varieties }: Wordlist, expectations: Expectations, a: Coded, b: Coded): Scores {
  const [byClass, inList] = [scoreByClass(a, b, expectations), scoreInList(a, b, expectations)];
  const found = { byClass, inList, inPair: inList, consonants: 0, worst: 0 };
  addDetails(found, a, b, varieties[a.variety]!);
  return found;
}

/** Two varieties' words for each concept, aligned by sound classes and then by their own correspondences. Use only the latest. */
export class Comparison {
  readonly pairs: Pair[] = [];
  readonly first: Variety;
  readonly second: Variety;
  /** At first sound × width + second sound. */
  readonly counts: Float64Array;
  readonly rowTotals: Float64Array;
  readonly columnTotals: Float64Array;
  readonly #width: number;
  readonly #expectations: Expectations;
  readonly #known: Known | undefined;

  constructor(list: Wordlist, [x, y]: readonly [number, number], expectations: Expectations, known?: Known) {
    const [first, second] = [list.varieties[x]!, list.varieties[y]!];
    [this.first, this.second, this.#expectations, this.#known] = [first, second, expectations, known];
    this.#width = second.inventory.length;
    this.counts = tables.subarray(512, 512 + first.inventory.length * this.#width);
    this.rowTotals = tables.subarray(0, first.inventory.length);
    this.columnTotals = tables.subarray(256, 256 + this.#width);
    for (let concept = 0; concept < first.words.length; concept++)
      for (const a of first.words[concept] ?? NONE)
        for (const b of second.words[concept] ?? NONE) {
          if (x === y && a.place >= b.place) continue;
          const inList = scoreInList(a, b, expectations);
          const isHopeful = inList >= HOPELESS || Boolean(known?.(a.entry, b.entry));
          const byClass = isHopeful ? scoreByClass(a, b, expectations) : 0;
          // Until the two are aligned again, their whole score stands for that of its parts.
          const score = (inList * (a.information + b.information)) / 2;
          const pair = {
            concept,
            a,
            b,
            byClass,
            inList,
            inPair: inList,
            consonants: score,
            worst: Math.min(0, score),
            columns: NONE,
            weight: 0,
          };
          if (isHopeful) this.#weigh(pair, 12 * (byClass - EVEN.byClass));
          this.pairs.push(pair);
        }
    this.recount();
  }

  /** Gives a pair its weight and, if that is worth it, the latest alignment. */
  #weigh(pair: Pair, logOdds: number): void {
    const { a, b } = pair;
    pair.weight = Number(this.#known?.(a.entry, b.entry) ?? sigmoid(logOdds));
    pair.columns = pair.weight > NEGLIGIBLE ? new Array<number>(aligner.trace(a, b)) : NONE;
    for (let n = 0; n < pair.columns.length; n++) {
      const j = aligner.path[n]! % WIDTH;
      const i = (aligner.path[n]! - j) / WIDTH;
      pair.columns[n] = (i && a.sounds[i - 1]! * this.#width) + (j && b.sounds[j - 1]!);
    }
  }

  #count(columns: number[], weight: number): void {
    for (const column of columns) {
      const b = column % this.#width;
      this.counts[column]! += weight;
      this.rowTotals[(column - b) / this.#width]! += weight;
      this.columnTotals[b]! += weight;
    }
  }

  /** Counts the correspondences in the pairs as they are now aligned and weighed. */
  recount(): void {
    for (const table of [this.counts, this.rowTotals, this.columnTotals]) table.fill(0);
    for (const { columns, weight } of this.pairs) this.#count(columns, weight);
  }

  /** Scores each sound of one word against each of the other by the log of how regularly they correspond. */
  #fill({ sounds: a, listSounds: x }: Coded, { sounds: b, listSounds: y }: Coded): void {
    const { counts, first, second } = this;
    const { size, ratio, logRatio } = this.#expectations;
    const { scores } = aligner;
    for (let j = 0; j < b.length; j++) {
      sightings[j] = Math.log(1 + this.columnTotals[b[j]!]! / SMOOTHING);
      scores[j + 1] = Math.log(counts[b[j]!]! / SMOOTHING + ratio[y[j]!]!) - sightings[j]!;
    }
    for (let i = 0; i < a.length; i++) {
      const row = a[i]! * this.#width;
      const own = Math.log(1 + this.rowTotals[a[i]!]! / SMOOTHING);
      scores[(i + 1) * WIDTH] = Math.log(counts[row]! / SMOOTHING + ratio[x[i]! * size]!) - own;
      for (let j = 0; j < b.length; j++) {
        const count = counts[row + b[j]!]! / SMOOTHING;
        const at = x[i]! * size + y[j]!;
        const seen =
          count < 1e-9
            ? logRatio[at]!
            : 0.5 * Math.log((count / second.share[b[j]!]! + ratio[at]!) * (count / first.share[a[i]!]! + ratio[at]!));
        scores[(i + 1) * WIDTH + j + 1] = seen - 0.5 * (own + sightings[j]!);
      }
    }
  }

  get closeness(): Closeness {
    let [weights, scores] = [0, 0];
    for (const { weight, inPair } of this.pairs) {
      weights += weight;
      scores += weight * inPair;
    }
    // Synonyms say nothing of relatedness.
    const relatedness = this.first === this.second ? 0 : logit((weights + 1.5) / (this.pairs.length + 4));
    return { relatedness, typical: (scores + 1) / (weights + 3) };
  }

  /** Aligns and weighs each pair again by the correspondences in the other concepts, so that no pair vouches for itself. */
  realign(): void {
    const { pairs } = this;
    const { relatedness } = this.closeness;
    const [columns, weights] = [pairs.map((pair) => pair.columns), pairs.map((pair) => pair.weight)];
    for (let from = 0, to = 0; from < pairs.length; from = to) {
      for (; to < pairs.length && pairs[to]!.concept === pairs[from]!.concept; to++)
        this.#count(columns[to]!, -weights[to]!);
      for (let n = from; n < to; n++) {
        const pair = pairs[n]!;
        if (pair.inList < HOPELESS && pair.columns === NONE) continue;
        this.#fill(pair.a, pair.b);
        pair.inPair = relativeScore(pair.a, pair.b);
        addDetails(pair, pair.a, pair.b, this.first);
        this.#weigh(pair, 6 * (pair.byClass - EVEN.byClass) + 10 * (pair.inPair - EVEN.inPair) + 0.5 * relatedness);
      }
      for (let n = from; n < to; n++) this.#count(columns[n]!, weights[n]!);
    }
  }
}
