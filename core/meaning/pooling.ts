import { clamp01, sum } from '../stats/basic.ts';
import { senseSimilarity, type Senses } from './senses.ts';

/**
 * Two words' similarity over several corpora, in which each counts by its occurrences. `senses` has the first and the
 * second word of each corpus in turn. Null if either occurs in none.
 */
export function pooledSimilarity(senses: readonly (Senses | null)[]): number | null {
  const [first = [], second = []] = [0, 1].map((side) =>
    senses.flatMap((own, i) => (own && i % 2 === side ? own : [])),
  );
  const products = first.flatMap((a) =>
    second.map((b) => ({ value: senseSimilarity(a, b), weight: a.occurrences * b.occurrences })),
  );
  if (!products.length) return null;
  return clamp01(sum(products.map(({ value, weight }) => value * weight)) / sum(products.map(({ weight }) => weight)));
}
