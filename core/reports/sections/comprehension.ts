import type { PairDistances } from '../../contract/comprehension.ts';
import { isKnown, mean } from '../../stats/basic.ts';
import type { SubsetFit } from '../../stats/subsets.ts';
import { subsetName } from '../../stats/wording.ts';
import { pairLabel, pairName, type StimulusTable } from '../../comprehension/index.ts';
import { count } from '../../text/normalise.ts';
import { pValue } from '../../text/numbers.ts';
import { given, heading, machine, note, numeric, score, typed, type Block } from '../document.ts';
import type { Draft } from '../draft.ts';

export interface Comprehension {
  table: StimulusTable;
  distances: Map<string, PairDistances>;
  /** The kept models by name, fitted to the stimuli as they are now. */
  models: Map<string, SubsetFit[]>;
  /** Answers that wait for a verdict. */
  doubtful: number;
}

const JAGROVA =
  'Jágrová, Klára, Michael Hedderich, Marius Mosbach, Tania Avgustinova & Dietrich Klakow. 2021. On the correlation of context-aware language models with the intelligibility of Polish target words to Czech readers. Frontiers in Psychology 12. 662277.';

const significance = (p: number | null) => ({ ...score(p), text: pValue(p) });

function modelBlocks(name: string, fits: SubsetFit[]): Block[] {
  const models = fits.flatMap(({ filter, model }) => (model ? { ...model, subset: subsetName(filter) } : []));
  const notes = fits.flatMap(({ filter, model, problem }) =>
    (model?.notes ?? [problem]).map((text) => note(`${subsetName(filter)}: ${text}`)),
  );
  const [first] = models;
  if (!first) return [heading(2, typed(name)), ...notes];
  return [
    heading(2, typed(name)),
    {
      type: 'table',
      caption: `Fit of the ${first.family} model “${name}” of ${first.outcome}.`,
      columns: [{ title: 'Subset' }, ...numeric('n', 'R²', 'Adjusted', 'Cross-validated', 'F', 'df', 'p')],
      rows: models.map(({ subset, n, r2, adjustedR2, crossValidatedR2, f, df, p }) => [
        subset,
        given(n),
        ...[r2, adjustedR2, crossValidatedR2].map((value) => score(value, 3)),
        score(f, 1),
        machine(df.join(', ')),
        significance(p),
      ]),
    },
    {
      type: 'table',
      caption: `Coefficients of “${name}”${first.family === 'binomial' ? ', in log-odds' : ''}.`,
      columns: [{ title: 'Subset' }, { title: 'Predictor' }, ...numeric('Estimate', 'SE', 't', 'p')],
      rows: models.flatMap(({ subset, coefficients }) =>
        coefficients.map(({ name, estimate, se, t, p }) => [
          subset,
          name,
          score(estimate, 3),
          score(se, 3),
          score(t),
          significance(p),
        ]),
      ),
    },
    ...notes,
    {
      type: 'figure',
      caption: `Observed against fitted scores under “${name}” (${first.subset}).`,
      chart: {
        kind: 'scatter',
        x: 'Fitted',
        y: first.outcome,
        points: first.points.map(({ fitted, observed }) => ({ x: fitted, y: observed })),
      },
    },
  ];
}

export function comprehensionSection(draft: Draft, { table, distances, models, doubtful }: Comprehension): Block[] {
  if (!table.rows.length) return [];
  draft.references.add(JAGROVA);
  draft.methods.add(
    'A stimulus word’s distance is the cost of its cheapest alignment with its translation over the alignment’s length, and 1 for a non-cognate (Jágrová et al. 2021). Words that neither the lexicon nor a person marked were taken for cognates by their likeness.',
  );
  if (models.size) draft.methods.add('Cross-validated R² predicts each stimulus by a model fitted without it.');
  const pairs = [...distances].map(([pair, { entropy, reverseEntropy }]) => {
    const own = table.rows.flatMap(({ stimulus }, row) => (pairName(stimulus) === pair ? row : []));
    const average = (name: string) =>
      mean(own.map((row) => table.data.get(name)?.[row] as number | null).filter(isKnown));
    return [
      pairLabel(pair),
      given(own.length),
      given(average('context'), 2),
      given(average('alone'), 2),
      ...[average('distance'), entropy, reverseEntropy].map((value) => score(value)),
    ];
  });
  return [
    {
      type: 'table',
      caption:
        'The stimuli: mean shares of right answers, the targets’ mean distance, and conditional entropy in bits.',
      columns: [
        { title: 'Text → readers' },
        ...numeric('Stimuli', 'In context', 'Alone', 'Distance', 'Entropy', 'In reverse'),
      ],
      rows: pairs,
    },
    ...(doubtful ? [note(`Counted by rule, without a person’s verdict: ${count(doubtful, 'doubtful answer')}.`)] : []),
    ...[...models].flatMap(([name, fits]) => modelBlocks(name, fits)),
  ];
}
