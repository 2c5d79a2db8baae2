// The table with an answer a row, for mixed models and for other programs.
import { sum } from '../../stats/basic.ts';
import { findColumn, type Data, type Datum } from '../../stats/design.ts';
import type { Formula } from '../../stats/formula.ts';
import { ANSWER_COLUMNS, type AnswerColumn } from '../stimuli/columns.ts';
import type { StimulusTable } from '../stimuli/table.ts';
import type { ScoredTrial } from './scoring.ts';

const VALUES: Record<AnswerColumn, (trial: ScoredTrial) => Datum> = {
  respondent: ({ respondent }) => respondent.id,
  item: ({ stimulus }) => stimulus,
  task: ({ task }) => task,
  right: ({ right }) => Number(right),
  seconds: ({ seconds }) => seconds,
  'log seconds': ({ seconds }) => seconds && Math.log(seconds),
  'timed out': ({ timedOut, milliseconds }) => (milliseconds === null ? null : Number(timedOut)),
  'reading seconds': ({ reading, repeated }) => (reading.length && !repeated ? sum(reading) / 1000 : null),
  position: ({ position }) => position + 1,
  age: ({ respondent }) => Number(respondent.background['age']) || null,
  skill: ({ respondent }) => respondent.skill,
  'made up': ({ respondent }) => (respondent.madeUp ? 1 : null),
};

export function answerData(trials: readonly ScoredTrial[], { rows, data }: StimulusTable): Map<string, Datum[]> {
  const rowOf = new Map(rows.map(({ id }, row) => [id, row]));
  const items = trials.map(({ stimulus }) => rowOf.get(stimulus)!);
  const own = Object.entries(VALUES).map(([name, valueOf]): [string, Datum[]] => [name, trials.map(valueOf)]);
  const ofStimuli = [...data].map(([name, values]): [string, Datum[]] => [
    Object.hasOwn(VALUES, name.toLowerCase()) ? `imported ${name}` : name,
    items.map((row) => values[row] ?? null),
  ]);
  return new Map([...own, ...ofStimuli].filter(([, column]) => column.some((datum) => datum !== null)));
}

export function answerCells(trials: readonly ScoredTrial[], table: StimulusTable): Datum[][] {
  const targets = new Map(table.rows.map(({ id, stimulus }) => [id, stimulus.target]));
  const data = answerData(trials, table);
  return [
    ['name', 'target', 'answer', 'class', ...data.keys()],
    ...trials.map((trial, i) => [
      ...[trial.respondent.name, targets.get(trial.stimulus)!, trial.answer, trial.class],
      ...data.values().map((column) => column[i] ?? null),
    ]),
  ];
}

/** Whether a model of a project is fitted to single answers, and not to its stimuli. */
export const modelsAnswers = ({ outcome, random = [] }: Formula, stimuli: Data): boolean =>
  [outcome, ...random].some(
    (name) => !findColumn([...stimuli.keys()], name) && findColumn(Object.keys(ANSWER_COLUMNS), name),
  );
