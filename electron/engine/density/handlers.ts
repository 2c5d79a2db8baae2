import { METHOD_NAMES, type DensityRun } from '#core/contract/density.ts';
import { extremesOf, histogramOf } from '#core/density/summary.ts';
import { UserError } from '#core/errors.ts';
import { derivedId } from '#db/ids.ts';
import { deleteRun, saveRun } from '#db/runs.ts';
import type { Context, Handlers } from '../runtime/context.ts';
import { densityRuns, RUN } from './runs.ts';

/** A result replaces an earlier one of the same name. */
async function keep(context: Context, name: string, result: Partial<DensityRun>): Promise<void> {
  if (context.project.readOnly) throw new UserError(context.project.readOnly);
  await context.keep((store) =>
    saveRun(store, RUN, { ...result, ...{ name }, id: derivedId(RUN, name), time: Date.now() }),
  );
}

export const handlers: Handlers<'density'> = {
  'density.syllables': (request, { job }) => job('density', 'syllables', request),
  'density.open': (request, { job }) => job('density', 'open', request),
  'density.sources': (_, { job }) => job('density', 'sources', {}),
  'density.align': (request, { job }) => job('density', 'align', request),

  async 'density.analyse'(request, context) {
    const density = await context.job('density', 'analyse', { ...request, hasProject: context.session.isOpen });
    if (request.keep) {
      const { sentences, ...totals } = density;
      const bins = histogramOf(sentences.map(({ score }) => score));
      const text = { ...totals, count: sentences.length, bins, ...extremesOf(sentences, 2) };
      await keep(context, `${request.keep} (${density.language}): ${METHOD_NAMES[density.method]}`, { text });
    }
    return density;
  },

  async 'density.efficiency'(request, context) {
    const efficiency = await context.job('density', 'efficiency', { ...request, hasProject: context.session.isOpen });
    if (request.keep)
      await keep(context, `Languages compared in ${efficiency.corpora.map(({ name }) => name).join(', ')}`, {
        efficiency,
      });
    return efficiency;
  },

  'density.runs': (_, { store }) => densityRuns(store),
  'density.forget': ({ id }, context) =>
    context.keep((store) => {
      if (densityRuns(store).some((run) => run.id === id)) deleteRun(store, id);
    }),
};
