// Gathers the features of pairs: those that need no model, and then those from vectors and encoders.
import { needsEncoder } from '#core/divergence/evidence.ts';
import { describer, type DescribedPair, type WordPair } from '#core/divergence/features.ts';
import { typesIn } from '#core/divergence/lemmatised-text.ts';
import type { Meaning } from '#core/divergence/run.ts';
import { addRenderingRates } from '#core/divergence/scoring.ts';
import { UserError } from '#core/errors.ts';
import { mapBoth, mapBothInTurn } from '#core/meaning/both.ts';
import { clamp01, dot } from '#core/stats/basic.ts';
import type { PairResources } from './pair-resources.ts';

/** Takes the pairs that an encoder has finished, while it reads the rest. */
export type SoFar = (pairs: DescribedPair[]) => Promise<void>;

/** The usual cosine of identical words in aligned fastText vectors, for sets too small to show their own. */
const USUAL_COSINE = 0.55;

/** An encoder reads so many pairs in a second or two. With more, the rest of the list is shown first. */
const WORTH_WAITING_FOR = 50;

const similarities = () => import('../resources/similarities.ts');

/** Beside other evidence a word has only its own vector: a look-alike's would hide the very difference that is sought. */
async function addVectors(pairs: DescribedPair[], resources: PairResources, lookUp: 'exact' | 'find'): Promise<void> {
  const vectors = await resources.vectors();
  const usual = Math.max(0.2, vectors[0].usualCosine(vectors[1]) ?? USUAL_COSINE);
  const cosines = (await similarities()).vectorCosines(
    resources.job,
    vectors,
    pairs.map(({ keys }) => keys),
    lookUp,
  );
  pairs.forEach((pair, i) => {
    const cosine = cosines[i] ?? null;
    if (cosine !== null) [pair.features.static, pair.similarity] = [cosine / usual, clamp01(cosine)];
  });
}

async function addContexts(pairs: DescribedPair[], resources: PairResources, soFar?: SoFar): Promise<void> {
  const { parallels } = await resources.knowledge();
  const words = pairs.map(({ keys }) =>
    parallels.map((parallel) =>
      mapBoth(typesIn(parallel, keys), (types, side) => ({ text: parallel.texts[side].text, types })),
    ),
  );
  /** Gives the pairs that have a value. */
  function add(values: (number | null | undefined)[]) {
    pairs.forEach(
      (pair, i) => ([pair.similarity, pair.features.contextual] = [values[i] ?? null, values[i] ?? undefined]),
    );
    return pairs.filter(({ similarity }) => similarity !== null);
  }
  const { contextualSimilarities } = await similarities();
  add(
    await contextualSimilarities(
      resources.job,
      await resources.embedder(),
      words,
      soFar && ((values) => soFar(add(values))),
    ),
  );
}

export async function addEncoder(pairs: DescribedPair[], resources: PairResources): Promise<void> {
  if (!pairs.length) return;
  const [first, second] = await mapBothInTurn(resources.languages, (_, side) =>
    resources.encode(
      side,
      pairs.map(({ keys }) => keys[side]),
    ),
  );
  pairs.forEach(({ features }, i) => (features.encoder = Math.min(1, dot(first[i]!, second[i]!))));
}

export async function describePairs(
  resources: PairResources,
  asked: WordPair[],
  meaning: Meaning,
  soFar?: SoFar,
): Promise<DescribedPair[]> {
  const knowledge = await resources.knowledge();
  const [first, second] = resources.languages;
  if (!knowledge.parallels.length && (meaning === 'corpus' || meaning === 'contextual'))
    throw new UserError(`No corpus on this computer has both ${first.name} and ${second.name}. Import one first.`);
  const describe = describer(knowledge);
  const pairs = asked.map((pair, i) => {
    resources.job.progress(i / asked.length, 'Looking up the words');
    return describe(pair);
  });
  const spelled = pairs.filter(({ transcribed }) => !transcribed);
  if (meaning === 'corpus') addRenderingRates(pairs, knowledge);
  if (meaning === 'contextual') await addContexts(spelled, resources, soFar);
  if (meaning === 'static') await addVectors(spelled, resources, 'find');
  if (meaning !== 'combined') return pairs;
  if (resources.hasVectors) await addVectors(spelled, resources, 'exact');
  if (!resources.hasEncoder) return pairs;
  // Look-alikes that the dictionary knows are its common words, and their list must not wait for an encoder.
  // Mined forms are thousands, and the corpus knows them better: an encoder takes rare inflections for other words.
  const isSettled = ({ features, likeness, mined }: DescribedPair) =>
    (likeness && features.entries) || (mined && features.corpus);
  const open = new Set(spelled.filter((pair) => needsEncoder(pair.features) && !isSettled(pair)));
  if (open.size > WORTH_WAITING_FOR) await soFar?.(pairs.filter((pair) => !open.has(pair)));
  await addEncoder([...open], resources);
  return pairs;
}
