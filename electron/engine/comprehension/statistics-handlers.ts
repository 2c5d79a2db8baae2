import { readCosts } from '#core/comprehension/distance/cost-file.ts';
import { pairName } from '#core/comprehension/stimuli/stimulus.ts';
import { UserError } from '#core/errors.ts';
import { settingsId, settingsOf } from '#db/queries/study.ts';
import { plainSource } from '../resources/input-files.ts';
import { listRuns } from '../resources/saved-runs.ts';
import { loadTable } from '../resources/table-files.ts';
import type { Context } from '../runtime/context.ts';
import { currentResults, currentTable } from './current.ts';
import { alignWords } from './metric.ts';
import { fitCurrent, keepModel, regressionAnalysis } from './models.ts';
import { put, requirePair, varietiesOf } from './records.ts';
import type { HandlersFor } from './shared-handlers.ts';

const tables = () => import('./tables.ts');

/** A command's input with the stimuli's columns, unless it names a file. */
const withRows = async <T extends { files?: string[] }>(input: T, context: Context) =>
  input.files ? input : { ...input, data: (await currentTable(context)).data };

// The window must stay free, so its work on a file goes to a job. The command line saves the time of starting one.
export const statisticsHandlers: HandlersFor<'distance' | 'statistics'> = {
  'distance.compare': async (input, context) =>
    context.host.interactive
      ? context.job('comprehension', 'compareFile', input)
      : (await import('./compare-file.ts')).compareFile(context, input),
  'distance.summary': async ({ pair }, context) =>
    (await currentResults(context)).pairs.get(requirePair(context.store, pair))!.distances,
  async 'distance.configure'({ form, costs, files, ...request }, { store, edit }) {
    const pair = requirePair(store, request.pair);
    const [foreign = '', native = ''] = pair.split(':');
    const own = store.all('stimulus').filter((one) => pairName(one) === pair);
    const texts = [own.map((one) => one.sentence + one.target), own.map((one) => one.correct + one.translation)];
    const table = files ? readCosts((await loadTable(plainSource(files[0]!))).grid, [foreign, native], texts) : costs;
    await edit('Change how distances are measured', (writer) => {
      const changed = form ?? settingsOf(store, 'distanceSettings', pair).form;
      put(writer, 'distanceSettings', settingsId('distanceSettings', pair), { pair, form: changed, [changed]: table });
    });
  },
  'distance.try'({ a, b, ...request }, { store, job, cache }) {
    const pair = requirePair(store, request.pair);
    const input = { varieties: varietiesOf(store, pair), settings: settingsOf(store, 'distanceSettings', pair), a, b };
    return input.settings.form === 'sound' ? job('comprehension', 'alignWords', input) : alignWords({ cache }, input);
  },

  async 'statistics.fit'(input, context) {
    if (input.files)
      return context.host.interactive
        ? context.job('comprehension', 'fitTable', input)
        : (await tables()).fitTable(context, input);
    const { model, problem } = (await fitCurrent(context, { formula: input.formula, filters: [input.filter] }))
      .fits[0]!;
    if (!model) throw new UserError(problem);
    return model;
  },
  'statistics.regress': async (model, context) => (await fitCurrent(context, model)).fits,
  'statistics.predict': async (input, context) =>
    context.host.interactive
      ? context.job('comprehension', 'predictTable', await withRows(input, context))
      : (await tables()).predictTable(context, await withRows(input, context)),
  'statistics.correlate': async (input, context) =>
    context.host.interactive
      ? context.job('comprehension', 'correlateTable', await withRows(input, context))
      : (await tables()).correlateTable(context, await withRows(input, context)),
  'statistics.models': (_, context) =>
    listRuns(context, regressionAnalysis)
      .reverse()
      .map(({ options, fits: _fits, ...run }) => ({ ...run, ...options })),
  'statistics.keep': ({ name, model }, context) => keepModel(context, name, model),
};
