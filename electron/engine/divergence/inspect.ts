import { byId, unique } from '#core/collections.ts';
import type { CaseEvidence, Neighbours, Provenance, Subject } from '#core/contract/divergence.ts';
import { clusterMap, type ClusterMap } from '#core/divergence/clusters.ts';
import { writtenMeaning } from '#core/divergence/features.ts';
import { corpusEvidence, senseComparison } from '#core/divergence/inspection.ts';
import { typesIn, type ParallelCorpus } from '#core/divergence/lemmatised-text.ts';
import { suggest } from '#core/divergence/senses.ts';
import { meaningsOf, reflexOf, type SetSenses } from '#core/divergence/set-senses.ts';
import { corpusLemmas } from '#core/divergence/vocabulary.ts';
import { UserError } from '#core/errors.ts';
import { glossOf, type Word } from '#core/lexicon/records.ts';
import { mapBoth, mapBothInTurn, type Both } from '#core/meaning/both.ts';
import { spellingOf } from '#core/meaning/gloss-dictionary.ts';
import { OccurrenceSampler } from '#core/meaning/senses.ts';
import { clamp01, dot } from '#core/stats/basic.ts';
import { findLanguage, knownLanguage, type LanguageName } from '#core/text/languages.ts';
import { fold, matchKey } from '#core/text/normalise.ts';
import { derivedId } from '#db/ids.ts';
import { labelOfSet } from '#db/queries/set-labels.ts';
import { englishDictionary, glossDictionary } from '../resources/dictionaries.ts';
import type { PairResources } from './pair-resources.ts';

const NEIGHBOURS = 8;
const TRANSLATIONS = 10;
/** An encoder seeks neighbours among this many common words. */
const CANDIDATES = 1500;

/** The corpus that a case is looked at in, which has the most of its rarer word, with each word's types there. */
export async function locate(
  resources: PairResources,
  { a, b, exact }: Subject,
): Promise<ParallelCorpus & { types: Both<number[]> }> {
  const located = (await resources.knowledge()).parallels.map((parallel) => {
    const types = typesIn(parallel, resources.keys([a, b]), exact);
    const { first, second } = parallel.bitext.overlap(...types);
    return { ...parallel, types, rarer: Math.min(first, second) };
  });
  if (!located.length) throw new UserError('No corpus on this computer has both languages.');
  return located.sort((x, y) => y.rarer - x.rarer)[0]!;
}

function setsOf({ store, texts, job }: PairResources, words: Word[]): SetSenses[] {
  const languages = byId(store.all('language'));
  const members = store.where(
    'member',
    'word',
    words.map(({ id }) => id),
  );
  const meanings = (written: string, form: string, language: LanguageName | undefined) => {
    const dictionary = language && !written ? glossDictionary(texts, job.cache, language) : undefined;
    // Etyma are cited with marks of length, which dictionaries leave out.
    const entry =
      dictionary?.find(matchKey(form, language!.tag)) ??
      (language?.tag === 'la' ? dictionary?.find(fold(form)) : undefined);
    return meaningsOf(written, entry, language?.tag === 'en');
  };
  return unique(members.map(({ cognateSet }) => cognateSet)).flatMap((id) => {
    const set = store.get('cognateSet', id);
    if (!set) return [];
    const source = findLanguage([...languages.values()], set.etymonLanguage) ?? knownLanguage(set.etymonLanguage);
    const etymon = meanings(set.gloss, set.etymon, source);
    const reflexes = store
      .where('member', 'cognateSet', [id])
      .flatMap(({ word }) => store.get('word', word) ?? [])
      .map((word) => {
        const language = languages.get(word.language);
        return reflexOf(
          word,
          language?.name ?? '',
          meanings(glossOf(word), word.form, language),
          etymon,
          englishDictionary(),
        );
      });
    return {
      label: labelOfSet(store, set),
      etymon: {
        form: set.etymon,
        language: set.etymonLanguage,
        senses: etymon.senses.map(({ label }) => label),
        from: etymon.from,
      },
      members: reflexes.sort((x, y) => x.language.localeCompare(y.language)),
    };
  });
}

export async function caseEvidence(
  resources: PairResources,
  { a, b, exact }: Subject,
  ids: Both<string>,
): Promise<CaseEvidence> {
  const keys = resources.keys([a, b]);
  const pair = resources.lexicon.ask([a, b]);
  const words = mapBoth(pair.words, (own, side) => own.filter(({ id }) => !ids[side] || id === ids[side]));
  const known = await resources.knowledge();
  const knowledge = pair.transcribed
    ? { ...known, dictionaries: [undefined, undefined] satisfies Both<undefined> }
    : known;
  const { dictionaries, bilingual, parallels } = knowledge;
  const entries = mapBoth(keys, (key, side) => dictionaries[side]?.find(key));
  const translate = (key: string, side: 0 | 1) => {
    const found = entries[side]?.senses
      .slice(0, 2)
      .flatMap((sense) =>
        (dictionaries[1 - side]?.translations(sense) ?? []).slice(0, 6).map((entry) => spellingOf(entry, sense.pos)),
      );
    return unique([...(bilingual.direct[side].get(key) ?? []), ...(found ?? [])]).slice(0, TRANSLATIONS);
  };
  return {
    corpora: parallels.map((parallel) => corpusEvidence(parallel, keys, exact)),
    glosses: mapBoth(words, (own) => writtenMeaning(own, knowledge.concepts)),
    english: mapBoth(entries, (entry) =>
      unique(entry?.senses.flatMap(({ glosses }) => [...glosses.keys()]) ?? []).slice(0, TRANSLATIONS),
    ),
    dictionary: mapBoth(keys, translate),
    comparison: senseComparison(knowledge, keys),
    suggestions: suggest(keys, dictionaries, englishDictionary()),
    hasVectors: resources.hasVectors,
    sets: setsOf(resources, words.flat()),
  };
}

export async function clustersOf(resources: PairResources, subject: Subject): Promise<ClusterMap & Provenance> {
  const [parallel, embedder] = [await locate(resources, subject), await resources.embedder()];
  const { texts, types } = parallel;
  const key = derivedId(embedder.version, JSON.stringify([texts.map(({ text }) => text.hash), types]));
  return resources.job.cache.obtain('sense-map', key, async () => {
    const words = await mapBothInTurn(texts, async ({ text }, side) => {
      const sample = new OccurrenceSampler(text).sample(types[side]);
      const report = (part: number) => resources.job.progress((side + part) / 2, 'Reading the sentences');
      return { sample, vectors: await embedder.occurrences(text, sample, report) };
    });
    return { ...clusterMap(parallel, types, words), ...embedder.provenance };
  });
}

/** A language's commonest words in the corpora, filled up from the dictionary and the lexicon. */
async function commonWords(resources: PairResources, side: 0 | 1): Promise<string[]> {
  const { parallels, dictionaries, languages } = await resources.knowledge();
  return [
    ...corpusLemmas(parallels, side, englishDictionary()).map(({ spelling }) => spelling),
    ...(dictionaries[side]?.common.slice(0, CANDIDATES).map(({ key }) => key) ?? []),
    ...resources.store.where('word', 'language', [languages[side].id]).map(({ form }) => form),
  ].map((form) => matchKey(form, languages[side].tag));
}

export async function neighbours(resources: PairResources, { a, b }: Subject, byEncoder: boolean): Promise<Neighbours> {
  const keys = resources.keys([a, b]);
  if (resources.lexicon.ask([a, b]).transcribed || (!byEncoder && !resources.hasVectors))
    return { by: '', nearest: [[], []] };
  if (!byEncoder) {
    const vectors = await resources.vectors();
    const found = mapBoth(keys, (key, side) => vectors[side].exact(key));
    return {
      by: 'word vectors',
      nearest: mapBoth(found, (own, side) => (own ? vectors[1 - side]!.nearest(own.vector, NEIGHBOURS) : [])),
    };
  }
  const nearest = await mapBothInTurn(keys, async (key, side) => {
    const other = side ? 0 : 1;
    const words = unique([keys[other], ...(await commonWords(resources, other))]).slice(0, CANDIDATES);
    const [[own], theirs] = [await resources.encode(side, [key]), await resources.encode(other, words)];
    return words
      .map((word, i) => ({ word, similarity: clamp01(dot(own!, theirs[i]!)) }))
      .sort((x, y) => y.similarity - x.similarity)
      .slice(0, NEIGHBOURS);
  });
  return { by: 'encoder', nearest };
}
