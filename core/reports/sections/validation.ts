import {
  BASELINE_NAMES,
  INDEX_NAMES,
  isReportable,
  nameIn,
  testedP,
  type Agreement,
  type ScoreFigures,
  type Validation,
  type ValidationFigures,
} from '../../intelligibility/index.ts';
import { runLabel, type Listed, type Run } from '../../runs/index.ts';
import { pValue } from '../../text/numbers.ts';
import { given, heading, interval, note, numeric, paragraph, score, typed, type Block } from '../document.ts';
import type { Draft } from '../draft.ts';
import { captioned, inWords } from '../wording.ts';

const significance = (p: number | null) => ({ ...score(p), text: pValue(p) });

function columnBlocks(run: Listed<ScoreFigures>, table: string, validation: Validation): Block[] {
  const { points, baselines, fitted, caveat } = validation;
  const [index, column] = [INDEX_NAMES[run.options.index], inWords(validation.column)];

  const row = (title: string, { n, spearman, low, high, p, pearson }: Agreement) => [
    title,
    given(n),
    score(spearman),
    interval(low, high),
    significance(p),
    score(pearson),
  ];
  const others = (['chrF', 'levenshtein'] as const).filter((name) => baselines[name].n);
  return [
    ...(caveat ? [paragraph(caveat)] : []),
    {
      type: 'table',
      caption: captioned(run.stale, `Correlation with the human scores “${column}” of ${table}.`),
      columns: [{ title: 'Measure' }, ...numeric('n', 'Spearman’s ρ', '95% interval', 'p', 'Pearson’s r')],
      rows: [
        row(fitted ? `${index} (fitted, not a test)` : index, { ...validation, p: testedP(validation.p, fitted) }),
        ...others.map((name) => row(BASELINE_NAMES[name], baselines[name])),
      ],
    },
    {
      type: 'figure',
      caption: captioned(run.stale, 'Human against computed scores. Each point is labelled speaker→listener.'),
      chart: {
        kind: 'scatter',
        x: `${index} (computed)`,
        y: `People: ${column}`,
        points: points.map(({ speaker, listener, score: x, human: y }) => ({ x, y, label: `${speaker}→${listener}` })),
      },
    },
    {
      type: 'table',
      dataOnly: true,
      caption: captioned(run.stale, `Human (${column}) and computed scores.`),
      columns: [{ title: 'Speaker' }, { title: 'Listener' }, ...numeric('Human', 'Computed')],
      rows: points.map((point) => [
        nameIn(run, point.speaker),
        nameIn(run, point.listener),
        given(point.human, 2),
        score(point.score, 3),
      ]),
    },
  ];
}

/** `problem` says why the baselines could not be worked out, if they could not. */
export function validationBlocks(
  draft: Draft,
  run: Listed<ScoreFigures>,
  all: Run<ValidationFigures>[],
  problem: string,
): Block[] {
  const shown = all.filter(({ columns }) => columns.some(isReportable));
  if (!shown.length) return [];
  const warnings = draft.show(run);
  // A validation is as current as the run that it checks, whose warnings stand for both.
  for (const validation of shown) draft.show({ ...validation, stale: run.stale });
  const hasBaselines = shown.every(({ columns }) => columns.some(({ baselines }) => baselines.chrF.n));
  return [
    heading(2, typed(runLabel(run))),
    ...warnings,
    ...(problem && !hasBaselines ? [note(`The baselines are left out. ${problem}`)] : []),
    ...shown.flatMap(({ options, columns }) =>
      columns.filter(isReportable).flatMap((validation) => columnBlocks(run, options.table, validation)),
    ),
  ];
}
