// Runs that check a run of scores against imported human scores.
import { UserError } from '#core/errors.ts';
import type { Baselines } from '#core/intelligibility/baselines.ts';
import type { HumanScores } from '#core/intelligibility/human.ts';
import { INTELLIGIBILITY_RUN, type IntelligibilityRun } from '#core/intelligibility/run.ts';
import { validate } from '#core/intelligibility/validation.ts';
import {
  isReportable,
  VALIDATION_RUN,
  validationMethod,
  type ValidationFigures,
} from '#core/intelligibility/validation-run.ts';
import type { Run, RunInput } from '#core/runs/index.ts';
import { derivedId } from '#db/ids.ts';
import type { Store } from '#db/store.ts';
import { makeRun, parseRun, savedRuns, type Analysis, type Saving } from '../resources/saved-runs.ts';
import { storedRun } from '#db/runs.ts';
import type { Context } from '../runtime/context.ts';
import { namedHumanScores, type NamedScores } from './human.ts';
import { restoreInputs } from './inputs.ts';
import { analysis } from './runs.ts';

const tableInput = (name: string, scores: HumanScores): RunInput => ({
  kind: 'table of human scores',
  name,
  hash: derivedId(JSON.stringify(scores)),
});

/** `baselines` runs parallel to the run's scores, or is empty. */
export function validationRun(
  run: IntelligibilityRun,
  baselines: readonly Baselines[],
  { name, scores }: NamedScores,
): Run<ValidationFigures> {
  const columns = scores.columns.map((_, column) => validate(run, baselines, scores, column));
  const figures = { options: { run: run.id, table: name }, columns };
  const header = {
    title: `${run.title}, against ${name}`,
    method: validationMethod(figures),
    used: [...run.used, tableInput(name, scores)],
  };
  return makeRun(VALIDATION_RUN, header, figures);
}

/** The saved validation of a run against this very table. */
export function savedValidation(store: Store, run: string, table: NamedScores): Run<ValidationFigures> | undefined {
  const { hash } = tableInput(table.name, table.scores);
  return savedRuns(store, VALIDATION_RUN).find(
    ({ options, used, version }) =>
      version === VALIDATION_RUN.version &&
      options.run === run &&
      options.table === table.name &&
      used.some((input) => input.hash === hash),
  );
}

/** The IDs of the saved validations against a table of this name, other than those that a person has named. */
export const validationsAgainst = (store: Store, table: string, run?: string): string[] =>
  savedRuns(store, VALIDATION_RUN)
    .filter(({ options, name }) => !name && options.table === table && options.run === (run ?? options.run))
    .map(({ id }) => id);

/** What is to be saved of a run against these tables. Nothing is, where this computer lacks the run's corpus. */
export async function validationsOf(
  context: Context,
  run: IntelligibilityRun,
  tables: NamedScores[],
): Promise<Saving[]> {
  const shared = tables.filter((table) => validationRun(run, [], table).columns.some(isReportable));
  if (!shared.length) return [];
  try {
    restoreInputs(context.store, context.cache, run);
    const baselines = await context.job('intelligibility', 'baselines', run);
    return shared.map((table) => ({
      run: validationRun(run, baselines, table),
      replaces: validationsAgainst(context.store, table.name, run.id),
    }));
  } catch (error) {
    if (error instanceof UserError && !context.signal.aborted) return [];
    throw error;
  }
}

export const validationAnalysis: Analysis<ValidationFigures> = {
  ...VALIDATION_RUN,
  usedNow({ options }, context) {
    const run = parseRun(INTELLIGIBILITY_RUN, storedRun(context.store, options.run));
    const table = namedHumanScores(context.store).find(({ name }) => name === options.table);
    if (!run) throw new UserError('The run that it checked has been forgotten.');
    if (!table) throw new UserError(`The human scores ${options.table} have been removed.`);
    return [...analysis.usedNow(run, context), tableInput(table.name, table.scores)];
  },
};
