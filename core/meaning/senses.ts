import { obtain, range } from '../collections.ts';
import { sentencesWith, type TextIndex } from '../corpus/index.ts';
import { dot, meanVector, unit } from '../stats/basic.ts';
import { permutation, seeded } from '../stats/random.ts';
import { tokenise, type Token } from '../text/tokenise.ts';
import { affinityPropagation } from './affinity.ts';

/** Clustering is quadratic, so a word is represented by at most this many occurrences. */
export const OCCURRENCE_CAP = 250;

export interface Occurrence {
  sentence: number;
  span: [start: number, end: number];
}

/**
 * Samples words' occurrences. Every word takes its first distinct sentences in one shuffled order, so that few
 * sentences cover all the samples and no word's sample depends on which other words are asked for.
 */
export class OccurrenceSampler {
  readonly #text: TextIndex;
  /** Each sentence's place in the shuffled order. */
  readonly #rank: Uint32Array;
  readonly #read = new Map<number, { line: string; tokens: Token[] }>();

  constructor(text: TextIndex) {
    this.#text = text;
    this.#rank = permutation(text.sentences, seeded(1));
  }

  sample(types: readonly number[]): Occurrence[] {
    const text = this.#text;
    const keys = new Set(types.map((type) => text.types[type]));
    const seen = new Set<string>();
    const sample: Occurrence[] = [];
    for (const sentence of sentencesWith(text, types).sort((a, b) => this.#rank[a]! - this.#rank[b]!)) {
      if (sample.length >= OCCURRENCE_CAP) break;
      if (this.#read.size > 30_000) this.#read.clear();
      const { line, tokens } = obtain(this.#read, sentence, () => {
        const line = text.sentence(sentence);
        return { line, tokens: tokenise(line, text.tag) };
      });
      if (seen.has(line)) continue;
      seen.add(line);
      for (const { key, start, end } of tokens)
        if (keys.has(key) && sample.length < OCCURRENCE_CAP) sample.push({ sentence, span: [start, end] });
    }
    return sample;
  }
}

export interface Senses {
  /** The mean of the clusters' centres, each scaled to length 1. */
  summary: Float32Array;
  clusters: number;
  occurrences: number;
  /** False if clustering fell back to one centre. */
  settled: boolean;
}

export function clusterSenses(vectors: readonly Float32Array[]): { senses: Senses; labels: number[] } {
  const { labels, settled } = affinityPropagation(vectors);
  const centres = range(Math.max(...labels) + 1).map((cluster) =>
    meanVector(vectors.filter((_, i) => labels[i] === cluster)),
  );
  const summary = meanVector(centres.map(unit));
  return { senses: { summary, clusters: centres.length, occurrences: vectors.length, settled }, labels };
}

/** 1 − the mean cosine distance between two words' centres, which is the product of their summaries. */
export const senseSimilarity = (a: Senses, b: Senses): number => dot(a.summary, b.summary);
