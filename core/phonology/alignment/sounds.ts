import { gapScore, soundScore } from '../classes.ts';
import { bareSound, BOUNDARY, GAP } from '../segments.ts';
import { memoise, range } from '../../collections.ts';
import { mean, sum } from '../../stats/basic.ts';
import { alignPair } from './pairwise.ts';

/** Rows of equal length, with '-' for a gap. */
export type Alignment = string[][];

const bare = memoise(bareSound);

function pairScore(a: string, b: string): number {
  if (a === GAP || b === GAP) return a === b ? 0 : gapScore(a === GAP ? b : a) / 2;
  if (a === BOUNDARY || b === BOUNDARY) return a === b ? 2 : -9;
  return soundScore(bare(a), bare(b));
}

/** Aligns two alignments column by column. Gaps at a word's ends cost half, since endings wear away. */
function join(upper: Alignment, lower: Alignment): { rows: Alignment; score: number } {
  const columnsOf = (rows: Alignment) => range(rows[0]?.length ?? 0).map((i) => rows.map((row) => row[i] ?? GAP));
  const [first, second] = [columnsOf(upper), columnsOf(lower)];
  const gaps = (columns: string[][]) =>
    columns.map((column) => mean(column.map((sound) => (sound === GAP || sound === BOUNDARY ? 0 : gapScore(sound)))));
  const [firstGaps, secondGaps] = [gaps(first), gaps(second)];
  const { score, columns } = alignPair(first.length, second.length, {
    match(i, j) {
      let total = 0;
      for (const a of first[i]!) for (const b of second[j]!) total += pairScore(a, b);
      return total / (upper.length * lower.length);
    },
    skipFirst: (i, j) => firstGaps[i]! * (j === 0 || j === second.length ? 0.5 : 1),
    skipSecond: (i, j) => secondGaps[j]! * (i === 0 || i === first.length ? 0.5 : 1),
  });
  const spread = (rows: Alignment, side: 0 | 1) => rows.map((row) => columns.map((column) => row[column[side]] ?? GAP));
  return { rows: [...spread(upper, 0), ...spread(lower, 1)], score };
}

/** From 0 for nothing in common to 1 for the same sounds. */
export function soundSimilarity(a: string[], b: string[]): number {
  const own = (word: string[]) => sum(word.map((sound) => pairScore(sound, sound)));
  return Math.max(0, (2 * join([a], [b]).score) / (own(a) + own(b) || 1));
}

export const withoutGaps = (row: readonly string[]): string[] => row.filter((sound) => sound !== GAP);

/** Aligns two alignments with each other, column by column. The rows of the first come first. */
export const joinAlignments = (first: Alignment, second: Alignment): Alignment => join(first, second).rows;

export const dropEmptyColumns = (rows: Alignment): Alignment =>
  rows.map((row) => row.filter((_, i) => rows.some((other) => (other[i] ?? GAP) !== GAP)));

/**
 * A multiple alignment, built by adding the most typical words first and then realigning each once.
 * Rows given in `fixed` keep their alignment with one another.
 */
export function alignSounds(words: string[][], fixed = new Map<number, string[]>()): Alignment {
  const sample = words.filter((_, i) => i % Math.ceil(words.length / 12) === 0);
  const typicality = words.map((word) =>
    words.length > 2 ? sum(sample.map((other) => soundSimilarity(word, other))) : 0,
  );
  const free = range(words.length)
    .filter((i) => !fixed.has(i))
    .sort((a, b) => typicality[b]! - typicality[a]! || a - b);
  const width = Math.max(0, ...[...fixed.values()].map((row) => row.length));
  let order = [...fixed.keys()];
  let rows = dropEmptyColumns([...fixed.values()].map((row) => range(width).map((i) => row[i] ?? GAP)));
  for (const index of words.length > 2 ? [...free, ...free] : free) {
    const others = order.includes(index) ? dropEmptyColumns(rows.filter((_, i) => order[i] !== index)) : rows;
    order = [...order.filter((other) => other !== index), index];
    rows = others.length ? join(others, [words[index]!]).rows : [words[index]!];
  }
  return words.map((_, index) => rows[order.indexOf(index)] ?? []);
}
