import { runHeader, type RunHeader, type RunSummary } from '#core/runs/index.ts';
import { storedRuns, type StoredRun } from '#db/runs.ts';
import { parseRun, stateOf } from '../resources/saved-runs.ts';
import type { Context } from '../runtime/context.ts';
import { ANALYSES } from './kinds.ts';

/** A run whose record is damaged still has a header, so that it can be seen and removed. */
export function headerOf(run: StoredRun): RunHeader {
  const { id, kind, name, time } = run;
  const blank = { title: 'A run that cannot be read', version: 0, program: '', used: [] };
  return runHeader.safeParse(run).data ?? { id, kind, name, time, ...blank, method: { text: [], references: [] } };
}

/** A run of any kind, with its figures and whether it is stale. */
export async function withState(context: Context, stored: StoredRun): Promise<RunSummary & Record<string, unknown>> {
  const analysis = Object.hasOwn(ANALYSES, stored.kind) ? await ANALYSES[stored.kind]!() : undefined;
  const run = analysis && parseRun(analysis, stored);
  if (run) return { ...run, ...stateOf(context, analysis, run), readable: true };
  const changes = ['This version of Kinword cannot read its figures.'];
  return { ...stored, ...headerOf(stored), stale: true, changes, readable: false };
}

/** Newest first. */
export const allRuns = (context: Context) =>
  Promise.all(storedRuns(context.store).map((run) => withState(context, run)));
