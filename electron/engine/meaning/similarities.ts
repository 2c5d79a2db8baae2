import { chunks } from '#core/collections.ts';
import type { Both, Provenance } from '#core/contract/divergence.ts';
import { renderingRate, smoothedRates } from '#core/corpus/cooccurrence.ts';
import { UserError } from '#core/errors.ts';
import { senseSimilarity, type Senses } from '#core/meaning/senses.ts';
import type { Language } from '#core/model/records.ts';
import { clamp01, dot } from '#core/stats/basic.ts';
import type { Corpus } from '#db/corpus/corpus.ts';
import { derivedId } from '#db/ids.ts';
import { ModelStore } from '#models/store/models.ts';
import { Texts } from '../analysis/texts.ts';
import type { Job } from '../jobs/job.ts';
import { Embedder } from './embedder.ts';
import { openVectors, requireVectors } from './vectors.ts';

/** A word as its match key and its types in the corpus. */
export interface CorpusWord {
  key: string;
  types: number[];
}

export interface PairList {
  speaker: Language;
  listener: Language;
  pairs: Both<CorpusWord>[];
}

function fromCorpus(corpus: Corpus, { speaker, listener, pairs }: PairList) {
  const bitext = corpus.bitext(speaker, listener);
  const overlaps = pairs.map(([a, b]) => bitext.overlap(a.types, b.types));
  return smoothedRates(
    overlaps.map((overlap) => ({ rate: renderingRate(overlap, bitext.size), sentences: overlap.first })),
  );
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

/** All of a text's words are embedded in one pass, whichever lists they are in, so that each sentence is read once. */
async function fromContexts(job: Job, embedder: Embedder, corpus: Corpus, lists: PairList[]) {
  const uses = lists.flatMap(({ speaker, listener, pairs }) =>
    pairs.flatMap((pair) => [speaker, listener].map((language, side) => ({ language, types: pair[side]!.types }))),
  );
  const senses = new Map<object, Senses | undefined>();
  for (const [text, own] of Map.groupBy(uses, ({ language }) => corpus.text(language))) {
    const report = (fraction: number) => job.progress(fraction, `Embedding ${own[0]?.language.name} words`);
    const found = await embedder.senses(
      text,
      own.map(({ types }) => types),
      report,
    );
    own.forEach((use, i) => senses.set(use, found[i]));
  }
  const values = [
    ...chunks(
      uses.map((use) => senses.get(use)),
      2,
    ),
  ].map(([a, b]) => (a && b ? clamp01(senseSimilarity(a, b)) : null));
  return lists.map(({ pairs }) => values.splice(0, pairs.length));
}

export interface MeaningRequest {
  source: 'corpus' | 'static' | 'contextual';
  corpus: Corpus;
  /** '' for the default encoder. */
  model: string;
}

/** The meaning similarity of each pair of each list, from 0 to 1, or null where the source knows nothing of a word. */
export async function meaningSimilarities(
  job: Job,
  { source, corpus, model }: MeaningRequest,
  lists: PairList[],
): Promise<{ values: (number | null)[][]; provenance: Provenance }> {
  const plain = { model: '', hash: '', provider: '' };
  if (source === 'corpus') return { values: lists.map((list) => fromCorpus(corpus, list)), provenance: plain };
  if (source === 'static') {
    const texts = new Texts(await job.project(), job.cache);
    const hashes = lists.flatMap(({ speaker, listener }) =>
      [speaker, listener].map((language) => requireVectors(texts, language).hash),
    );
    const values = [];
    for (const list of lists) values.push(await fromVectors(job, texts, list));
    return { values, provenance: { ...plain, hash: derivedId(...new Set(hashes.sort())) } };
  }
  const embedder = new Embedder(await requireEncoder(job, model), job);
  try {
    return { values: await fromContexts(job, embedder, corpus, lists), provenance: embedder.provenance };
  } finally {
    await embedder.close();
  }
}

export async function requireEncoder(job: Job, name: string) {
  const model = await new ModelStore(job.home).require(name, !job.interactive);
  if (model.kind !== 'encoder') throw new UserError(`"${model.name}" is a language model, not an encoder.`);
  return model;
}
