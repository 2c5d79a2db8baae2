import { unique } from '../../collections.ts';
import {
  CLASSES,
  describeRespondents,
  pairLabel,
  TASK_NAMES,
  type AnswerClass,
  type KeptRegression,
  type PairSummary,
  type StudySummary,
} from '../../comprehension/index.ts';
import type { Run } from '../../runs/index.ts';
import { count } from '../../text/normalise.ts';
import { form, given, heading, machine, note, numeric, paragraph, score, type Block } from '../document.ts';
import type { Draft } from '../draft.ts';
import type { Section } from '../recipe.ts';
import { modelBlocks, withMarks } from './regression.ts';

function scoresTable({ pair, tasks }: PairSummary): Block[] {
  const answered = tasks.some(({ answers }) => answers);
  const columns = numeric(
    'Stimuli',
    'Mean score',
    ...(answered ? ['Respondents', 'Answers', 'Out of time', 'Median seconds'] : []),
  );
  const rows = tasks.map(({ task, scored, share, respondents, answers, timedOut, seconds }) => [
    TASK_NAMES[task],
    given(scored),
    given(share, 2),
    ...(answered ? [given(respondents), given(answers), given(timedOut), given(seconds, 1)] : []),
  ]);
  const caption = `${pairLabel(pair)}: the share of right answers in each task, averaged over the stimuli.`;
  return rows.length ? [{ type: 'table', caption, columns: [{ title: 'Task' }, ...columns], rows }] : [];
}

function scoringTable({ pair, classes, doubtful }: PairSummary): Block[] {
  if (!classes.length) return [];
  return [
    {
      type: 'table',
      caption: `${pairLabel(pair)}: how the answers were scored.`,
      columns: [{ title: 'Kind of answer' }, ...numeric('Answers', 'Counted right', 'Judged by a person')],
      rows: classes.map(({ name, answers, right, judged }) => [
        CLASSES[name as AnswerClass].label,
        given(answers),
        given(right),
        given(judged),
      ]),
    },
    ...(doubtful ? [note(`Counted by rule, without a person’s verdict: ${count(doubtful, 'doubtful answer')}.`)] : []),
  ];
}

function itemTable(draft: Draft, section: Section, { pair, tasks }: PairSummary, all: StudySummary['items']): Block[] {
  const { shown, rest } = draft.limited(
    all.filter((item) => item.pair === pair),
    section,
    'row',
  );
  const scored = tasks.map(({ task }) => task);
  const guesses = shown.some(({ guessed }) => guessed)
    ? ' A question mark follows a mark that was guessed from likeness.'
    : '';
  return [
    {
      type: 'table',
      caption: `${pairLabel(pair)}: the stimuli${scored.length ? ', each score with its number of answers' : ''}.${guesses}`,
      columns: [
        ...['Target', 'Translation', 'Mark'].map((title) => ({ title })),
        ...numeric('Distance', ...scored.flatMap((task) => [TASK_NAMES[task], 'n'])),
      ],
      rows: shown.map(({ target, translation, mark, guessed, distance, scores }) => [
        form(target),
        form(translation),
        guessed ? machine(`${mark}?`) : mark.replace('false-', 'false '),
        score(distance),
        ...scored.flatMap((task) => [given(scores[task]?.share, 2), given(scores[task]?.answers)]),
      ]),
    },
    ...rest,
  ];
}

export function comprehensionSection(
  draft: Draft,
  section: Section,
  { summary, models }: { summary: Run<StudySummary>; models: Run<KeptRegression>[] },
): Block[] {
  const { pairs, items, notes } = summary;
  if (!items.length) return [];
  return [
    ...draft.show(summary),
    {
      type: 'table',
      caption: 'The stimuli, their targets’ mean distance, and conditional entropy in bits.',
      columns: [{ title: 'Text → readers' }, ...numeric('Stimuli', 'Distance', 'Entropy', 'In reverse')],
      rows: pairs.map(({ pair, stimuli, distance, entropy, reverseEntropy }) => [
        pairLabel(pair),
        given(stimuli),
        ...[distance, entropy, reverseEntropy].map((value) => score(value)),
      ]),
    },
    ...unique(notes).map((text) => note(text)),
    ...pairs.flatMap((pair) => [
      ...(pairs.length > 1 ? [heading(2, pairLabel(pair.pair))] : []),
      ...(pair.respondents.all ? [paragraph(describeRespondents(pair))] : []),
      ...withMarks(
        [...scoresTable(pair), ...scoringTable(pair), ...itemTable(draft, section, pair, items)],
        pair.respondents.madeUp < pair.respondents.all ? [] : notes,
      ),
    ]),
    ...models.flatMap((run) => modelBlocks(draft, run)),
  ];
}
