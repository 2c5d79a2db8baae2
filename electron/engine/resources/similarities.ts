import { chunks } from '#core/collections.ts';
import type { Both, Provenance } from '#core/contract/divergence.ts';
import { UserError } from '#core/errors.ts';
import { senseSimilarity, type Senses } from '#core/meaning/senses.ts';
import type { Language } from '#core/lexicon/records.ts';
import { clamp01, dot } from '#core/stats/basic.ts';
import type { Corpus } from '#db/corpus/corpus.ts';
import { ModelStore } from '#models/store/models.ts';
import { Texts } from './texts.ts';
import type { Job } from '../runtime/job.ts';
import { Embedder } from './embedder.ts';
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

interface MeaningRequest {
  source: 'static' | 'contextual';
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
  if (source === 'static') {
    const texts = new Texts(await job.project(), job.cache);
    const hash = vectorsHash(
      texts,
      lists.flatMap(({ speaker, listener }) => [speaker, listener]),
    );
    const values = [];
    for (const list of lists) values.push(await fromVectors(job, texts, list));
    return { values, provenance: { model: '', hash, provider: '' } };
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
