import { best, range } from '../collections.ts';
import { dot, meanVector, sum } from '../stats/basic.ts';
import type { SentenceCounts } from './sentence-counts.ts';
import { crossValidated, foldOf, foldProducts, FOLDS, lengthTerms, type Example } from './reference.ts';
import { solveRidge } from './ridge.ts';

interface VectorModel {
  /** The reference's mean vector, and what gives each dimension a variance of about 1. */
  centre: Float32Array;
  scale: number;
  weights: Float32Array;
}

/** As multiples of the number of dimensions. */
const PENALTIES = [0.5, 3, 20];
const FREE = 5;
/** In standard deviations. A line runs on without limit for text unlike any in the reference. */
const FARTHEST = 4;

/** The vector after the sentence's length and that of its words, which are not shrunk. */
function rowOf(
  sentence: SentenceCounts,
  vector: Float32Array,
  { centre, scale }: Omit<VectorModel, 'weights'>,
): Float32Array {
  const { syllables, words, characters } = sentence;
  const row = new Float32Array(FREE + centre.length);
  row.set([
    ...lengthTerms(sentence),
    Math.log((syllables + 1) / (words.length + 1)),
    Math.log((characters + 1) / (syllables + 1)),
  ]);
  for (let i = 0; i < vector.length; i++) row[FREE + i] = (vector[i]! - centre[i]!) * scale;
  return row;
}

/** `vectors` runs parallel to the examples; a sentence with no known word has an empty one. */
export function trainVectors(
  examples: readonly Example[],
  vectors: readonly Float32Array[],
  progress: (fraction: number) => void = () => undefined,
): { model: VectorModel; heldOut: number[] } {
  const known = vectors.filter((vector) => vector.length);
  const centre = meanVector(known);
  const variance = sum(known.map((vector) => dot(vector, vector))) / known.length - dot(centre, centre);
  const space = { centre, scale: variance > 1e-9 ? Math.sqrt(centre.length / variance) : 0 };
  const rows = examples.map((example, i) => rowOf(example, vectors[i]!, space));
  const parts = foldProducts(examples, rows);
  const fit = (penalty: number, ...left: number[]) =>
    solveRidge(
      parts.filter((_, fold) => !left.includes(fold)),
      penalty * centre.length,
      FREE,
    );

  const fitted: Float32Array[] = [];
  const heldOut = crossValidated(examples, (held, fold) => {
    progress(fold / FOLDS);
    // The penalty is chosen on a second fold, so that the held-out one decides nothing.
    const next = (fold + 1) % FOLDS;
    const tuning = range(examples.length).filter((i) => foldOf(examples[i]!) === next);
    const penalty = best(PENALTIES, (candidate) => {
      const weights = fit(candidate, fold, next);
      return -sum(tuning.map((i) => (examples[i]!.target - dot(weights, rows[i]!)) ** 2));
    })!;
    const weights = fit(penalty, fold);
    fitted.push(weights);
    return held.map((i) => dot(weights, rows[i]!));
  });
  return { model: { ...space, weights: meanVector(fitted) }, heldOut };
}

export const vectorScores = (
  model: VectorModel,
  sentences: readonly SentenceCounts[],
  vectors: readonly Float32Array[],
): number[] =>
  sentences.map((sentence, i) =>
    Math.max(-FARTHEST, Math.min(FARTHEST, dot(model.weights, rowOf(sentence, vectors[i]!, model)))),
  );
