import { methodOf, titleOf } from '#core/density/method.ts';
import { DENSITY_RUN, type DensityFigures, type DensityRun } from '#core/density/run.ts';
import { UserError } from '#core/errors.ts';
import { encoderInput, resourceInput, type RunInput } from '#core/runs/index.ts';
import { identifyLanguage } from '#core/text/languages.ts';
import { withPrecision } from '#models/devices/precision.ts';
import { ModelStore } from '#models/store/models.ts';
import { makeRun, savedRuns, saveRun, type Analysis } from '../resources/saved-runs.ts';
import type { Context } from '../runtime/context.ts';
import { chosenCorpora, DECLARATION, spokenAs } from './references.ts';

function vectorsInput({ store, home }: Context, vectors: { name: string; hash: string; licence: string }): RunInput {
  const [resource] = store.where('resource', 'name', [vectors.name]).filter(({ kind }) => kind === 'vectors');
  if (resource) return resourceInput(resource);
  // A model that this computer lacks has not changed.
  const model = new ModelStore(home).find(vectors.name);
  return encoderInput(model ? withPrecision(model) : vectors);
}

/** All that a run reads of the project and the computer. */
function usedBy(context: Context, run: DensityFigures): RunInput[] {
  const { store } = context;
  const language = 'text' in run ? identifyLanguage(run.text.language) : undefined;
  const corpora = chosenCorpora(store, run.options.source, language);
  if (corpora?.length === 0) throw new UserError('Its reference is no longer in the project.');
  const labels =
    'text' in run
      ? [run.text.language, ...run.text.reference.translations]
      : run.efficiency.languages.map((row) => row.language);
  const voices = labels.map((label) => spokenAs(store, identifyLanguage(label))).filter(({ voice }) => voice);
  const vectors = 'text' in run && run.text.reference.vectors;
  return [
    ...(corpora?.map(resourceInput) ?? [DECLARATION]),
    ...(vectors ? [vectorsInput(context, vectors)] : []),
    ...voices.map(({ name, voice }) => ({ kind: `voice of ${name}`, name: voice, hash: '' })),
  ];
}

export const analysis: Analysis<DensityFigures> = {
  ...DENSITY_RUN,
  // The text itself is not in the project, so it cannot change.
  usedNow: (run, context) => [...run.used.filter(({ kind }) => kind === 'text'), ...usedBy(context, run)],
};

/** Keeps a result in place of an unnamed one with the same title. Tells whether there was such a one. */
export async function keepResult(context: Context, figures: DensityFigures, text: RunInput[] = []): Promise<boolean> {
  if (context.project.readOnly) throw new UserError(context.project.readOnly);
  const used = [...text, ...usedBy(context, figures)];
  const run = makeRun(DENSITY_RUN, { title: titleOf(figures), method: methodOf(figures), used }, figures);
  const isReplaced = ({ id, name, title }: DensityRun) => !name && title === run.title && id !== run.id;
  const replaces = savedRuns(context.store, DENSITY_RUN)
    .filter(isReplaced)
    .map(({ id }) => id);
  const isNew = !context.store.has('run', run.id);
  await saveRun(context, run, { replaces });
  return isNew && replaces.length > 0;
}
