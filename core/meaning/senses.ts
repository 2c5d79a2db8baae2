import { obtain, Vocabulary } from '../collections.ts';
import { sentencesWith, type TextIndex } from '../corpus/index.ts';
import { Spellings } from '../corpus/spellings.ts';
import { dot, meanVector, sum, unit } from '../stats/basic.ts';
import { permutation, seeded } from '../stats/random.ts';
import { matchKey } from '../text/normalise.ts';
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
  readonly #keys = new Vocabulary();
  readonly #spellings = new Spellings((spelling) => this.#keys.id(matchKey(spelling, this.#text.tag)));
  /** Sentences lately read, with three numbers for each word: its key, its start and its end. */
  readonly #read = new Map<number, { line: string; words: number[] }>();

  constructor(text: TextIndex) {
    [this.#text, this.#scan] = [text, wordScanner(text.tag)];
    this.#rank = permutation(text.sentences, seeded(1));
    this.#shuffled = new Uint32Array(text.sentences);
    this.#rank.forEach((place, sentence) => (this.#shuffled[place] = sentence));
  }

  #sentence(sentence: number): { line: string; words: number[] } {
    if (this.#read.size > 50_000) this.#read.clear();
    return obtain(this.#read, sentence, () => {
      const [line, words] = [this.#text.sentence(sentence), new Array<number>()];
      this.#scan(line, (start, end, hash) => words.push(this.#spellings.value(line, start, end, hash), start, end));
      return { line, words };
    });
  }

  sample(types: readonly number[]): Occurrence[] {
    const keys = types.map((type) => this.#keys.id(this.#text.types[type]!));
    const places = sentencesWith(this.#text, types).map((sentence) => this.#rank[sentence]!);
    const seen = new Set<string>();
    const sample: Occurrence[] = [];
    for (const place of places.sort()) {
      if (sample.length >= OCCURRENCE_CAP) break;
      const sentence = this.#shuffled[place]!;
      const { line, words } = this.#sentence(sentence);
      if (seen.has(line)) continue;
      seen.add(line);
      for (let i = 0; i < words.length && sample.length < OCCURRENCE_CAP; i += 3)
        if (keys.includes(words[i]!)) sample.push({ sentence, span: [words[i + 1]!, words[i + 2]!] });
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
