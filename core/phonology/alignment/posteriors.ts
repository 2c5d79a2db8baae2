import { BOUNDARY, isTone } from '../segments.ts';
import { Lattice } from './lattice.ts';
import { describe, lattice, soundNumber, type Described, type PairModel } from './pair-model.ts';

/** Two parts go together if their log-odds reach this share of what each reaches with itself. */
const LIKENESS = 0.35;
/** How much likelier an alignment is if it keeps to the marked boundaries. */
const BOUNDARY_ODDS = 3;

/** A word's toned syllables and marked morphemes, each with the boundary before it. */
export function partsOf(word: readonly string[]): string[][] {
  const parts: string[][] = [];
  word.forEach((sound, i) => {
    if (!i || sound === BOUNDARY || isTone(word[i - 1]!)) parts.push([]);
    parts.at(-1)!.push(sound);
  });
  return parts;
}

/** A part of a word, or all of it. */
interface Stretch {
  described: Described;
  /** The places in the word of its consonants and vowels. */
  places: number[];
  /** The place of the boundary before it. */
  boundary?: number | undefined;
  tone?: { place: number; sound: number } | undefined;
  /** The odds of its having no counterpart. */
  alone?: number;
}

export interface Prepared {
  length: number;
  parts: Stretch[];
  whole: Stretch;
}

export function prepare(word: readonly string[]): Prepared {
  const stretch = (places: number[]) => ({ places, described: describe(places.map((place) => word[place]!)) });
  let end = 0;
  const parts = partsOf(word).map((part): Stretch => {
    const all = part.map(() => end++);
    const boundary = part[0] === BOUNDARY ? all.shift() : undefined;
    const tone = isTone(part.at(-1)!) ? { place: all.pop()!, sound: soundNumber(part.at(-1)!) } : undefined;
    return { ...stretch(all), boundary, tone };
  });
  const whole = parts.length === 1 ? parts[0]! : stretch(parts.flatMap(({ places }) => places));
  return { length: word.length, parts, whole };
}

const partLattice = new Lattice();

/** Leaves the probability of each pair of parts in `partLattice`, and gives the summed odds of all pairings. */
function pairParts(a: Prepared, b: Prepared, model: PairModel): number {
  const oddsOf = (x: Stretch, y: Stretch) => model.compare(x.described, y.described);
  const alone = (x: Stretch | undefined) => (x ? (x.alone ??= oddsOf(x, x) ** (LIKENESS / 2)) : 0);
  const tones = (x: Stretch, y: Stretch) => (x.tone && y.tone ? model.learned(x.tone.sound, y.tone.sound) : 1);
  const [n, m] = [a.parts.length, b.parts.length];
  partLattice.makeRoom(n, m);
  for (let i = 0, at = 0; i <= n; i++)
    for (let j = 0; j <= m; j++, at++) {
      const [x, y] = [a.parts[i - 1], b.parts[j - 1]];
      partLattice.first[at] = alone(x);
      partLattice.second[at] = alone(y);
      partLattice.match[at] = x && y ? oddsOf(x, y) * tones(x, y) : 0;
    }
  return partLattice.solve(n, m);
}

/** The probability that each part of one word goes with each of the other's, at i × b's parts + j. */
export function partChances(a: Prepared, b: Prepared, model: PairModel): Float64Array {
  pairParts(a, b, model);
  const m = b.parts.length;
  return new Float64Array(a.parts.length * m).map((_, at) => partLattice.match[at + m + 2 + Math.floor(at / m)]!);
}

/**
 * The probability that each sound of one word shares a column with each of the other's, at i × b.length + j. The words
 * may be aligned part by part or, unless both have tones, across their parts: sources do not all mark the same boundaries.
 */
export function soundChances(a: Prepared, b: Prepared, model: PairModel): Float64Array {
  const chances = new Float64Array(a.length * b.length);
  const add = (x: Stretch, y: Stretch, shareOf: (odds: number) => number) => {
    const share = shareOf(model.compare(x.described, y.described));
    const width = y.places.length + 1;
    for (let i = 0; i < x.places.length; i++)
      for (let j = 0; j < y.places.length; j++)
        chances[x.places[i]! * b.length + y.places[j]!]! += share * lattice.match[(i + 1) * width + j + 1]!;
    if (x.tone && y.tone) chances[x.tone.place * b.length + y.tone.place]! += share;
    if (x.boundary !== undefined && y.boundary !== undefined) chances[x.boundary * b.length + y.boundary]! += share;
    return share;
  };
  const hasParts = a.parts.length > 1 || b.parts.length > 1;
  const areToned = [a, b].every(({ parts }) => parts.some(({ tone }) => tone));
  const byParts = hasParts ? BOUNDARY_ODDS * pairParts(a, b, model) : 0;
  const across = hasParts && areToned ? 0 : add(a.whole, b.whole, (odds) => odds / (odds + byParts));
  for (let i = 0; hasParts && i < a.parts.length; i++)
    for (let j = 0; j < b.parts.length; j++) {
      const share = (1 - across) * partLattice.match[(i + 1) * (b.parts.length + 1) + j + 1]!;
      if (share > 1e-3) add(a.parts[i]!, b.parts[j]!, () => share);
    }
  return chances;
}
