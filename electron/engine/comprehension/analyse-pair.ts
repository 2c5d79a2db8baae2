import { best, unique } from '#core/collections.ts';
import type { PairDistances } from '#core/contract/comprehension.ts';
import type { DistanceSettings } from '#core/comprehension/distance/costs.ts';
import { commonestWords, withWords } from '#core/comprehension/distance/rivals.ts';
import type { AnswerKey } from '#core/comprehension/experiment/classify.ts';
import { classifyAnswers, type ClassifiedAnswer } from '#core/comprehension/experiment/scoring.ts';
import type { RELATION_TABLES } from '#core/lexicon/relations.ts';
import type { Language, Resource, Row, Tables } from '#core/lexicon/records.ts';
import { Kinship, type Side } from '#core/comprehension/stimuli/kinship.ts';
import { measureStimuli, type Measured } from '#core/comprehension/stimuli/measures.ts';
import { wording } from '#core/comprehension/stimuli/stimulus.ts';
import type { StimulusRow } from '#core/comprehension/stimuli/table.ts';
import { closestVariety, Corpus, readManifest } from '#db/corpus/corpus.ts';
import { morphologyOf } from '#models/morphology.ts';
import type { Job } from '../runtime/job.ts';
import { comparerFor } from './comparer.ts';
import { RESPONSES, STIMULI } from './documents.ts';

/** The part of a project that one language pair needs. It travels to a job, which then needs no snapshot. */
export interface PairInput {
  sides: [Language, Language];
  lexicon: Tables<(typeof RELATION_TABLES)[number]>;
  corpora: Resource[];
  settings: DistanceSettings;
  stimuli: Row<'document'>[];
  responses: Row<'document'>[];
}

export interface PairAnalysis {
  items: (StimulusRow & Measured)[];
  answers: ClassifiedAnswer[];
  distances: PairDistances;
}

let counted = { hash: '', words: new Map<string, number>() };

/** The commonest words of the longest corpus on this computer that has a language. */
function corpusWords({ cache }: Job, corpora: Resource[], language: Language): Map<string, number> {
  const present = corpora.filter(
    ({ hash, languages }) => closestVariety(languages, language) && readManifest(cache, hash),
  );
  const longest = best(present, ({ size }) => size);
  if (!longest) return new Map();
  const hash = `${longest.hash} ${language.tag} ${language.name}`;
  if (counted.hash !== hash) {
    const text = new Corpus(cache, longest).text(language);
    counted = { hash, words: commonestWords(text.types.map((word, type) => [word, text.frequency(type)])) };
  }
  return counted.words;
}

export async function analysePair(job: Job, input: PairInput): Promise<PairAnalysis> {
  job.progress(null, 'Aligning the stimuli');
  const entries = [...STIMULI.values(input.stimuli)];
  const stimuli = entries.map(([, stimulus]) => stimulus);
  const texts: [string[], string[]] = [
    stimuli.flatMap(({ sentence, target }) => [sentence, target]).filter(Boolean),
    stimuli
      .flatMap((one) => [
        one.literal,
        one.correct,
        one.translation,
        ...Object.values(one.edits).flatMap((edit) => edit.native ?? []),
      ])
      .filter(Boolean),
  ];
  const sideOf = async (side: 0 | 1): Promise<Side> => {
    const language = input.sides[side];
    const vocabulary = () => unique(texts[side].flatMap((text) => wording(text, language.tag).split(' ')));
    return { language, stem: (await morphologyOf(language, { vocabulary })).stem };
  };
  const kinship = new Kinship(input.lexicon, [await sideOf(0), await sideOf(1)]);
  const vocabulary = withWords(corpusWords(job, input.corpora, input.sides[1]), kinship.vocabulary);
  const comparer = await comparerFor(
    input.sides,
    input.settings,
    [texts[0], [...texts[1], ...vocabulary.keys()]],
    job.cache,
  );
  const { measured, correspondences } = measureStimuli(stimuli, kinship, comparer, vocabulary);
  const items = entries.map(([id, stimulus], i) => ({ id, stimulus, ...measured[i]! }));

  const [{ tag }, { stem }] = [input.sides[1], kinship.sides[1]];
  const keys = items.map(({ id, stimulus: { target, accepted }, translation }): [string, AnswerKey] => {
    const synonyms = [translation, ...accepted].flatMap((text) => kinship.synonyms(wording(text, tag)));
    return [id, { tag, stem, target, translation, accepted, synonyms, vocabulary }];
  });
  return {
    items,
    answers: classifyAnswers(RESPONSES.values(input.responses), new Map(keys)),
    distances: { ...correspondences, form: input.settings.form, costs: comparer.costs, units: comparer.units },
  };
}
