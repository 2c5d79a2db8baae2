// Regression on a project's stimuli or answers: what its reader must be told, and the run that keeps it.
import { z } from 'zod';
import { unique } from '../collections.ts';
import { writeMethod, type RunMethod, type Work } from '../runs/index.ts';
import type { Data } from '../stats/design.ts';
import { FAMILIES, formulaSchema, type Formula } from '../stats/formula.ts';
import type { Model, SubsetFit } from '../stats/subsets.ts';
import { count } from '../text/normalise.ts';
import { MADE_UP, MADE_UP_COLUMN } from './made-up.ts';
import { dependsOnMarks, describeColumn, unknownColumn } from './stimuli/columns.ts';

export const keptModel = z.object({ formula: formulaSchema, filters: z.array(z.string().max(2000)).min(1).max(8) });
export type KeptModel = z.output<typeof keptModel>;

const columnsOf = ({ outcome, coefficients }: Model) =>
  unique([outcome, ...coefficients.flatMap(({ factors }) => factors.map(({ column }) => column))]);

/** Adds notes on what a model takes for granted: guessed marks, unknown words, and answers that are not independent. */
export function withCaveats<M extends Model>(model: M, data: Data): M {
  const columns = columnsOf(model);
  const valuesOf = (name: string) => model.points.map(({ row }) => data.get(name)?.[row] ?? null);
  const rows = (name: string) => valuesOf(name).filter(Boolean).length;
  const marked = columns.filter(dependsOnMarks);
  const guessed =
    marked.length && rows(marked.every((name) => /^(mark|distance|plain)$/.test(name)) ? 'guessed' : 'guessed words');
  const unknown = columns.filter((name) => /^(total )?surprisal /.test(name) && rows(unknownColumn(name)));
  const ofAnswers = data.has('respondent') && data.has('right');
  const usesAnswers = ofAnswers || columns.some((name) => /^(heard )?(context|alone|gain)\b/.test(name));
  const notes = [
    usesAnswers && rows(MADE_UP_COLUMN) && MADE_UP,
    guessed && `In ${count(guessed, 'row')}, a cognate mark behind ${marked.join(' and ')} is a guess from likeness.`,
    ...unknown.map(
      (name) =>
        `In ${count(rows(unknownColumn(name)), 'row')}, ${name} has a word that the language model does not know, scored as its token <unk>. The subset “${unknownColumn(name)} = 0” leaves those out.`,
    ),
    ofAnswers &&
      !('random' in model) &&
      'Answers share respondents and items, so without random intercepts the p values are too small.',
    ofAnswers &&
      !columns.includes('task') &&
      unique(valuesOf('task')).length > 1 &&
      'The answers come from different tasks. Add task as a predictor, or choose a subset such as “task = context”.',
  ];
  return { ...model, notes: [...model.notes, ...notes.flatMap((note) => note || [])] };
}

const figure = z.number().nullable().catch(null);

/** What a report shows of a model. The figures that only the other kind of model has are null. */
const keptFit = z.object({
  family: z.enum(FAMILIES),
  outcome: z.string(),
  n: z.number(),
  coefficients: z.array(z.object({ name: z.string(), estimate: figure, se: figure, t: figure, df: figure, p: figure })),
  notes: z.array(z.string()),
  ...{ r2: figure, adjustedR2: figure, crossValidatedR2: figure, f: figure, p: figure },
  df: z.array(z.number()).default([]),
  ...{ residualSd: figure, logLikelihood: figure, aic: figure, marginalR2: figure, conditionalR2: figure },
  random: z.array(z.object({ name: z.string(), levels: z.number(), sd: z.number() })).default([]),
  points: z.array(z.object({ observed: z.number(), fitted: z.number() })),
});
export type KeptFit = z.output<typeof keptFit>;

/** A model that was kept under a name, with its fit to each subset. */
export const REGRESSION_RUN = {
  kind: 'regression',
  version: 1,
  schema: z.object({
    options: keptModel,
    /** Whether its rows are single answers, and not stimuli. */
    ofAnswers: z.boolean().default(false),
    fits: z.array(z.object({ filter: z.string(), problem: z.string(), model: keptFit.nullable() })),
  }),
};
export type KeptRegression = z.output<typeof REGRESSION_RUN.schema>;

/** Only the first subset is plotted, and thousands of single answers make no useful plot. */
export const fitsToKeep = (fits: readonly SubsetFit[], ofAnswers: boolean): KeptRegression['fits'] =>
  fits.map(({ model, ...rest }, i) => ({
    ...rest,
    model: model && keptFit.parse({ ...model, points: i || ofAnswers ? [] : model.points }),
  }));

const LME4: Work = [
  'Bates et al. 2015',
  'Bates, Douglas, Martin Mächler, Ben Bolker & Steve Walker. 2015. Fitting linear mixed-effects models using lme4. Journal of Statistical Software 67(1). 1–48.',
];
const SATTERTHWAITE: Work = [
  'Kuznetsova et al. 2017',
  'Kuznetsova, Alexandra, Per B. Brockhoff & Rune H. B. Christensen. 2017. lmerTest package: Tests in linear mixed effects models. Journal of Statistical Software 82(13). 1–26.',
];
const NAKAGAWA: Work = [
  'Nakagawa & Schielzeth 2013',
  'Nakagawa, Shinichi & Holger Schielzeth. 2013. A general and simple method for obtaining R² from generalized linear mixed-effects models. Methods in Ecology and Evolution 4(2). 133–142.',
];

const listOf = (names: readonly string[]) => new Intl.ListFormat('en-GB').format(names);

export function modelTitle({ outcome, predictors, family = 'linear', random = [] }: Formula): string {
  const kind = random.length
    ? `${family === 'linear' ? 'Linear' : 'Logistic'} mixed`
    : family === 'linear'
      ? 'Linear'
      : 'Binomial';
  return `${kind} model of ${outcome}${predictors.length ? ` by ${listOf(predictors)}` : ''}`;
}

/** `scoring` is the method of the language models whose surprisal the model uses. */
export function modelMethod(
  formula: Formula,
  fits: readonly SubsetFit[],
  ofAnswers: boolean,
  scoring: string[],
): RunMethod {
  const { random = [], family = 'linear', trials } = formula;
  const models = fits.flatMap(({ model }) => model ?? []);
  const inFolds = models.some((model) => 'folds' in model && model.folds < model.n);
  const row = ofAnswers ? 'answer' : 'stimulus';
  const estimation = (cite: (work: Work) => string) => {
    const intercepts = `It has random intercepts for ${listOf(random)}, and was fitted as in lme4 (${cite(LME4)})`;
    const shares = `Marginal and conditional R² follow ${cite(NAKAGAWA)}.`;
    return family === 'linear'
      ? `${intercepts} by restricted maximum likelihood; t tests have Satterthwaite’s degrees of freedom (${cite(SATTERTHWAITE)}). ${shares}`
      : `${intercepts} by the Laplace approximation; p values are from Wald tests. ${shares}`;
  };
  return writeMethod((cite) => [
    `The ${modelTitle(formula).replace(/^./, (letter) => letter.toLowerCase())} has a row for each ${row}.`,
    fits.some(({ filter }) => filter) &&
      `It was fitted to ${listOf(fits.map(({ filter }) => (filter ? `the rows with “${filter}”` : 'all the rows')))}.`,
    random.length > 0 && estimation(cite),
    !random.length &&
      (family === 'linear'
        ? 'It was fitted by least squares.'
        : `It was fitted by maximum likelihood with a logit link${trials ? `, weighting each row by its ${trials}` : ''}; where the shares are more dispersed than chance allows, the standard errors grow accordingly.`),
    !random.length &&
      `Cross-validated R² predicts each ${row} by a model fitted without ${inFolds ? 'its tenth of the rows' : 'it'}.`,
    ...unique(models.flatMap(columnsOf)).map((name) => `Column “${name}”: ${describeColumn(name)}`),
    ...scoring,
  ]);
}
