import { range } from '../../collections.ts';
import { alignPair } from './pairwise.ts';

/** Each sequence is compared with this many of the first ones, and with the few just before it. */
const FIRST = 24;
const NEAREST = 3;
const MOST_ROUNDS = 4;
/** Two items gain by sharing a column if their chance is higher than this. */
const THRESHOLD = 0.13;
/** Added to each chance, so that no one pair can forbid a column. */
const DOUBT = 0.2;

export interface Sequence {
  /** The column of each item. Those of a fixed sequence keep their order among all the fixed ones. */
  columns: number[];
  isFixed: boolean;
}

interface Linked extends Sequence {
  /** For another sequence, the gain from putting item i of this one with its item j, at i × step + j × otherStep. */
  links: { other: Linked; gains: Float64Array; step: number; otherStep: number }[];
  /** Whether it is in the first of the two groups that are being joined. */
  isFirst: boolean;
}

/** The probability that item i of sequence a shares a column with item j of sequence b, at i × b's length + j. */
export type Chances = (a: number, b: number) => Float64Array;

function link(all: Linked[], chancesOf: Chances): void {
  all.forEach((a, i) => {
    for (let j = 0; j < i; j = j + 1 === FIRST ? Math.max(FIRST, i - NEAREST) : j + 1) {
      const b = all[j]!;
      if (a.isFixed && b.isFixed) continue;
      const gains = chancesOf(i, j);
      let sure = 0;
      for (const chance of gains) sure += chance * chance;
      // Words that plainly match throughout are better witnesses than those that have little in common.
      const weight = ((2 * sure) / (a.columns.length + b.columns.length || 1)) ** 2 + 1e-3;
      for (let at = 0; at < gains.length; at++)
        gains[at] = weight * Math.log((gains[at]! + DOUBT) / (THRESHOLD + DOUBT));
      a.links.push({ other: b, gains, step: b.columns.length, otherStep: 1 });
      b.links.push({ other: a, gains, step: 1, otherStep: b.columns.length });
    }
  });
}

/** Renumbers some sequences' columns so that none is empty, and gives their number. */
function compact(group: readonly Sequence[]): number {
  const renumbered: number[] = [];
  for (const { columns } of group) for (const column of columns) renumbered[column] = 0;
  let width = 0;
  renumbered.forEach((_, column) => (renumbered[column] = width++));
  for (const { columns } of group) for (let i = 0; i < columns.length; i++) columns[i] = renumbered[columns[i]!]!;
  return width;
}

/** Aligns two groups with each other, each as it stands, and gives the number of columns. */
function join(first: readonly Linked[], second: readonly Linked[]): number {
  const [n, m] = [compact(first), compact(second)];
  for (const sequence of first) sequence.isFirst = true;
  for (const sequence of second) sequence.isFirst = false;
  const scores = new Float64Array(n * m);
  for (const { columns, links } of second)
    for (const { other, gains, step, otherStep } of links)
      if (other.isFirst)
        for (let i = 0; i < columns.length; i++)
          for (let j = 0; j < other.columns.length; j++)
            scores[other.columns[j]! * m + columns[i]!]! += gains[i * step + j * otherStep]!;
  const match = (i: number, j: number) => scores[i * m + j]!;
  const joined = alignPair(n, m, { match, skipFirst: () => 0, skipSecond: () => 0 }).columns;
  [first, second].forEach((group, side) => {
    const moved: number[] = [];
    joined.forEach((pair, column) => pair[side]! >= 0 && moved.push(column));
    for (const { columns } of group) for (let i = 0; i < columns.length; i++) columns[i] = moved[columns[i]!]!;
  });
  return joined.length;
}

/**
 * Moves the sequences' columns to the multiple alignment that agrees best with the probable alignments of its pairs
 * (after Do et al. 2005), and gives its width.
 * Sequences are added one by one; then those that share each column, and each by itself, are realigned with the rest.
 */
export function alignSequences(sequences: readonly Sequence[], chancesOf: Chances): number {
  const all = sequences.map(({ columns, isFixed }): Linked => ({ columns, isFixed, links: [], isFirst: false }));
  link(all, chancesOf);
  const [placed, free] = [all.filter(({ isFixed }) => isFixed), all.filter(({ isFixed }) => !isFixed)];
  let width = compact(placed);
  for (const sequence of free) {
    width = join(placed, [sequence]);
    placed.push(sequence);
  }
  const realign = (some: Linked[]) => {
    const chosen = new Set(some);
    const others = all.filter((sequence) => !chosen.has(sequence));
    if (some.length && others.length) width = join(others, some);
  };
  const layout = () => all.map(({ columns }) => columns.join()).join(' ');
  for (let round = 0; round < MOST_ROUNDS && all.length > 2; round++) {
    const before = layout();
    for (const column of range(width)) realign(free.filter(({ columns }) => columns.includes(column)));
    for (const sequence of free) realign([sequence]);
    if (layout() === before) break;
  }
  return width;
}
