import { byId, commonest, range, unique } from '#core/collections.ts';
import type {
  Both,
  CaseEvidence,
  CorpusEvidence,
  Neighbours,
  SenseCluster,
  SenseMap,
  Subject,
} from '#core/contract/divergence.ts';
import { markSentence } from '#core/corpus/concordance.ts';
import { renderingRate } from '#core/corpus/cooccurrence.ts';
import { UserError } from '#core/errors.ts';
import { collocatesOf, translationsOf } from '#core/corpus/associates.ts';
import { cosine, projectToPlane } from '#core/meaning/projection.ts';
import { clusterSenses, OccurrenceSampler, senseSimilarity } from '#core/meaning/senses.ts';
import { glossOf, type Word } from '#core/lexicon/records.ts';
import { clamp01, dot, meanVector, unit } from '#core/stats/basic.ts';
import { matchKey } from '#core/text/normalise.ts';
import { derivedId } from '#db/ids.ts';
import { labelOfSet } from '#db/queries/set-labels.ts';
import type { Store } from '#db/store.ts';
import { builtInDictionaries, importedDictionaries } from '../resources/dictionaries.ts';
import { mapBoth, PairLexicon } from './language-pair.ts';
import { typesOf, type Parallel, type Sources } from './sources.ts';

const NEIGHBOURS = 8;
const TRANSLATIONS = 10;
/** Without static vectors, neighbours are sought among this many common words. */
const CANDIDATES = 1500;

/** The corpus that a case is looked at in, with each word's types there. */
export async function locate(
  sources: Sources,
  { a, b, exact }: Subject,
): Promise<Parallel & { types: Both<number[]> }> {
  const [parallel] = await sources.parallels();
  if (!parallel) throw new UserError('No corpus on this computer has both languages.');
  return {
    ...parallel,
    types: mapBoth(sources.keys([a, b]), (key, side) => typesOf(parallel.sides[side], key, exact)),
  };
}

function corpusEvidence({ corpus, bitext, sides }: Parallel, keys: Both<string>, exact: boolean): CorpusEvidence {
  const types = mapBoth(keys, (key, side) => typesOf(sides[side], key, exact));
  const { first, second, both } = bitext.overlap(...types);
  return {
    corpus: corpus.name,
    sentences: bitext.size,
    forms: mapBoth(sides, ({ text }, side) =>
      types[side].toSorted((x, y) => text.frequency(y) - text.frequency(x)).map((type) => text.types[type]!),
    ),
    frequency: [first, second],
    together: both,
    rates: [
      renderingRate({ first, second, both }, bitext.size),
      renderingRate({ first: second, second: first, both }, bitext.size),
    ],
    translations: mapBoth(sides, (own, side) => translationsOf(bitext, own, types[side], sides[1 - side]!)),
    collocates: mapBoth(sides, (own, side) => collocatesOf(own, types[side])),
  };
}

function setsOf(store: Store, words: Word[]): CaseEvidence['sets'] {
  const languages = byId(store.all('language'));
  const sets = store
    .where(
      'member',
      'word',
      words.map(({ id }) => id),
    )
    .map(({ cognateSet }) => cognateSet);
  return unique(sets).map((set) => ({
    label: labelOfSet(store, store.get('cognateSet', set)),
    members: store
      .where('member', 'cognateSet', [set])
      .flatMap(({ word }) => store.get('word', word) ?? [])
      .map((word) => ({
        id: word.id,
        language: languages.get(word.language)?.name ?? '',
        form: word.form,
        gloss: glossOf(word),
      }))
      .sort((x, y) => x.language.localeCompare(y.language)),
  }));
}

export async function caseEvidence(
  sources: Sources,
  { a, b, exact }: Subject,
  ids: Both<string>,
): Promise<CaseEvidence> {
  const { store, texts, languages } = sources;
  const keys = sources.keys([a, b]);
  const words = mapBoth(new PairLexicon(store, languages).ask([a, b]).words, (own, side) =>
    own.filter(({ id }) => !ids[side] || id === ids[side]),
  );
  const [builtIn, { direct }] = [await builtInDictionaries(texts, languages), importedDictionaries(texts, languages)];
  const entries = mapBoth(keys, (key, side) => builtIn[side]?.find(key));
  const translate = (key: string, side: 0 | 1) =>
    unique([
      ...(direct[side].get(key) ?? []),
      ...(entries[side] ? builtIn[1 - side]!.translations(entries[side]) : []),
    ]).slice(0, TRANSLATIONS);
  return {
    corpora: (await sources.parallels()).map((parallel) => corpusEvidence(parallel, keys, exact)),
    glosses: mapBoth(words, (own) => own.map(glossOf).filter(Boolean).join('; ')),
    english: mapBoth(entries, (entry) => [...(entry?.glosses.keys() ?? [])].slice(0, TRANSLATIONS)),
    dictionary: mapBoth(keys, translate),
    sets: setsOf(store, words.flat()),
  };
}

export async function senseMap(sources: Sources, subject: Subject): Promise<SenseMap> {
  const [{ sides, types }, embedder] = [await locate(sources, subject), await sources.embedder()];
  const clustered = async (side: 0 | 1) => {
    const sample = new OccurrenceSampler(sides[side].text).sample(types[side]);
    const report = (part: number) => sources.job.progress((side + part) / 2, 'Reading the sentences');
    const vectors = await embedder.occurrences(sides[side].text, sample, report);
    return { side, sample, vectors, ...(vectors.length ? clusterSenses(vectors) : { senses: undefined, labels: [] }) };
  };
  const key = derivedId(embedder.version, JSON.stringify([sides.map(({ text }) => text.hash), types]));
  return sources.job.cache.obtain('sense-map', key, async () => {
    const words = [await clustered(0), await clustered(1)] as const;
    const places = projectToPlane(words.flatMap(({ vectors }) => vectors.map(unit)));
    const clusters = words.flatMap(({ side, sample, vectors, labels }) =>
      [...Map.groupBy(range(sample.length), (i) => labels[i]).values()]
        .sort((x, y) => y.length - x.length)
        .map((members): SenseCluster => {
          const centre = meanVector(members.map((i) => vectors[i]!));
          const nearest = members.toSorted((i, j) => cosine(vectors[j]!, centre) - cosine(vectors[i]!, centre));
          const [first, second] = mapBoth(
            sides,
            ({ text }, own) =>
              (line: number) =>
                markSentence(text, line, types[own]),
          );
          return {
            side,
            form:
              commonest(members.map((i) => sides[side].text.sentence(sample[i]!.sentence).slice(...sample[i]!.span))) ??
              '',
            points: members.map((i) => {
              const [x, y] = places[side * words[0].sample.length + i]!;
              return { x, y, line: sample[i]!.sentence + 1 };
            }),
            typical: unique(nearest.map((i) => sample[i]!.sentence))
              .slice(0, 3)
              .map((line) => ({ line: line + 1, first: first(line), second: second(line) })),
          };
        }),
    );
    const [a, b] = words.map(({ senses }) => senses);
    const settled: Both<boolean> = [a?.settled ?? true, b?.settled ?? true];
    return { clusters, similarity: a && b ? clamp01(senseSimilarity(a, b)) : null, settled, ...embedder.provenance };
  });
}

/** A language's commonest content words, one form of each, filled up from the lexicon. */
async function commonWords(sources: Sources, side: 0 | 1): Promise<string[]> {
  const counted = (await sources.parallels()).flatMap(({ sides: { [side]: stemmed } }) =>
    stemmed.text.types.flatMap((word, type) =>
      stemmed.isContent(type) && !stemmed.text.names.has(type)
        ? { word, stem: stemmed.stems[type], rate: stemmed.text.frequency(type) / stemmed.text.sentences }
        : [],
    ),
  );
  const common = [
    ...Map.groupBy(
      counted.sort((x, y) => y.rate - x.rate),
      ({ stem }) => stem,
    ).values(),
  ].map(([top]) => top!.word);
  const { id, tag } = sources.languages[side];
  return unique([
    ...common,
    ...sources.store.where('word', 'language', [id]).map(({ form }) => matchKey(form, tag)),
  ]).slice(0, CANDIDATES);
}

export async function neighbours(sources: Sources, { a, b }: Subject): Promise<Neighbours> {
  const keys = sources.keys([a, b]);
  if (sources.hasVectors) {
    const vectors = await sources.vectors();
    const found = mapBoth(keys, (key, side) => vectors[side].exact(key));
    if (found.every(Boolean) || !sources.hasEncoder)
      return {
        by: 'word vectors',
        nearest: mapBoth(found, (own, side) => (own ? vectors[1 - side]!.nearest(own.vector, NEIGHBOURS) : [])),
      };
  }
  if (!sources.hasEncoder) return { by: '', nearest: [[], []] };
  const nearestTo = async (side: 0 | 1, other: 0 | 1) => {
    const words = unique([keys[other], ...(await commonWords(sources, other))]);
    const [[own], theirs] = [await sources.wordVectors(side, [keys[side]]), await sources.wordVectors(other, words)];
    return words
      .map((word, i) => ({ word, similarity: clamp01(dot(own!, theirs[i]!)) }))
      .sort((x, y) => y.similarity - x.similarity)
      .slice(0, NEIGHBOURS);
  };
  return { by: 'encoder', nearest: [await nearestTo(0, 1), await nearestTo(1, 0)] };
}
