/** The scores of one alignment problem, by position in the two sequences. */
export interface Scoring {
  match: (i: number, j: number) => number;
  /** Item i of the first sequence against a gap that lies after j items of the second. */
  skipFirst: (i: number, j: number) => number;
  /** Item j of the second sequence against a gap that lies after i items of the first. */
  skipSecond: (i: number, j: number) => number;
}

/** Positions in the two sequences; −1 is a gap. */
export type Column = [first: number, second: number];

/**
 * The best global alignment (Needleman & Wunsch 1970). Ties are settled from the end:
 * a match, then a gap in the first sequence, then a gap in the second.
 */
export function alignPair(n: number, m: number, scoring: Scoring): { score: number; columns: Column[] } {
  const width = m + 1;
  const scores: number[] = new Array<number>((n + 1) * width).fill(0);
  const moves: number[] = new Array<number>((n + 1) * width).fill(0);
  for (let i = 0; i <= n; i++)
    for (let j = i ? 0 : 1; j <= m; j++) {
      const at = i * width + j;
      const match = i && j ? scores[at - width - 1]! + scoring.match(i - 1, j - 1) : -Infinity;
      const second = j ? scores[at - 1]! + scoring.skipSecond(i, j - 1) : -Infinity;
      const first = i ? scores[at - width]! + scoring.skipFirst(i - 1, j) : -Infinity;
      const top = (scores[at] = Math.max(match, second, first));
      moves[at] = match >= top - 1e-9 ? 0 : second >= top - 1e-9 ? 1 : 2;
    }
  const columns: Column[] = [];
  for (let i = n, j = m; i || j;) {
    const move = moves[i * width + j];
    columns.push([move === 1 ? -1 : --i, move === 2 ? -1 : --j]);
  }
  return { score: scores[n * width + m]!, columns: columns.reverse() };
}
