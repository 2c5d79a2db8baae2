import { obtain } from '../collections.ts';
import { sentencesWith, type TextIndex } from '../corpus/index.ts';
import { dot, meanVector, sum, unit } from '../stats/basic.ts';
import { permutation, seeded } from '../stats/random.ts';
import { wordScanner } from '../text/tokenise.ts';
import { affinityPropagation } from './affinity.ts';

/** Clustering is quadratic, so a word is represented by at most this many occurrences. */
export const OCCURRENCE_CAP = 250;

/** A word of a corpus, as its types in one language's text. */
export interface TextWord {
  text: TextIndex;
  types: number[];
}

export const frequencyOf = ({ text, types }: TextWord): number => sum(types.map((type) => text.frequency(type)));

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
  readonly #shuffled: Uint32Array;
  readonly #scan: ReturnType<typeof wordScanner>;
  /** Sentences lately read, with the start and the end of each of their words. */
  readonly #read = new Map<number, { line: string; bounds: number[] }>();

  constructor(text: TextIndex) {
    [this.#text, this.#scan] = [text, wordScanner(text.tag)];
    this.#rank = permutation(text.sentences, seeded(1));
    this.#shuffled = new Uint32Array(text.sentences);
    this.#rank.forEach((place, sentence) => (this.#shuffled[place] = sentence));
  }

  #sentence(sentence: number): { line: string; bounds: number[] } {
    if (this.#read.size > 50_000) this.#read.clear();
    return obtain(this.#read, sentence, () => {
      const [line, bounds] = [this.#text.sentence(sentence), new Array<number>()];
      this.#scan(line, (start, end) => bounds.push(start, end));
      return { line, bounds };
    });
  }

  sample(types: readonly number[]): Occurrence[] {
    const { tokens, starts } = this.#text;
    const places = sentencesWith(this.#text, types).map((sentence) => this.#rank[sentence]!);
    const seen = new Set<string>();
    const sample: Occurrence[] = [];
    for (const place of places.sort()) {
      if (sample.length >= OCCURRENCE_CAP) break;
      const sentence = this.#shuffled[place]!;
      const { line, bounds } = this.#sentence(sentence);
      if (seen.has(line)) continue;
      seen.add(line);
      for (let i = 0, at = starts[sentence]!; i < bounds.length && sample.length < OCCURRENCE_CAP; i += 2)
        if (types.includes(tokens[at++]!)) sample.push({ sentence, span: [bounds[i]!, bounds[i + 1]!] });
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

/** `products` is as for `affinityPropagation`. */
export function clusterSenses(
  vectors: readonly Float32Array[],
  products?: ArrayLike<number>,
): { senses: Senses; labels: number[] } {
  const { labels, settled } = affinityPropagation(vectors, products);
  const centres = [...Map.groupBy(vectors, (_, i) => labels[i]).values()].map(meanVector);
  const summary = meanVector(centres.map(unit));
  return { senses: { summary, clusters: centres.length, occurrences: vectors.length, settled }, labels };
}

/** 1 − the mean cosine distance between two words' centres, which is the product of their summaries. */
export const senseSimilarity = (a: Senses, b: Senses): number => dot(a.summary, b.summary);
