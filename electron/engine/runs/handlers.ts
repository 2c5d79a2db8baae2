import { runHeader, type RunHeader, type RunSummary } from '#core/runs/index.ts';
import { deleteRun, getRun, listRuns, saveRun } from '#db/runs.ts';
import { noSuchRun, parseRun, stateOf } from '../resources/saved-runs.ts';
import type { Context, Handlers } from '../runtime/context.ts';
import { ANALYSES } from './kinds.ts';

async function summarise(context: Context, record: RunHeader): Promise<RunSummary> {
  const analysis = await ANALYSES[record.kind]?.();
  const run = analysis && parseRun(analysis, record);
  const state = run ? stateOf(context, analysis, run) : { stale: true, changes: ['Its figures cannot be read.'] };
  return { ...runHeader.parse(record), ...state, unreadable: !run };
}

function recordOf({ store }: Context, id: string): RunHeader {
  const record = getRun<RunHeader>(store, id);
  if (!record) throw noSuchRun(id);
  return record;
}

export const handlers: Handlers<'runs'> = {
  'runs.list'({ kind }, context) {
    const records = (kind ? [kind] : Object.keys(ANALYSES)).flatMap((own) => listRuns<RunHeader>(context.store, own));
    const whole = records.filter((record) => runHeader.safeParse(record).success);
    return Promise.all(whole.sort((a, b) => b.time - a.time).map((record) => summarise(context, record)));
  },
  async 'runs.show'({ id }, context) {
    const record = recordOf(context, id);
    return { ...record, ...(await summarise(context, record)) };
  },
  'runs.rename'({ id, name }, context) {
    const record = { ...recordOf(context, id), name };
    return context.keep((store) => saveRun(store, record.kind, record));
  },
  'runs.remove': ({ id }, context) => context.keep((store) => deleteRun(store, recordOf(context, id).id)),
};
