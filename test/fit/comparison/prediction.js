// Fits the three models of prediction on known words, each predicted with its own set left out of the counts.
import { compare, memoise, sameData } from '#core/collections.ts';
import { SITE_FEATURES } from '#core/comparison/prediction/evidence.ts';
import { outcomesAt } from '#core/comparison/prediction/known.ts';
import { Predictor } from '#core/comparison/prediction/predictor.ts';
import { WORD_FEATURES } from '#core/comparison/prediction/words.ts';
import { evenSample } from '#core/stats/sample.ts';
import { levenshtein } from '#core/text/levenshtein.ts';
import { fitBinary, fitNamedChoices } from './choice.js';
import { alignList } from './lists.js';

const MOST_WORDS = 1000;

/** What a task's training sets give to a fit. Its questions only say which languages are wanted. */
export function examplesFrom({ training, questions }) {
  const { sets, compare: align } = alignList(training);
  const predictorOf = memoise((language) => new Predictor(sets, language));
  const wanted = new Set(questions.map((question) => question.wanted));
  const known = sets
    .flatMap((set, n) =>
      set.witnesses.size > 1 ? [...set.witnesses.values()].map((reflex) => ({ set, n, reflex })) : [],
    )
    .filter(({ reflex }) => wanted.has(reflex.language))
    .sort((a, b) => compare(a.reflex.language, b.reflex.language));
  return evenSample(known, MOST_WORDS).map(({ set, n, reflex }) => {
    const predictor = predictorOf(reflex.language);
    const { sites } = predictor.sitesIn(set);
    const outcomes = outcomesAt(
      reflex,
      sites.map(({ column }) => column),
    );
    const isOwn = ({ language }) => language === reflex.language;
    return {
      predictor,
      sites: sites.map((site, i) => ({ features: site.features, right: site.outcomes.indexOf(outcomes[i]) })),
      // A word that is really missing has had no part in the alignment of the others.
      evidence: predictor.sitesIn(align({ id: set.id, words: training[n].words.filter((word) => !isOwn(word)) })),
      answer: training[n].words.find(isOwn).sounds,
    };
  });
}

export function fitPrediction(examples) {
  const sites = fitNamedChoices(
    examples.flatMap((own) => own.sites).filter(({ right }) => right >= 0),
    SITE_FEATURES,
  );
  const asked = examples
    .map((own) => ({ ...own, words: own.predictor.wordsFrom(own.evidence, sites) }))
    .filter(({ words }) => words.candidates.length);
  const choices = asked.flatMap(({ words: { candidates, features }, answer }) => {
    const distances = candidates.map(({ sounds }) => levenshtein(sounds, answer));
    const least = Math.min(...distances);
    return least > 1 ? [] : { features, right: distances.indexOf(least) };
  });
  const words = fitNamedChoices(choices, WORD_FEATURES);
  const confidence = fitBinary(
    asked.map((own) => {
      const { ranked, evidence } = own.predictor.rank(own.words, words);
      return { features: evidence, right: sameData(ranked[0].sounds, own.answer) };
    }),
  );
  return { sites, words, confidence };
}
