// A kept model of a comprehension study.
import { markedCaption, type KeptFit, type KeptRegression } from '../../comprehension/index.ts';
import { runLabel, type Run } from '../../runs/index.ts';
import { rowsName } from '../../stats/wording.ts';
import { pValue } from '../../text/numbers.ts';
import { given, heading, machine, note, numeric, score, typed, type Block, type Table } from '../document.ts';
import type { Draft } from '../draft.ts';

type NamedFit = KeptFit & { subset: string };

const significance = (p: number | null) => ({ ...score(p), text: pValue(p) });

const ordinaryFit = (models: NamedFit[]): Pick<Table, 'columns' | 'rows'> => ({
  columns: [{ title: 'Subset' }, ...numeric('n', 'R²', 'Adjusted', 'Cross-validated', 'F', 'df', 'p')],
  rows: models.map(({ subset, n, r2, adjustedR2, crossValidatedR2, f, df, p }) => [
    subset,
    given(n),
    ...[r2, adjustedR2, crossValidatedR2].map((value) => score(value, 3)),
    score(f, 1),
    machine(df.join(', ')),
    significance(p),
  ]),
});

const mixedFit = (models: NamedFit[]): Pick<Table, 'columns' | 'rows'> => ({
  columns: [{ title: 'Subset' }, ...numeric('n', 'Marginal R²', 'Conditional R²', 'Log-likelihood', 'AIC')],
  rows: models.map(({ subset, n, marginalR2, conditionalR2, logLikelihood, aic }) => [
    subset,
    given(n),
    ...[score(marginalR2, 3), score(conditionalR2, 3), score(logLikelihood, 1), score(aic, 1)],
  ]),
});

function coefficients(name: string, models: NamedFit[]): Table {
  const { family, random } = models[0]!;
  const [withDf, withZ] = [random.length > 0 && family === 'linear', random.length > 0 && family === 'binomial'];
  return {
    type: 'table',
    caption: `Coefficients of “${name}”${family === 'binomial' ? ', in log-odds' : ''}.`,
    columns: [
      { title: 'Subset' },
      { title: 'Predictor' },
      ...numeric('Estimate', 'SE', withZ ? 'z' : 't', ...(withDf ? ['df'] : []), 'p'),
    ],
    rows: models.flatMap(({ subset, coefficients }) =>
      coefficients.map(({ name, estimate, se, t, df, p }) => [
        ...[subset, name, score(estimate, 4), score(se, 4), score(t)],
        ...(withDf ? [score(df, 1)] : []),
        significance(p),
      ]),
    ),
  };
}

const randomIntercepts = (name: string, models: NamedFit[]): Table => ({
  type: 'table',
  caption: `Random intercepts of “${name}”.`,
  columns: [{ title: 'Subset' }, { title: 'Grouping' }, ...numeric('Levels', 'SD')],
  rows: models.flatMap(({ subset, random, residualSd }) => [
    ...random.map(({ name, levels, sd }) => [subset, name, given(levels), score(sd, 4)]),
    ...(residualSd === null ? [] : [[subset, 'residual', given(null), score(residualSd, 4)]]),
  ]),
});

/** A table or figure may be taken out of its report, so each says for itself that its answers are made up. */
export const withMarks = (blocks: Block[], notes: readonly string[]): Block[] =>
  blocks.map((block) =>
    'caption' in block && block.caption ? { ...block, caption: markedCaption(block.caption, notes) } : block,
  );

export function modelBlocks(draft: Draft, run: Run<KeptRegression>): Block[] {
  const name = runLabel(run);
  const opening = [heading(2, typed(name)), ...draft.show(run)];
  const subset = (filter: string) => rowsName(filter, run.ofAnswers);
  const models = run.fits.flatMap(({ filter, model }) => (model ? { ...model, subset: subset(filter) } : []));
  const notes = run.fits.flatMap(({ filter, model, problem }) =>
    (model?.notes ?? [problem]).map((text) => note(run.fits.length > 1 ? `${subset(filter)}: ${text}` : text)),
  );
  const [first] = models;
  if (!first) return [...opening, ...notes];
  const mixed = first.random.length > 0;
  const plot: Block = {
    type: 'figure',
    caption: `Observed against fitted scores under “${name}” (${first.subset}).`,
    chart: {
      kind: 'scatter',
      x: 'Fitted',
      y: first.outcome,
      points: first.points.map(({ fitted, observed }) => ({ x: fitted, y: observed })),
    },
  };
  const blocks: Block[] = [
    { type: 'table', caption: `${run.title}: the fit of “${name}”.`, ...(mixed ? mixedFit : ordinaryFit)(models) },
    coefficients(name, models),
    ...(mixed ? [randomIntercepts(name, models)] : []),
    ...notes,
    ...(first.points.length ? [plot] : []),
  ];
  const caveats = models.flatMap((model) => model.notes);
  return [...opening, ...withMarks(blocks, caveats)];
}
