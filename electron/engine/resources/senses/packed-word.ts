import { range } from '#core/collections.ts';
import { clusterSenses, type Senses } from '#core/meaning/senses.ts';

/** A word's occurrences as one matrix, which can be handed to another thread without a copy. */
export interface PackedWord {
  occurrences: number;
  matrix: Float32Array<ArrayBuffer>;
  products: Float32Array | undefined;
}

export function clusterPacked({ occurrences, matrix, products }: PackedWord): Senses {
  const width = matrix.length / occurrences;
  const vectors = range(occurrences).map((row) => matrix.subarray(row * width, (row + 1) * width));
  return clusterSenses(vectors, products).senses;
}
