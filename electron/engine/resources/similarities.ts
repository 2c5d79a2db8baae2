import type { Provenance } from '#core/contract/divergence.ts';
import { UserError } from '#core/errors.ts';
import { mapBoth, type Both } from '#core/meaning/both.ts';
import { pooledSimilarity } from '#core/meaning/pooling.ts';
import type { TextWord } from '#core/meaning/senses.ts';
import type { Language } from '#core/lexicon/records.ts';
import { clamp01, dot } from '#core/stats/basic.ts';
import type { Corpus } from '#db/corpus/corpus.ts';
import { ModelStore } from '#models/store/models.ts';
import type { WordVectors } from '#models/word-vectors.ts';
import { Texts } from './texts.ts';
import type { Job } from '../runtime/job.ts';
import { Embedder, type SensesOfPairs } from './embedder.ts';
import { openVectors, vectorsHash } from './vectors.ts';

/** A word as its match key and its types in the corpus. */
interface CorpusWord {
  key: string;
  types: number[];
}

export interface PairList {
  speaker: Language;
  listener: Language;
  pairs: Both<CorpusWord>[];
}

/** The cosine of each pair's vectors. With 'find', a word that has no vector borrows that of a word like it. */
export const vectorCosines = (
  job: Job,
  vectors: Both<WordVectors>,
  pairs: Both<string>[],
  lookUp: 'exact' | 'find',
): (number | null)[] =>
  pairs.map((keys, i) => {
    job.progress(i / pairs.length, 'Looking up vectors');
    const [a, b] = mapBoth(keys, (key, side) => vectors[side][lookUp](key));
    return a && b ? dot(a.vector, b.vector) : null;
  });

/** A pair that has yet to be read is undefined. */
type SoFar = (number | null | undefined)[];

/**
 * The contextual similarity of each pair, given as its two words in each corpus. All pairs are read in one pass,
 * so that each sentence is encoded once.
 */
export async function contextualSimilarities(
  job: Job,
  embedder: Embedder,
  pairs: Both<TextWord>[][],
  partial?: (values: SoFar) => void | Promise<void>,
): Promise<(number | null)[]> {
  // A word whose partner does not occur need not be read.
  const words = pairs.map((own) =>
    [0, 1].every((side) => own.some((pair) => pair[side]!.types.length)) ? own.flat() : [],
  );
  const values = (found: SensesOfPairs) => found.map((senses) => senses && pooledSimilarity(senses));
  const report = (fraction: number) => job.progress(fraction, 'Reading the words in their sentences');
  const found = await embedder.sensesOfPairs(words, report, partial && ((known) => partial(values(known))));
  return values(found).map((value) => value ?? null);
}

/** Each list's similarities so far. */
export type PartialSimilarities = (values: SoFar[]) => void | Promise<void>;

async function fromVectors(job: Job, texts: Texts, { speaker, listener, pairs }: PairList) {
  const vectors = await openVectors(texts, job.cache, [speaker, listener]);
  try {
    const keys = pairs.map((pair) => mapBoth(pair, ({ key }) => key));
    return vectorCosines(job, vectors, keys, 'find').map((cosine) => cosine && clamp01(cosine));
  } finally {
    for (const own of vectors) own.close();
  }
}

async function fromContexts(job: Job, embedder: Embedder, { corpus, partial }: MeaningRequest, lists: PairList[]) {
  const pairs = lists.flatMap(({ speaker, listener, pairs }) => {
    const texts = [corpus.text(speaker), corpus.text(listener)];
    return pairs.map((pair) => [mapBoth(pair, ({ types }, side) => ({ text: texts[side]!, types }))]);
  });
  const byList = <T>(values: T[]) => lists.map(({ pairs }) => values.splice(0, pairs.length));
  return byList(await contextualSimilarities(job, embedder, pairs, partial && ((values) => partial(byList(values)))));
}

interface MeaningRequest {
  source: 'static' | 'contextual';
  corpus: Corpus;
  /** '' for the default encoder. */
  model: string;
  /** Called every few seconds while an encoder works. The most frequent words come first. */
  partial?: PartialSimilarities | undefined;
}

/** The meaning similarity of each pair of each list, from 0 to 1, or null where the source knows nothing of a word. */
export async function meaningSimilarities(
  job: Job,
  request: MeaningRequest,
  lists: PairList[],
): Promise<{ values: (number | null)[][]; provenance: Provenance }> {
  if (request.source === 'static') {
    const texts = new Texts(await job.project(), job.cache);
    const hash = vectorsHash(
      texts,
      lists.flatMap(({ speaker, listener }) => [speaker, listener]),
    );
    const values = [];
    for (const list of lists) values.push(await fromVectors(job, texts, list));
    return { values, provenance: { model: '', hash, provider: '' } };
  }
  const embedder = new Embedder(await requireEncoder(job, request.model), job);
  return { values: await fromContexts(job, embedder, request, lists), provenance: embedder.provenance };
}

export async function requireEncoder(job: Job, name: string) {
  const model = await new ModelStore(job.home).require(name, !job.interactive);
  if (model.kind !== 'encoder') throw new UserError(`"${model.name}" is a language model, not an encoder.`);
  return model;
}
