import { unique } from '#core/collections.ts';
import type { PairDistances } from '#core/comprehension/distance/compare.ts';
import type { DistanceSettings } from '#core/comprehension/distance/costs.ts';
import { commonestWords, withWords } from '#core/comprehension/distance/rivals.ts';
import {
  classifyAnswers,
  type ClassifiedAnswer,
  type ScreenedRespondent,
} from '#core/comprehension/experiment/scoring.ts';
import type { RELATION_TABLES } from '#core/lexicon/relations.ts';
import type { Language, Resource, Tables } from '#core/lexicon/records.ts';
import { Cognacy, type StemmedLanguage } from '#core/comprehension/stimuli/cognacy.ts';
import { measureStimuli, type StimulusMeasures } from '#core/comprehension/stimuli/measures.ts';
import { wording, type Stimulus } from '#core/comprehension/stimuli/stimulus.ts';
import type { StimulusRow } from '#core/comprehension/stimuli/table.ts';
import { Corpus } from '#db/corpus/corpus.ts';
import { morphologyOf } from '#models/morphology.ts';
import { builtInDictionary } from '../resources/dictionaries.ts';
import type { Job } from '../runtime/job.ts';
import { metricFor } from './metric.ts';

/** The part of a project that one language pair needs. It travels to a job, which then needs no snapshot. */
export interface PairInput {
  varieties: [Language, Language];
  lexicon: Tables<(typeof RELATION_TABLES)[number]>;
  /** Where the readers' known words come from. */
  corpus: Resource | undefined;
  settings: DistanceSettings;
  stimuli: [id: string, Stimulus][];
  respondents: ScreenedRespondent[];
}

export interface PairAnalysis {
  items: (StimulusRow & StimulusMeasures)[];
  answers: ClassifiedAnswer[];
  distances: PairDistances;
}

let counted = { hash: '', words: new Map<string, number>() };

/** The commonest words of a corpus in one language. */
function corpusWords({ cache }: Job, corpus: Resource | undefined, language: Language): Map<string, number> {
  if (!corpus) return new Map();
  const hash = `${corpus.hash} ${language.tag} ${language.name}`;
  if (counted.hash !== hash) {
    const text = new Corpus(cache, corpus).text(language);
    counted = { hash, words: commonestWords(text.types.map((word, type) => [word, text.frequency(type)])) };
  }
  return counted.words;
}

export async function analysePair(job: Job, input: PairInput): Promise<PairAnalysis> {
  job.progress(null, 'Aligning the stimuli');
  const entries = input.stimuli;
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
  const withStemmer = async (side: 0 | 1): Promise<StemmedLanguage> => {
    const language = input.varieties[side];
    const vocabulary = () => unique(texts[side].flatMap((text) => wording(text, language.tag).split(' ')));
    return { language, stem: (await morphologyOf(language, { vocabulary })).stem };
  };
  const cognacy = new Cognacy(input.lexicon, [await withStemmer(0), await withStemmer(1)]);
  const vocabulary = withWords(corpusWords(job, input.corpus, input.varieties[1]), cognacy.vocabulary);
  const metric = await metricFor(
    input.varieties,
    input.settings,
    [texts[0], [...texts[1], ...vocabulary.keys()]],
    job.cache,
  );
  const { measured, correspondences } = measureStimuli(stimuli, cognacy, metric, vocabulary);
  const items = entries.map(([id, stimulus], i) => ({ id, stimulus, ...measured[i]! }));

  const [{ tag }, { stem }] = [input.varieties[1], cognacy.languages[1]];
  const dictionary = () => builtInDictionary(input.varieties[1]);
  const keys = items.map(({ id, stimulus, translation, alternatives }) => {
    const { target, accepted } = stimulus;
    const translations = [translation, ...alternatives];
    const synonyms = [...translations, ...accepted].flatMap((text) => cognacy.synonyms(wording(text, tag)));
    return [id, { tag, stem, target, translations, accepted, synonyms, vocabulary, dictionary, stimulus }] as const;
  });
  return {
    items,
    answers: classifyAnswers(input.respondents, new Map(keys)),
    distances: { ...correspondences, form: input.settings.form, costs: metric.costs, units: metric.units },
  };
}
