// Decides which pairs a list holds.
import type { ListRequest } from '#core/contract/divergence.ts';
import type { WordPair } from '#core/divergence/features.ts';
import { isTranscribed } from '#core/phonology/transcribed.ts';
import { findLookAlikes, type Candidate } from '#core/divergence/look-alikes.ts';
import type { LookAlikesFrom } from '#core/divergence/run.ts';
import { corpusLemmas, dictionaryLemmas } from '#core/divergence/vocabulary.ts';
import { mapBothInTurn, type Both } from '#core/meaning/both.ts';
import { Orthography } from '#core/phonology/orthography.ts';
import { bareSound } from '#core/phonology/segments.ts';
import type { RunInput } from '#core/runs/index.ts';
import { derivedId } from '#db/ids.ts';
import { englishDictionary } from '../resources/dictionaries.ts';
import type { PairResources } from './pair-resources.ts';

/** `inputs` are the imported data for the two languages, whether or not this computer has them. */
export function lookAlikesFrom({ lexicon }: PairResources, request: ListRequest, inputs: RunInput[]): LookAlikesFrom {
  if (request.pairs) return 'none';
  if (request.lookAlikes) return request.lookAlikes;
  if (inputs.some(({ kind }) => kind === 'corpus')) return 'corpus';
  return lexicon.pairs().some(({ byVerdict }) => !byVerdict) ? 'none' : 'dictionary';
}

const BESIDE_A_CORPUS = 6000;

/** A corpus's words are compared together with the dictionary's commonest, which teach the correspondences and are their rivals. */
async function candidates(
  resources: PairResources,
  from: LookAlikesFrom,
  side: 0 | 1,
): Promise<(Candidate & { wanted: boolean })[]> {
  const { parallels, dictionaries } = await resources.knowledge();
  const [language, english] = [resources.languages[side], englishDictionary()];
  resources.job.progress(side / 3, 'Looking for words that look alike');
  const { stopWords } = await resources.texts.morphology(language);
  const listed = dictionaries.every(Boolean)
    ? dictionaryLemmas(dictionaries[side]!, stopWords, english, from === 'corpus' ? BESIDE_A_CORPUS : undefined)
    : [];
  const own = from === 'corpus' ? corpusLemmas(parallels, side, english) : listed;
  const wanted = new Set(own.map(({ spelling }) => spelling));
  const lemmas = [...own, ...listed.filter(({ spelling }) => !wanted.has(spelling))];
  const { Voice } = await import('../resources/voices.ts');
  const [voice, orthography] = [new Voice(resources.job.cache, language), new Orthography(language)];
  await voice.learn(lemmas.map(({ spelling }) => spelling));
  return lemmas.map((lemma) => ({
    ...lemma,
    wanted: wanted.has(lemma.spelling),
    letters: orthography.letters(lemma.spelling).join(''),
    sounds: voice.sounds(lemma.spelling).map(bareSound),
  }));
}

const HALF_ATTESTED = 0.7;

/** `version` changes with everything that the search reads. */
async function lookAlikes(resources: PairResources, from: LookAlikesFrom, version: string): Promise<WordPair[]> {
  const { parallels, dictionaries } = await resources.knowledge();
  if (from === 'none' || (from === 'corpus' ? !parallels.length : !dictionaries.every(Boolean))) return [];
  const found = await resources.job.cache.obtain('look-alikes', derivedId(version, from), async () => {
    const words = await mapBothInTurn(resources.languages, (_, side) => candidates(resources, from, side));
    resources.job.progress(2 / 3);
    return findLookAlikes(...words, from === 'corpus' ? parallels : []).flatMap(
      ({ words: [a, b], likeness, areTranslations }) => {
        // A word of the corpus is listed with its false friend even if the corpus lacks that, though further down.
        const share = a.wanted && b.wanted ? 1 : (a.wanted || b.wanted) && !areTranslations ? HALF_ATTESTED : 0;
        return share ? { forms: [a.spelling, b.spelling] as Both<string>, likeness: share * likeness } : [];
      },
    );
  });
  return found.map(({ forms, likeness }) => ({ ...resources.lexicon.ask(forms), transcribed: false, likeness }));
}

export function givenPairs({ lexicon, languages }: PairResources, pairs: Both<string>[]): WordPair[] {
  const transcribed = [0, 1].some((side) =>
    isTranscribed(
      pairs.map((forms) => forms[side]!),
      languages[side]!.tag,
    ),
  );
  const mined = new Set(lexicon.pairs().flatMap((pair) => (pair.mined ? pair.forms.join('\t') : [])));
  return pairs.map((forms) => ({
    ...lexicon.ask(forms),
    ...(transcribed && { transcribed }),
    mined: mined.has(forms.join('\t')),
  }));
}

/** The lexicon's pairs and the look-alikes. A look-alike stays one when it is judged or mined, so that neither moves it. */
export async function ownPairs(resources: PairResources, from: LookAlikesFrom, version: string): Promise<WordPair[]> {
  const keyOf = ({ forms }: WordPair) => resources.keys(forms).join('\t');
  const [own, alike] = [resources.lexicon.pairs(), await lookAlikes(resources, from, version)];
  const isLinked = ({ byVerdict, mined }: (typeof own)[number]) => !byVerdict && !mined;
  const linked = new Set(own.filter(isLinked).map(keyOf));
  const found = new Set(alike.map(keyOf));
  return [
    ...own.filter((pair) => isLinked(pair) || !found.has(keyOf(pair))),
    ...alike.filter((pair) => !linked.has(keyOf(pair))),
  ];
}
