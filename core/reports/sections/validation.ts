import {
  BASELINE_NAMES,
  INDEX_NAMES,
  nameIn,
  testedP,
  type Agreement,
  type ScoreFigures,
  type Validation,
} from '../../intelligibility/index.ts';
import { runLabel, type Listed } from '../../runs/index.ts';
import { count } from '../../text/normalise.ts';
import { pValue } from '../../text/numbers.ts';
import { given, heading, interval, note, numeric, paragraph, score, typed, type Block } from '../document.ts';
import type { Draft } from '../draft.ts';
import { captioned, inWords } from '../wording.ts';

export interface Validated {
  /** The name of the table of human scores. */
  table: string;
  validation: Validation;
}

const significance = (p: number | null) => ({ ...score(p), text: pValue(p) });

function columnBlocks(draft: Draft, run: Listed<ScoreFigures>, { table, validation }: Validated): Block[] {
  const { points, baselines, n, fitted, caveat } = validation;
  const [index, column] = [INDEX_NAMES[run.options.index], inWords(validation.column)];
  const origin = /gooskens/i.test(table) ? `${table} (${draft.cite('gooskens')})` : table;
  draft.methods.add(
    `Scores were correlated with the human scores “${column}” of ${origin}, over ${count(n, 'directed language pair')}.`,
  );
  draft.methods.add('The pairs share languages, which the correlations’ intervals and p-values ignore.');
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
export function validationBlocks(draft: Draft, run: Listed<ScoreFigures>, all: Validated[], problem: string): Block[] {
  const shown = all.filter(({ validation }) => validation.n >= 3);
  if (!shown.length) return [];
  return [
    heading(2, typed(runLabel(run))),
    ...draft.show(run),
    ...(problem ? [note(`The baselines are left out. ${problem}`)] : []),
    ...shown.flatMap((validated) => columnBlocks(draft, run, validated)),
  ];
}
