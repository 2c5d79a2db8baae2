import { commonest, range, unique } from '../collections.ts';
import type { Example } from '../corpus/concordance.ts';
import { mapBoth, type Both } from '../meaning/both.ts';
import { cosine, projectToPlane } from '../meaning/projection.ts';
import { clusterSenses, senseSimilarity, type Occurrence } from '../meaning/senses.ts';
import { clamp01, meanVector, unit } from '../stats/basic.ts';
import { exampleAt } from './inspection.ts';
import type { ParallelCorpus } from './lemmatised-text.ts';

export interface Cluster {
  side: 0 | 1;
  /** The word's commonest form in it. */
  form: string;
  points: { x: number; y: number; line: number }[];
  /** The sentences nearest to its centre. */
  typical: Example[];
}

export interface ClusterMap {
  clusters: Cluster[];
  similarity: number | null;
  /** Whether each word's clustering converged. */
  settled: Both<boolean>;
}

const TYPICAL = 3;

/** Clusters each word's occurrences, and places those of both in one plane. */
export function clusterMap(
  parallel: ParallelCorpus,
  types: Both<number[]>,
  words: Both<{ sample: Occurrence[]; vectors: Float32Array[] }>,
): ClusterMap {
  const places = projectToPlane(words.flatMap(({ vectors }) => vectors.map(unit)));
  const [a, b] = mapBoth(words, ({ vectors }) => (vectors.length ? clusterSenses(vectors) : undefined));
  const clusters = mapBoth(words, ({ sample, vectors }, side) =>
    [...Map.groupBy(range(sample.length), (i) => (side ? b : a)?.labels[i]).values()]
      .sort((x, y) => y.length - x.length)
      .map((members): Cluster => {
        const centre = meanVector(members.map((i) => vectors[i]!));
        const nearest = members.toSorted((i, j) => cosine(vectors[j]!, centre) - cosine(vectors[i]!, centre));
        const formAt = (i: number) => parallel.texts[side].text.sentence(sample[i]!.sentence).slice(...sample[i]!.span);
        return {
          side,
          form: commonest(members.map(formAt)) ?? '',
          points: members.map((i) => {
            const [x, y] = places[side * words[0].sample.length + i]!;
            return { x, y, line: sample[i]!.sentence + 1 };
          }),
          typical: unique(nearest.map((i) => sample[i]!.sentence))
            .slice(0, TYPICAL)
            .map((line) => exampleAt(parallel, line, types)),
        };
      }),
  );
  return {
    clusters: clusters.flat(),
    similarity: a && b ? clamp01(senseSimilarity(a.senses, b.senses)) : null,
    settled: [a?.senses.settled ?? true, b?.senses.settled ?? true],
  };
}
