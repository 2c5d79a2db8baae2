import { runLabel } from '#core/runs/index.ts';
import { storedRun, storedRuns, type StoredRun } from '#db/runs.ts';
import { noSuchRun } from '../resources/saved-runs.ts';
import type { Context, Handlers } from '../runtime/context.ts';
import { headerOf, withState } from './listing.ts';

function requireStored({ store }: Context, id: string): StoredRun {
  const run = storedRun(store, id);
  if (!run) throw noSuchRun(id);
  return run;
}

export const handlers: Handlers<'runs'> = {
  'runs.list': ({ kind }, context) =>
    Promise.all(
      storedRuns(context.store, kind).map(async (run) => {
        const { stale, changes, readable } = await withState(context, run);
        return { ...headerOf(run), stale, changes, readable };
      }),
    ),
  'runs.show': ({ id }, context) => withState(context, requireStored(context, id)),
  async 'runs.rename'({ id, name }, context) {
    const run = headerOf(requireStored(context, id));
    if (name === run.name) return;
    await context.edit(`Rename the run “${runLabel(run)}”`, (writer) => writer.update('run', id, { name }));
  },
  'runs.remove': ({ id }, context) =>
    context.edit(`Forget the run “${runLabel(headerOf(requireStored(context, id)))}”`, (writer) =>
      writer.remove('run', id),
    ),
};
