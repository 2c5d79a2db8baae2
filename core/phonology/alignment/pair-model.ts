import { memoise } from '../../collections.ts';
import { CorrespondenceCounts } from './counts.ts';
import {
  colouring,
  gapFeatures,
  kindOf,
  letters,
  neighbour,
  positionFeatures,
  soundFeatures,
  type Features,
  type Position,
  type Slot,
  type Unmatched,
} from './features.ts';
import { Lattice } from './lattice.ts';

/** Numbers the different values of one kind, so that what two of them give can be kept in a table. */
class Numbered<T> {
  readonly items: T[] = [];
  readonly #ids = new Map<string, number>();

  id(key: string, make: () => T): number {
    let id = this.#ids.get(key);
    if (id === undefined) this.#ids.set(key, (id = this.items.push(make()) - 1));
    return id;
  }
}

export const SOUNDS = new Numbered<string>();
export const POSITIONS = new Numbered<Position>();
export const UNMATCHED = new Numbered<Unmatched>();
export const SLOTS = new Numbered<Slot>();

/** A word as the model sees it: numbers for each sound, and for each slot before, between and after them. */
export interface Described {
  sounds: number[];
  positions: number[];
  unmatched: number[];
  slots: number[];
}

const traits = memoise((sound: string) => {
  const names = [kindOf(sound), ...colouring(sound)];
  const own = neighbour(sound);
  // Sounds that agree in all that the features ask of them share a number.
  const likeness = [letters(sound), own, names.includes('long')].join();
  return { own, names, key: names.join(), likeness };
});

export const soundNumber = (sound: string): number => SOUNDS.id(traits(sound).likeness, () => sound);

export function describe(word: readonly string[]): Described {
  const all = ['', ...word, ''].map(traits);

  const described: Described = { sounds: [], positions: [], unmatched: [], slots: [] };
  for (let i = 0; i <= word.length; i++) {
    const [here, next] = [all[i]!, all[i + 1]!];
    const slot = () => ({ before: here.own, after: next.own, left: here.names, right: next.names });
    described.slots.push(SLOTS.id(`${here.key} ${next.key}`, slot));
    if (!i) continue;
    const place = { own: here.own, before: all[i - 1]!.own, after: next.own };
    const key = place.before + place.own + place.after;
    const [left, kind, right] = [all[i - 1]!.names[0]!, here.names[0]!, next.names[0]!];
    described.sounds.push(soundNumber(word[i - 1]!));
    described.positions.push(POSITIONS.id(key + left + right, () => ({ ...place, left, right })));
    const isOnly = all.every((other, at) => at === i || other.own !== here.own);
    described.unmatched.push(UNMATCHED.id(`${key}${kind}${isOnly}`, () => ({ ...place, kind, isOnly })));
  }
  return described;
}

/** The odds for two numbers, worked out when they are first asked for. */
class OddsTable {
  readonly #logOdds: (i: number, j: number) => number;
  #size = 64;
  #values = new Float64Array(64 * 64);

  constructor(logOdds: (i: number, j: number) => number) {
    this.#logOdds = logOdds;
  }

  get(i: number, j: number): number {
    return (i < this.#size && j < this.#size && this.#values[i * this.#size + j]) || this.#fill(i, j);
  }

  #fill(i: number, j: number): number {
    const size = Math.min(1024, 2 ** Math.ceil(Math.log2(Math.max(i, j) + 1)));
    if (size > this.#size) {
      const values = new Float64Array(size * size);
      for (let row = 0; row < this.#size; row++)
        values.set(this.#values.subarray(row * this.#size, (row + 1) * this.#size), row * size);
      [this.#size, this.#values] = [size, values];
    }
    const odds = Math.exp(this.#logOdds(i, j));
    if (i < this.#size && j < this.#size) this.#values[i * this.#size + j] = odds;
    return odds;
  }
}

/** The probabilities of the steps in the latest comparison. */
export const lattice = new Lattice();

type Tables = Record<'sounds' | 'positions' | 'gaps', OddsTable>;

const weigh = (weights: Features, features: Features) =>
  Object.entries(features).reduce((total, [name, value]) => total + value * (weights[name] ?? 0), 0);

/** What the weights give whatever the list, kept for as long as they are. */
const shared = new WeakMap<Features, Tables>();

/** A conditional random field over the alignments of two words. */
export class PairModel {
  readonly #tables: Tables;
  readonly #learned: OddsTable;

  constructor(weights: Features, counts = new CorrespondenceCounts([])) {
    const table = <A, B>(rows: Numbered<A>, columns: Numbered<B>, features: (a: A, b: B) => Features) =>
      new OddsTable((i, j) => weigh(weights, features(rows.items[i]!, columns.items[j]!)));
    this.#tables = shared.get(weights) ?? {
      sounds: table(SOUNDS, SOUNDS, soundFeatures),
      positions: table(POSITIONS, POSITIONS, positionFeatures),
      gaps: table(UNMATCHED, SLOTS, gapFeatures),
    };
    shared.set(weights, this.#tables);
    this.#learned = table(SOUNDS, SOUNDS, (a, b) => counts.features(a, b));
  }

  /** What the list's correspondences add to the odds of two sounds, by their numbers. */
  learned(x: number, y: number): number {
    return this.#learned.get(x, y);
  }

  /** Leaves the probability of each step in `lattice`, and gives the summed odds of all alignments. */
  compare(a: Described, b: Described): number {
    const [n, m] = [a.sounds.length, b.sounds.length];
    lattice.makeRoom(n, m);
    const { match, first, second } = lattice;
    const { sounds, positions, gaps } = this.#tables;
    for (let i = 0, at = 0; i <= n; i++)
      for (let j = 0; j <= m; j++, at++) {
        if (i) first[at] = gaps.get(a.unmatched[i - 1]!, b.slots[j]!);
        if (j) second[at] = gaps.get(b.unmatched[j - 1]!, a.slots[i]!);
        if (!i || !j) continue;
        const x = a.sounds[i - 1]!;
        const y = b.sounds[j - 1]!;
        match[at] =
          sounds.get(x, y) * this.#learned.get(x, y) * positions.get(a.positions[i - 1]!, b.positions[j - 1]!);
      }
    return lattice.solve(n, m);
  }
}
