import { unique } from '../../collections.ts';
import { tallyAnswers, type Answer } from '../experiment/scoring.ts';
import type { Datum } from '../../stats/design.ts';
import { columnOf } from '../../stats/table.ts';
import { MEASURES, TEXT_HEADERS, type Measure } from './columns.ts';
import type { Measured } from './measures.ts';
import { TASKS, type Stimulus } from './stimulus.ts';

export interface StimulusRow extends Pick<Measured, 'translation' | 'found'> {
  id: string;
  stimulus: Stimulus;
}

/** The stimuli with every column that has a value for some of them, in the rows' order. */
export interface StimulusTable {
  rows: StimulusRow[];
  data: Map<string, Datum[]>;
}

export function stimulusTable(
  items: readonly (StimulusRow & Measured)[],
  answers: readonly Answer[],
  surprisal: [name: string, values: Datum[]][],
): StimulusTable {
  const tallies = tallyAnswers(answers, ({ stimulus, task, count }) =>
    new Array<string>(count).fill(`${stimulus} ${task}`),
  );
  const values = items.map(({ id, stimulus, values }): Measured['values'] => {
    const all = { ...values, language: stimulus.foreign, reader: stimulus.native };
    const [context, alone] = TASKS.map((task) => {
      const tally = tallies.get(`${id} ${task}`);
      all[`${task} answers`] = tally?.answers ?? stimulus[`${task}Answers`];
      return (all[task] = tally ? tally.right / tally.answers : stimulus[task]);
    });
    return { ...all, gain: context == null || alone == null ? null : context - alone };
  });
  const data = new Map([
    ...(Object.keys(MEASURES) as Measure[]).map((name): [string, Datum[]] => [
      name,
      values.map((row) => row[name] ?? null),
    ]),
    ...surprisal,
  ]);
  const imported = items.map(({ stimulus }) => new Map(Object.entries(stimulus.columns)));
  for (const name of unique(imported.flatMap((columns) => [...columns.keys()])))
    data.set(
      data.has(name.toLowerCase()) ? `imported ${name}` : name,
      columnOf(imported.map((columns) => columns.get(name) ?? '')),
    );
  return {
    rows: items.map(({ id, stimulus, translation, found }) => ({ id, stimulus, translation, found })),
    data: new Map([...data].filter(([, column]) => column.some((datum) => datum !== null))),
  };
}

/** The table for a spreadsheet. Importing it gives the same stimuli. */
export const tableCells = ({ rows, data }: StimulusTable): Datum[][] => [
  [...TEXT_HEADERS, ...data.keys()],
  ...rows.map(({ id, translation, stimulus: s }, i) => [
    ...[id, s.sentence, s.target, s.base, translation, s.accepted.join('; '), s.literal, s.literalTarget, s.correct],
    ...data.values().map((column) => column[i] ?? null),
  ]),
];
