import type { Both, Meaning } from '#core/contract/divergence.ts';
import { renderingRate, smoothedRates } from '#core/corpus/cooccurrence.ts';
import { UserError } from '#core/errors.ts';
import { glossAgreement, listing } from '#core/meaning/dictionaries.ts';
import { weigh, type Counts, type Measures } from '#core/meaning/evidence.ts';
import { sharedGlosses } from '#core/meaning/gloss-dictionary.ts';
import { glossOf } from '#core/lexicon/records.ts';
import { Orthography } from '#core/phonology/orthography.ts';
import { clamp01, dot, sum } from '#core/stats/basic.ts';
import { similarity } from '#core/text/levenshtein.ts';
import { builtInDictionaries, importedDictionaries } from '../resources/dictionaries.ts';
import type { SensesOfPairs } from '../resources/embedder.ts';
import { mapBoth, type Asked } from './language-pair.ts';
import { typesOf, type Parallel, type Sources } from './sources.ts';

export interface Measured extends Asked {
  keys: Both<string>;
  measures: Measures;
  counts: Counts;
  /** The similarity by a single source, where one was asked for. */
  similarity: number | null;
}

/** Takes the pairs that an encoder has finished, while it reads the rest. */
type SoFar = (pairs: Measured[]) => Promise<void>;

/** A word that is missing from a corpus says something only if its partner is this common there. */
const TELLING_ABSENCE = 5;
/** The usual cosine of identical words in aligned fastText vectors, for sets too small to show their own. */
const USUAL_COSINE = 0.55;

/** The encoder is slow, so in a long list it skips the pairs that the other evidence shows to be true friends. */
const LONG_LIST = 2000;
const SETTLED = 0.15;

function countIn(parallels: Parallel[], [a, b]: Both<string>, exact: boolean): Counts {
  const counts = { first: 0, second: 0, both: 0, chance: 0 };
  for (const { bitext, sides } of parallels) {
    const { first, second, both } = bitext.overlap(typesOf(sides[0], a, exact), typesOf(sides[1], b, exact));
    counts.first += first;
    counts.second += second;
    counts.both += both;
    counts.chance += (first * second) / (bitext.size || 1);
  }
  return counts;
}

function addCorpus(pairs: Measured[], parallels: Parallel[]): void {
  const sentences = sum(parallels.map(({ bitext }) => bitext.size));
  const rates = smoothedRates(
    pairs.map(({ counts }) => ({ rate: renderingRate(counts, sentences), sentences: counts.first })),
  );
  pairs.forEach((pair, i) => {
    const { counts: stems } = pair;
    pair.similarity = rates[i] ?? null;
    if (pair.similarity !== null || stems.first + stems.second >= TELLING_ABSENCE)
      pair.measures.corpus = { stems, exact: countIn(parallels, pair.keys, true) };
  });
}

/** In a combination a word has only its own vector: a look-alike's would hide the very difference that is sought. */
async function addVectors(pairs: Measured[], sources: Sources, fallBack: boolean): Promise<void> {
  const vectors = await sources.vectors();
  const usual = Math.max(0.2, vectors[0].usualCosine(vectors[1]) ?? USUAL_COSINE);
  pairs.forEach((pair, i) => {
    sources.job.progress(i / pairs.length, 'Looking up vectors');
    const [a, b] = mapBoth(pair.keys, (key, side) => (fallBack ? vectors[side].find(key) : vectors[side].exact(key)));
    if (!a || !b) return;
    pair.measures.static = dot(a.vector, b.vector) / usual;
    pair.similarity = clamp01(dot(a.vector, b.vector));
  });
}

/** Over several corpora, a word's senses are weighted by its occurrences in each. */
async function addContexts(pairs: Measured[], sources: Sources, parallels: Parallel[], partial?: SoFar): Promise<void> {
  const words = pairs.map(({ keys, counts }) =>
    parallels.flatMap(({ sides }) =>
      mapBoth(sides, (own, side) => ({
        text: own.text,
        types: counts.first && counts.second ? typesOf(own, keys[side]) : [],
      })),
    ),
  );
  const add = (found: SensesOfPairs) =>
    found.forEach((senses = [], i) => {
      const [first, second] = [0, 1].map((side) => senses.flatMap((own, k) => (own && k % 2 === side ? own : [])));
      const products = first!.flatMap((a) =>
        second!.map((b) => ({ value: dot(a.summary, b.summary), weight: a.occurrences * b.occurrences })),
      );
      if (!products.length) return;
      const total = sum(products.map(({ value, weight }) => value * weight));
      pairs[i]!.measures.contextual = pairs[i]!.similarity = clamp01(total / sum(products.map(({ weight }) => weight)));
    });
  const show = (found: SensesOfPairs) => {
    add(found);
    return partial?.(pairs.filter(({ similarity }) => similarity !== null));
  };
  const report = (fraction: number) => sources.job.progress(fraction, 'Reading the words in their sentences');
  add(await (await sources.embedder()).sensesOfPairs(words, report, partial && show));
}

async function addEncoder(pairs: Measured[], sources: Sources): Promise<void> {
  const first = await sources.wordVectors(
    0,
    pairs.map(({ keys }) => keys[0]),
  );
  const second = await sources.wordVectors(
    1,
    pairs.map(({ keys }) => keys[1]),
  );
  pairs.forEach(({ measures }, i) => (measures.encoder = Math.min(1, dot(first[i]!, second[i]!))));
}

async function addDictionaries(pairs: Measured[], { texts, languages }: Sources): Promise<void> {
  const imported = importedDictionaries(texts, languages);
  const builtIn = await builtInDictionaries(texts, languages);
  for (const { keys, measures } of pairs) {
    measures.builtIn = sharedGlosses(builtIn, ...keys);
    measures.dictionary = listing(imported, ...keys);
  }
}

function addGlosses(pairs: Measured[], { store }: Sources): void {
  const concepts = new Map(store.all('concept').map(({ id, name }) => [id, name]));
  for (const { words, measures } of pairs) {
    const glosses = mapBoth(words, (own) =>
      own.flatMap((word) => glossOf(word) || (concepts.get(word.concept) ?? [])).join('; '),
    );
    if (glosses.every(Boolean))
      measures.glosses = { agreement: glossAgreement(...glosses), byConcept: words.some((own) => !own.some(glossOf)) };
  }
}

/** Measures pairs by one source of meaning, or by all that are at hand. */
export async function measurePairs(
  sources: Sources,
  asked: Asked[],
  meaning: Meaning,
  partial?: SoFar,
): Promise<Measured[]> {
  const parallels = await sources.parallels();
  const { languages } = sources;
  if (!parallels.length && (meaning === 'corpus' || meaning === 'contextual'))
    throw new UserError(
      `No corpus on this computer has both ${languages[0].name} and ${languages[1].name}. Import one first.`,
    );
  const orthographies = mapBoth(languages, (language) => new Orthography(language));
  const pairs = asked.map((pair, i): Measured => {
    sources.job.progress(i / asked.length, 'Counting words');
    const keys = sources.keys(pair.forms);
    const [a, b] = mapBoth(keys, (key, side) => orthographies[side].letters(key));
    const measures = { form: similarity(a, b), identical: keys[0] === keys[1], length: Math.min(a.length, b.length) };
    return { ...pair, keys, measures, counts: countIn(parallels, keys, false), similarity: null };
  });
  if (meaning === 'contextual') await addContexts(pairs, sources, parallels, partial);
  else if (meaning === 'static') await addVectors(pairs, sources, true);
  else addCorpus(pairs, parallels);
  if (meaning !== 'combined') return pairs;
  if (sources.hasVectors) await addVectors(pairs, sources, false);
  await addDictionaries(pairs, sources);
  addGlosses(pairs, sources);
  const isOpen = ({ measures }: Measured) => pairs.length <= LONG_LIST || (weigh(measures).probability ?? 1) > SETTLED;
  if (sources.hasEncoder) await addEncoder(pairs.filter(isOpen), sources);
  return pairs;
}
