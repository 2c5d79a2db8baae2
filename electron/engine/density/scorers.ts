import type { Method, Reference } from '#core/density/run.ts';
import { forestScores, trainForest } from '#core/density/forest-predictor.ts';
import { countSentence, type SentenceCounts } from '#core/density/sentence-counts.ts';
import { accuracyOf, stretchOf, translationScores, type Example } from '#core/density/reference.ts';
import { sentencesOf } from '#core/text/sentences.ts';
import { shannonScores, trainShannon } from '#core/density/shannon.ts';
import type { SyllableCounter } from '#core/density/syllables.ts';
import { trainVectors, vectorScores } from '#core/density/vector-predictor.ts';
import { UserError } from '#core/errors.ts';
import { ArpaReader, writeArpa } from '#core/language-models/index.ts';
import { unique } from '#core/collections.ts';
import { evenSample } from '#core/stats/sample.ts';
import { languageLabel } from '#core/text/languages.ts';
import { baseTag, count } from '#core/text/normalise.ts';
import { closestVariety } from '#db/corpus/corpus.ts';
import type { Store } from '#db/store.ts';
import { countsKey, keyOf } from './counts.ts';
import { countAll } from './efficiency.ts';
import type { Job } from '../runtime/job.ts';
import { spokenAs, type ReferenceCorpus, type VoicedLanguage } from './references.ts';
import { embedderFor } from './vectors.ts';

export interface Training {
  job: Job;
  store: Store | undefined;
  parallels: ReferenceCorpus[];
  language: VoicedLanguage;
  counter: SyllableCounter;
  /** The encoder asked for, if any. */
  model: string;
}

export interface SentenceScorer {
  reference: Reference;
  /** The scores of the reference's sentences when they were held out, in order of size. */
  scores: Float64Array;
  score(sentences: SentenceCounts[]): number[] | Promise<number[]>;
}

/** Each further translation takes less noise out of the score, and as long to count. */
const MOST_TRANSLATIONS = 4;
const FEWEST_SENTENCES = 25;

function translationsIn(parallel: ReferenceCorpus, { store, language }: Training): VoicedLanguage[] {
  const own = closestVariety(parallel.languages, language);
  const others = parallel.languages.filter(
    (other) => other !== own && (!other.tag || baseTag(other.tag) !== baseTag(language.tag)),
  );
  return others.slice(0, MOST_TRANSLATIONS).map((other) => spokenAs(store, other));
}

function requireEnough(sentences: number, { language }: Training, kind: string): void {
  if (sentences < FEWEST_SENTENCES)
    throw new UserError(
      `The reference has ${count(sentences, `${kind} sentence`)} in ${language.name}, and this measure needs at least ${FEWEST_SENTENCES}. Choose another reference.`,
    );
}

async function examplesOf(training: Training): Promise<Example[]> {
  const { job, parallels, language, counter } = training;
  let examples: Example[] = [];
  for (const [place, parallel] of parallels.entries()) {
    const others = translationsIn(parallel, training);
    const counts = await countAll(job, parallel, others);
    const lines = parallel.lines(language);
    job.progress(0, `Counting ${language.name} syllables`);
    const measured = lines.map((line, i) => (job.progress(i / lines.length), countSentence(line, counter)));
    const aligned = others.map((other, k) => {
      const wrong = parallel.misaligned(language, other);
      return counts[k]!.syllables.map((syllables, i) => (wrong[i] ? 0 : syllables));
    });
    const targets = translationScores(
      measured.map(({ syllables }) => syllables),
      aligned,
    );
    // A repeated line would be both trained on and held out.
    const seen = new Set<string>();
    const usable = measured.flatMap((sentence, i) =>
      Number.isFinite(targets[i]) && seen.size < seen.add(sentence.text).size
        ? { ...sentence, target: targets[i]! }
        : [],
    );
    examples = examples.concat(
      usable.map((example, i) => ({ ...example, group: place * 1000 + stretchOf(i, usable.length) })),
    );
  }
  requireEnough(examples.length, training, 'translated');
  job.progress(0, 'Training');
  return examples;
}

/** A model with its reference, trained on first use and then kept in the cache. */
async function trained<Model>(
  training: Training,
  kind: string,
  train: () => Promise<{ model: Model; heldOut: number[]; examples?: Example[]; sentences?: number }>,
  vectors: Reference['vectors'] = null,
) {
  const { job, parallels, language } = training;
  const keys = parallels.flatMap((parallel) =>
    [language, ...translationsIn(parallel, training)].map((own) => countsKey(parallel, own)),
  );
  const { model, scores, ...found } = await job.cache.obtain(
    'density-model',
    keyOf(kind, vectors?.hash ?? '', ...keys),
    async () => {
      const { model, heldOut, examples, sentences = heldOut.length } = await train();
      return {
        model,
        sentences,
        scores: Float64Array.from(heldOut).sort(),
        accuracy: examples ? accuracyOf(examples, heldOut) : null,
      };
    },
  );
  const translations = found.accuracy
    ? parallels.flatMap((parallel) => translationsIn(parallel, training).map(languageLabel))
    : [];
  const corpora = parallels.map(({ name, hash }) => ({ name, hash }));
  return { model, scores, reference: { ...found, corpora, vectors, translations: unique(translations) } };
}

export const SCORERS: Record<Method, (training: Training) => Promise<SentenceScorer>> = {
  async forest(training) {
    const { model, ...rest } = await trained(training, 'forest', async () => {
      const examples = await examplesOf(training);
      return { examples, ...trainForest(examples, training.job.progress) };
    });
    return { ...rest, score: (sentences) => forestScores(model, sentences) };
  },

  async vectors(training) {
    const { job, store, language } = training;
    const embedder = await embedderFor(job, store, language, training.model);
    const embed = (sentences: SentenceCounts[]) => embedder.embed(sentences.map(({ text }) => text));
    const train = async () => {
      const examples = evenSample(await examplesOf(training), embedder.limit);
      const vectors = await embed(examples);
      if (!vectors.some((vector) => vector.length))
        throw new UserError(`${embedder.about.name} has none of the reference’s words.`);
      job.progress(0, 'Training');
      return { examples, ...trainVectors(examples, vectors, job.progress) };
    };
    const { model, ...rest } = await trained(training, 'vectors', train, embedder.about);
    return { ...rest, score: async (sentences) => vectorScores(model, sentences, await embed(sentences)) };
  },

  async shannon(training) {
    const { job, parallels, language } = training;
    const { model: arpa, ...rest } = await trained(training, 'shannon', () => {
      job.progress(null, 'Training');
      const sentences = unique(
        parallels.flatMap((parallel) => parallel.lines(language)).flatMap((line) => sentencesOf(line, language.tag)),
      );
      requireEnough(sentences.length, training, 'different');
      const { model, heldOut } = trainShannon(sentences);
      const text = Array.from(writeArpa(model), (bytes) => Buffer.from(bytes).toString()).join('');
      return Promise.resolve({ model: text, heldOut, sentences: sentences.length });
    });
    const reader = new ArpaReader('the character model');
    reader.add(Buffer.from(arpa));
    const model = reader.finish();
    return {
      ...rest,
      score: (sentences) =>
        shannonScores(
          model,
          sentences.map(({ text }) => text),
        ),
    };
  },
};
