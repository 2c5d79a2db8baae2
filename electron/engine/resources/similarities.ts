import type { Both, Provenance } from '#core/contract/divergence.ts';
import { UserError } from '#core/errors.ts';
import { senseSimilarity } from '#core/meaning/senses.ts';
import type { Language } from '#core/lexicon/records.ts';
import { clamp01, dot } from '#core/stats/basic.ts';
import type { Corpus } from '#db/corpus/corpus.ts';
import { ModelStore } from '#models/store/models.ts';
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

async function fromVectors(job: Job, texts: Texts, { speaker, listener, pairs }: PairList) {
  const [first, second] = await openVectors(texts, job.cache, [speaker, listener]);
  try {
    return pairs.map(([a, b], i) => {
      job.progress(i / pairs.length, 'Looking up vectors');
      const [x, y] = [first.find(a.key), second.find(b.key)];
      return x && y ? clamp01(dot(x.vector, y.vector)) : null;
    });
  } finally {
    for (const vectors of [first, second]) vectors.close();
  }
}

/** Each list's similarities so far. A pair that has yet to be read is undefined. */
export type PartialSimilarities = (values: (number | null | undefined)[][]) => void | Promise<void>;

/** The pairs of all lists are read in one pass, so that each sentence is encoded once. */
async function fromContexts(job: Job, embedder: Embedder, { corpus, partial }: MeaningRequest, lists: PairList[]) {
  const pairs = lists.flatMap(({ speaker, listener, pairs }) => {
    const texts = [corpus.text(speaker), corpus.text(listener)];
    // A word whose partner does not occur need not be read.
    return pairs.map((pair) =>
      pair.every(({ types }) => types.length) ? pair.map(({ types }, side) => ({ text: texts[side]!, types })) : [],
    );
  });
  const byList = (senses: SensesOfPairs) => {
    const values = senses.map(
      (pair) => pair && (pair[0] && pair[1] ? clamp01(senseSimilarity(pair[0], pair[1])) : null),
    );
    return lists.map(({ pairs }) => values.splice(0, pairs.length));
  };
  const senses = await embedder.sensesOfPairs(
    pairs,
    (fraction) => job.progress(fraction, 'Reading the words in their sentences'),
    partial && ((known) => partial(byList(known))),
  );
  return byList(senses).map((values) => values.map((value) => value ?? null));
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
