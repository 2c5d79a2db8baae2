import { unique } from '../../collections.ts';
import { ANSWER_TASKS, type AnswerTask } from '../../lexicon/study-records.ts';
import type { Datum } from '../../stats/design.ts';
import { columnOf } from '../../stats/table.ts';
import { count } from '../../text/normalise.ts';
import type { ExperimentOptions } from '../experiment/options.ts';
import { tallyOf, type ScoredTrial, type Tally } from '../experiment/scoring.ts';
import { MADE_UP, MADE_UP_COLUMN } from '../made-up.ts';
import { STIMULUS_COLUMNS, TEXT_HEADERS, type StimulusColumn } from './columns.ts';
import type { StimulusMeasures } from './measures.ts';
import { splitAtTarget, type Stimulus } from './stimulus.ts';

export interface StimulusRow extends Pick<StimulusMeasures, 'translation' | 'alternatives' | 'found'> {
  id: string;
  stimulus: Stimulus;
}

/** The stimuli with every column that has a value for some of them, in the rows' order. */
export interface StimulusTable {
  rows: StimulusRow[];
  data: Map<string, Datum[]>;
  /** What a reader of the figures must know, as sentences. */
  notes: string[];
}

type Item = StimulusRow & StimulusMeasures & Pick<ExperimentOptions, 'scores'>;

/** What became of a stimulus that has both an imported score and answers. */
const BOTH = {
  pooled: 'the two were pooled, each weighted by its number of answers',
  same: 'the two are equal and rest on as many answers, so they were counted once',
  unweighted: 'the imported score was kept, since it does not say how many answers it rests on',
  imported: 'the imported score was used, as chosen',
  responses: 'the answers were used, as chosen',
};

interface Score {
  share: number | null;
  answers: number | null;
  both?: keyof typeof BOTH;
}

function scoreOf({ stimulus, scores }: Item, task: AnswerTask, { answers, right }: Tally): Score {
  const own = answers ? { share: right / answers, answers } : undefined;
  if (task !== 'context' && task !== 'alone') return own ?? { share: null, answers: null };
  const imported = { share: stimulus[task], answers: stimulus[`${task}Answers`] };
  if (!own || imported.share === null) return own ?? imported;
  if (scores !== 'pooled') return { ...(scores === 'imported' ? imported : own), both: scores };
  if (!imported.answers) return { ...imported, both: 'unweighted' };
  if (imported.answers === answers && Math.abs(imported.share - own.share) <= 0.005) return { ...own, both: 'same' };
  const total = imported.answers + answers;
  return { share: (imported.share * imported.answers + right) / total, answers: total, both: 'pooled' };
}

/** `trials` are the answers that count. `surprisal` holds further columns. */
export function stimulusTable(
  items: readonly Item[],
  trials: readonly ScoredTrial[],
  surprisal: [name: string, values: Datum[]][],
): StimulusTable {
  const byItem = Map.groupBy(trials, ({ stimulus, task }) => `${stimulus} ${task}`);
  const both: { id: string; outcome: keyof typeof BOTH }[] = [];
  const values = items.map((item): StimulusMeasures['values'] => {
    const all = { ...item.values, language: item.stimulus.foreign, reader: item.stimulus.native };
    const [context, alone, heardContext, heardAlone] = ANSWER_TASKS.map((task) => {
      const tally = tallyOf(byItem.get(`${item.id} ${task}`) ?? []);
      const score = scoreOf(item, task, tally);
      if (score.both) both.push({ id: item.id, outcome: score.both });
      all[`${task} answers`] = score.answers;
      all[`${task} seconds`] = tally.seconds;
      return (all[task] = score.share);
    });
    const gain = (a?: number | null, b?: number | null) => (a == null || b == null ? null : a - b);
    return { ...all, gain: gain(context, alone), 'heard gain': gain(heardContext, heardAlone) };
  });
  const data = new Map([
    ...(Object.keys(STIMULUS_COLUMNS) as StimulusColumn[]).map((name): [string, Datum[]] => [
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
  const madeUp = Map.groupBy(
    trials.filter(({ respondent }) => respondent.madeUp),
    ({ stimulus }) => stimulus,
  );
  const marked = items.map(({ id }, row) => madeUp.get(id)?.length ?? data.get(MADE_UP_COLUMN)?.[row] ?? null);
  data.set(MADE_UP_COLUMN, marked);
  const pooling = [...Map.groupBy(both, ({ outcome }) => outcome)].map(([outcome, own]) => {
    const stimuli = count(unique(own.map(({ id }) => id)).length, 'stimulus', 'stimuli');
    return `For ${stimuli} with both an imported score and respondents’ answers, ${BOTH[outcome]}.`;
  });
  return {
    rows: items.map(({ id, stimulus, translation, alternatives, found }) => ({
      id,
      stimulus,
      translation,
      alternatives,
      found,
    })),
    data: new Map([...data].filter(([, column]) => column.some((datum) => datum !== null))),
    notes: [...(marked.some(Boolean) ? [MADE_UP] : []), ...pooling],
  };
}

/** A target that is not its word's last occurrence is written as a gap. */
const exportedSentence = (stimulus: Stimulus) =>
  (stimulus.targetOccurrence && splitAtTarget(stimulus)?.with(1, '___').join('')) || stimulus.sentence;

/** The table for a spreadsheet. Importing it gives the same stimuli. */
export const tableCells = ({ rows, data }: StimulusTable): Datum[][] => [
  [...TEXT_HEADERS, ...data.keys()],
  ...rows.map(({ id, translation, alternatives, stimulus: s }, i) => [
    ...[id, exportedSentence(s), s.target, s.base, [translation, ...alternatives].join('; '), s.accepted.join('; ')],
    ...[s.literal, s.literalTarget, s.correct],
    ...data.values().map((column) => column[i] ?? null),
  ]),
];
