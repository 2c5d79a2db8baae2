// A study in figures: its stimuli, its respondents and how their answers were scored. The screen and reports share it.
import { z } from 'zod';
import { unique } from '../collections.ts';
import { ANSWER_TASKS } from '../lexicon/study-records.ts';
import { isKnown, mean, median } from '../stats/basic.ts';
import { costTable } from './distance/costs.ts';
import type { PairDistances } from './distance/compare.ts';
import { CLASSES } from './experiment/classify.ts';
import { EXCLUSIONS } from './experiment/exclusion.ts';
import { experimentOptions, type ExperimentOptions } from './experiment/options.ts';
import { tallyOf, type Answer, type ScoredTrial, type ScreenedRespondent } from './experiment/scoring.ts';
import { pairName } from './stimuli/stimulus.ts';
import type { StimulusTable } from './stimuli/table.ts';

const figure = z.number().nullable();
const whole = z.int();

const pairSummary = z.object({
  pair: z.string(),
  stimuli: whole,
  /** The targets whose mark is a guess from likeness. */
  guessed: whole,
  ...{ distance: figure, entropy: z.number(), reverseEntropy: z.number(), units: z.string(), costs: costTable },
  /** For each task: the stimuli with a score and their mean score, then what the counted respondents did. */
  tasks: z.array(
    z.object({
      task: z.enum(ANSWER_TASKS),
      ...{ scored: whole, share: figure, respondents: whole, answers: whole, timedOut: whole, seconds: figure },
    }),
  ),
  respondents: z.object({
    ...{ all: whole, counted: whole, unfinished: whole, countedByHand: whole, screened: whole, madeUp: whole },
    excluded: z.array(z.object({ reason: z.enum(EXCLUSIONS), count: whole })),
    age: z.object({ median: z.number(), least: z.number(), most: z.number() }).nullable(),
  }),
  /** The counted answers of each class, how many of them are right, and how many a person judged. */
  classes: z.array(z.object({ name: z.string(), answers: whole, right: whole, judged: whole })),
  /** The answers that count by rule while they wait for a person. */
  doubtful: whole,
  /** What the respondents' pages did. '' stands for answers from a table. */
  answerBoxes: z.array(z.string()),
  limits: z.array(z.number()),
  excludeFrom: experimentOptions.shape.excludeFrom,
});
export type PairSummary = z.output<typeof pairSummary>;

const itemSummary = z.object({
  ...{ pair: z.string(), target: z.string(), translation: z.string(), mark: z.string(), guessed: z.boolean() },
  distance: figure,
  scores: z.partialRecord(z.enum(ANSWER_TASKS), z.object({ share: z.number(), answers: figure })),
});

/** It is worked out afresh whenever it is shown, so it is never saved and never stale. */
export const STUDY_RUN = {
  kind: 'comprehension',
  version: 1,
  schema: z.object({
    options: z.object({}),
    pairs: z.array(pairSummary),
    items: z.array(itemSummary),
    notes: z.array(z.string()),
  }),
};
export type StudySummary = z.output<typeof STUDY_RUN.schema>;

export interface PairResults extends Pick<ExperimentOptions, 'excludeFrom'> {
  distances: PairDistances;
  respondents: ScreenedRespondent[];
  answers: Answer[];
  /** Those of every respondent, counted or not. */
  trials: ScoredTrial[];
}

function respondentsOf(all: ScreenedRespondent[]): PairSummary['respondents'] {
  const counted = all.filter(({ exclusion }) => !exclusion);
  const ages = counted.map(({ background }) => Number(background['age'])).filter((age) => age > 0);
  const excluded = EXCLUSIONS.map((reason) => ({
    reason,
    count: all.filter(({ exclusion }) => exclusion === reason).length,
  }));
  return {
    all: all.length,
    counted: counted.length,
    unfinished: counted.filter(({ unfinished }) => unfinished).length,
    countedByHand: counted.filter(({ excluded }) => excluded === false).length,
    screened: all.filter(({ skill }) => skill !== null).length,
    madeUp: all.filter(({ madeUp }) => madeUp).length,
    excluded: excluded.filter(({ count }) => count),
    age: ages.length ? { median: median(ages), least: Math.min(...ages), most: Math.max(...ages) } : null,
  };
}

function summarisePair(pair: string, results: PairResults, { rows, data }: StimulusTable): PairSummary {
  const own = rows.flatMap(({ stimulus }, row) => (pairName(stimulus) === pair ? row : []));
  const valuesOf = (name: string) => own.map((row) => data.get(name)?.[row] as number | null).filter(isKnown);
  const average = (name: string) => (valuesOf(name).length ? mean(valuesOf(name)) : null);
  const trials = results.trials.filter(({ respondent }) => !respondent.exclusion);
  const given = (test: (answer: Answer) => boolean) =>
    results.answers.filter(test).reduce((n, { count }) => n + count, 0);
  const { entropy, reverseEntropy, units, costs } = results.distances;
  return {
    pair,
    stimuli: own.length,
    guessed: valuesOf('guessed').filter(Boolean).length,
    ...{ distance: average('distance'), entropy, reverseEntropy, units, costs },
    tasks: ANSWER_TASKS.filter((task) => valuesOf(task).length).map((task) => {
      const done = trials.filter((trial) => trial.task === task);
      const { answers, timedOut, seconds } = tallyOf(done);
      const respondents = unique(done.map(({ respondent }) => respondent)).length;
      return { task, scored: valuesOf(task).length, share: average(task), respondents, answers, timedOut, seconds };
    }),
    respondents: respondentsOf(results.respondents),
    classes: Object.keys(CLASSES)
      .map((name) => ({
        name,
        answers: given((answer) => answer.class === name),
        right: given((answer) => answer.class === name && answer.right),
        judged: given((answer) => answer.class === name && answer.verdict !== null),
      }))
      .filter(({ answers }) => answers),
    doubtful: given(({ doubtful }) => doubtful),
    answerBoxes: unique(trials.flatMap(({ respondent }) => (respondent.madeUp ? [] : respondent.answerBox))),
    limits: unique(trials.flatMap(({ limit }) => limit ?? [])).sort((a, b) => a - b),
    excludeFrom: results.excludeFrom,
  };
}

export function summarise(pairs: ReadonlyMap<string, PairResults>, table: StimulusTable): StudySummary {
  const items = table.rows.map(({ stimulus, translation }, row) => {
    const number = (name: string) => (table.data.get(name)?.[row] ?? null) as number | null;
    const scored = ANSWER_TASKS.filter((task) => number(task) !== null);
    return {
      ...{ pair: pairName(stimulus), target: stimulus.target, translation, distance: number('distance') },
      mark: String(table.data.get('mark')?.[row] ?? ''),
      guessed: number('guessed') === 1,
      scores: Object.fromEntries(
        scored.map((task) => [task, { share: number(task)!, answers: number(`${task} answers`) }]),
      ),
    };
  });
  const summaries = [...pairs].map(([pair, results]) => summarisePair(pair, results, table));
  return { options: {}, pairs: summaries, items, notes: table.notes };
}
