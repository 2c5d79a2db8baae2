import { chunks } from '../../collections.ts';
import {
  asymmetries,
  cellOf,
  INDEX_NAMES,
  INDEX_QUESTIONS,
  INTELLIGIBILITY_RUN,
  nameIn,
  type ScoreFigures,
} from '../../intelligibility/index.ts';
import { runLabel, type Listed } from '../../runs/index.ts';
import { percent } from '../../text/numbers.ts';
import { given, heading, interval, machine, numeric, paragraph, score, typed, type Block } from '../document.ts';
import type { Draft } from '../draft.ts';
import type { Section } from '../recipe.ts';
import { captioned } from '../wording.ts';

type ReportedRun = Listed<ScoreFigures>;

/** More bars than this would not fit on a page, and more languages than this not across one. */
const [MOST_BARS, MOST_COLUMNS] = [42, 12];

function selected(draft: Draft, run: ReportedRun): ReportedRun {
  const chosen = draft.recipe.filter.languages;
  const languages = run.languages.filter(({ id }) => chosen.length < 2 || chosen.includes(id));
  const idOf = (label: string) => run.languages.find((language) => language.label === label)?.id ?? '';
  const scores = run.scores.filter((cell) => draft.showsLanguages(idOf(cell.speaker), idOf(cell.listener)));
  return { ...run, languages, scores };
}

function matrix(run: ReportedRun): Block[] {
  const known = run.scores.flatMap((cell) => cell.score ?? []);
  const [least, most] = [Math.min(...known), Math.max(...known)];
  return [...chunks(run.languages, MOST_COLUMNS)].map((listeners) => ({
    type: 'table',
    caption: captioned(
      run.stale,
      `${INDEX_NAMES[run.options.index]} for a text in the speaker’s language (row) and a listener of another (column). Darker is higher.`,
    ),
    columns: [
      { title: 'Speaker' },
      ...listeners.map(({ name, label }) => ({
        title: run.languages.length > 6 ? label : name,
        align: 'center' as const,
      })),
    ],
    rows: run.languages.map((speaker) => [
      typed(speaker.name),
      ...listeners.map((listener) => {
        const value = cellOf(run, speaker.label, listener.label)?.score ?? null;
        return {
          content: [score(value, 3)],
          shade: value === null ? undefined : 0.1 + (0.9 * (value - least)) / (most - least || 1),
        };
      }),
    ]),
  }));
}

function details(run: ReportedRun): Block[] {
  const [name, gaps] = [(label: string) => nameIn(run, label), asymmetries(run)];
  const roles = [{ title: 'Speaker' }, { title: 'Listener' }];
  const bars = run.scores
    .flatMap(({ speaker, listener, score: value, low, high }) =>
      value === null
        ? []
        : { label: `${name(speaker)} → ${name(listener)}`, value, low: low ?? value, high: high ?? value },
    )
    .sort((a, b) => b.value - a.value);
  const blocks: Block[] = [
    {
      type: 'table',
      caption: captioned(
        run.stale,
        'Scores with their 95% intervals. Coverage is the share of the counted tokens with a related word whose meaning has evidence.',
      ),
      columns: [...roles, ...numeric('Score', '95% interval', 'Coverage', 'Tokens counted')],
      rows: run.scores.map((cell) => [
        name(cell.speaker),
        name(cell.listener),
        score(cell.score, 3),
        interval(cell.low, cell.high, 3),
        { ...score(cell.coverage), text: percent(cell.coverage) },
        given(cell.contentTokens),
      ]),
    },
  ];
  if (bars.length && bars.length <= MOST_BARS)
    blocks.unshift({
      type: 'figure',
      caption: captioned(run.stale, 'Computed intelligibility from speaker to listener, with 95% intervals.'),
      chart: { kind: 'bars', axis: INDEX_NAMES[run.options.index], bars },
    });
  if (gaps.length)
    blocks.push({
      type: 'table',
      caption: captioned(
        run.stale,
        'Asymmetries, widest first. In each row the listener understands the speaker better than the reverse.',
      ),
      columns: [...roles, ...numeric('Score', 'Reverse', 'Mean', 'Gap', 'Ratio'), { title: 'Intervals' }],
      rows: gaps.map((gap) => [
        name(gap.speaker),
        name(gap.listener),
        ...[gap.score, gap.reverse, gap.mean, gap.gap].map((value) => score(value, 3)),
        score(gap.ratio),
        machine(gap.clear ? 'apart' : 'overlap'),
      ]),
    });
  return blocks;
}

/** Each index is a subject of its own. */
export const scoresFor = (draft: Draft, section: Pick<Section, 'runs'>): ReportedRun[] =>
  draft.runsFor(INTELLIGIBILITY_RUN, section, ({ options }) => options.index);

export const intelligibilitySection = (draft: Draft, section: Section): Block[] =>
  scoresFor(draft, section).flatMap((whole) => {
    const run = selected(draft, whole);
    if (!run.scores.length) return [];
    return [
      heading(2, typed(runLabel(run))),
      ...draft.show(whole),
      paragraph(`These scores answer the question: ${INDEX_QUESTIONS[run.options.index]}`),
      ...matrix(run),
      ...details(run),
    ];
  });
