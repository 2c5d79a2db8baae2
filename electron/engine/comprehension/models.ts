// Regression on a project's stimuli or answers, and the models that are kept for reports.
import { answerData, modelsAnswers } from '#core/comprehension/experiment/answer-table.ts';
import {
  fitsToKeep,
  modelMethod,
  modelTitle,
  REGRESSION_RUN,
  withCaveats,
  type KeptModel,
  type KeptRegression,
} from '#core/comprehension/models.ts';
import { UserError } from '#core/errors.ts';
import type { Run, RunInput } from '#core/runs/index.ts';
import type { Data } from '#core/stats/design.ts';
import type { SubsetFit } from '#core/stats/subsets.ts';
import { derivedId } from '#db/ids.ts';
import { makeRun, savedRuns, saveRun, type Analysis } from '../resources/saved-runs.ts';
import type { Context } from '../runtime/context.ts';
import type { StudyResults } from './analysis.ts';
import type { Workspace } from './records.ts';
import { currentLexicon, currentResults } from './current.ts';
import { studyInputs, surprisalInputs } from './inputs.ts';

type Fit = (input: KeptModel & { data: Data }) => SubsetFit[] | Promise<SubsetFit[]>;

export interface StudyFits {
  fits: SubsetFit[];
  ofAnswers: boolean;
}

/** Fits a model to each of its subsets. `fit` does the arithmetic, here or in a job. */
export async function fitStudy(
  workspace: Workspace,
  results: StudyResults,
  kept: KeptModel,
  fit: Fit,
): Promise<StudyFits> {
  const table = results.table(workspace);
  const ofAnswers = modelsAnswers(kept.formula, table.data);
  if (ofAnswers && !results.trials.length)
    throw new UserError(
      'This model needs single answers, and the project has none that count. Import responses first.',
    );
  const data = ofAnswers ? answerData(results.trials, table) : table.data;
  // A column that is out of date is missing, which needs saying.
  const explained = (problem: string) =>
    problem.startsWith('There is no column')
      ? [...table.outdated.map(({ reason }) => reason), problem].join(' ')
      : problem;
  const fits = (await fit({ ...kept, data })).map(({ filter, model, problem }) => ({
    filter,
    model: model && withCaveats(model, data),
    problem: explained(problem),
  }));
  return { fits, ofAnswers };
}

export const fitCurrent = async (context: Context, model: KeptModel): Promise<StudyFits> =>
  fitStudy(context, await currentResults(context), model, (input) => context.job('comprehension', 'fit', input));

const textsOf = ({ formula: { outcome, predictors }, filters }: KeptModel) => [outcome, ...predictors, ...filters];

/** `inputs` are those of the whole study. */
export function regressionRun(
  workspace: Workspace,
  inputs: RunInput[],
  name: string,
  options: KeptModel,
  { fits, ofAnswers }: StudyFits,
): Run<KeptRegression> {
  const surprisal = surprisalInputs(workspace, textsOf(options));
  const method = modelMethod(options.formula, fits, ofAnswers, surprisal.method);
  const header = { name, title: modelTitle(options.formula), used: [...inputs, ...surprisal.used], method };
  const run = makeRun(REGRESSION_RUN, header, { options, ofAnswers, fits: fitsToKeep(fits, ofAnswers) });
  // One model may be kept under two names.
  return { ...run, id: derivedId(run.id, name) };
}

const currentInputs = (context: Context) => studyInputs(context, (pair) => currentLexicon(context, pair));

export const regressionAnalysis: Analysis<KeptRegression> = {
  ...REGRESSION_RUN,
  usedNow: (run, context) => [...currentInputs(context), ...surprisalInputs(context, textsOf(run.options)).used],
};

/** Keeps a model under a name, in place of any that has it; null only removes that one. */
export async function keepModel(context: Context, name: string, model: KeptModel | null): Promise<void> {
  if (context.project.readOnly) throw new UserError(context.project.readOnly);
  context.requireAnnotator();
  const replaces = savedRuns(context.store, REGRESSION_RUN).flatMap((run) => (run.name === name ? run.id : []));
  if (model) {
    const inputs = currentInputs(context);
    return saveRun(context, regressionRun(context, inputs, name, model, await fitCurrent(context, model)), {
      replaces,
    });
  }
  if (!replaces.length) throw new UserError(`No model is kept under the name "${name}".`);
  for (const id of replaces) await context.call('runs.remove', { id });
}
