import { UserError } from '#core/errors.ts';
import {
  changesSince,
  runHeader,
  type Listed,
  type Run,
  type RunBody,
  type RunHeader,
  type RunInput,
  type RunKind,
  type RunState,
} from '#core/runs/index.ts';
import { derivedId } from '#db/ids.ts';
import * as stored from '#db/runs.ts';
import type { Store } from '#db/store.ts';
import manifest from '../../../package.json' with { type: 'json' };
import type { Context } from '../runtime/context.ts';

/** A kind of run as the engine knows it. Each is listed in engine/runs/kinds.ts. */
export interface Analysis<Body extends RunBody = RunBody> extends RunKind<Body> {
  /** What the run would read if it were made again now. Where it could not be made, this throws a UserError. */
  usedNow(run: Run<Body>, context: Context): RunInput[];
}

/** Makes a run, without saving it. Its ID follows from its version, its options and what it read. */
export function makeRun<Body extends RunBody>(
  { kind, version, schema }: RunKind<Body>,
  { title, used, method, name = '' }: Pick<RunHeader, 'title' | 'used' | 'method'> & { name?: string },
  figures: Body,
): Run<Body> {
  const body = schema.parse(figures);
  const read = used.map(({ kind, name, hash, missing }) => [kind, name, hash, !missing].join('\n'));
  const id = derivedId(kind, version, JSON.stringify(body.options), ...read);
  return { ...body, id, kind, time: Date.now(), name, title, version, program: manifest.version, used, method };
}

/**
 * Saves a run that the user asked for, as one undo step, and removes those that it `replaces`. It does nothing where
 * the project is read-only or has the run already. What a screen works out by itself is never saved.
 */
export async function saveRun(context: Context, run: RunHeader, { replaces = [] as string[] } = {}): Promise<void> {
  await context.keep((store) => {
    for (const id of replaces) if (id !== run.id) stored.deleteRun(store, id);
    if (!stored.getRun(store, run.id)) stored.saveRun(store, run.kind, run);
  });
}

export function parseRun<Body extends RunBody>({ schema }: RunKind<Body>, record: unknown): Run<Body> | undefined {
  const [header, body] = [runHeader.safeParse(record), schema.safeParse(record)];
  return header.success && body.success ? { ...body.data, ...header.data } : undefined;
}

/** A kind's readable runs, newest first. */
export const savedRuns = <Body extends RunBody>(store: Store, kind: RunKind<Body>): Run<Body>[] =>
  stored.listRuns(store, kind.kind).flatMap((record) => parseRun(kind, record) ?? []);

export const noSuchRun = (id: string) => new UserError(`There is no run "${id}". List them with "kinword runs".`);

export function requireRun<Body extends RunBody>(store: Store, kind: RunKind<Body>, id: string): Run<Body> {
  const run = parseRun(kind, stored.getRun(store, id));
  if (run?.kind !== kind.kind) throw noSuchRun(id);
  return run;
}

export function stateOf<Body extends RunBody>(context: Context, analysis: Analysis<Body>, run: Run<Body>): RunState {
  try {
    const changes = changesSince(run, analysis.version, analysis.usedNow(run, context));
    return { stale: changes.length > 0, changes };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { stale: true, changes: [`It could not be made again. ${error.message}`] };
  }
}

/** A kind's runs, newest first, each with whether it is stale and why. */
export const listRuns = <Body extends RunBody>(context: Context, analysis: Analysis<Body>): Listed<Body>[] =>
  savedRuns(context.store, analysis).map((run) => ({ ...run, ...stateOf(context, analysis, run) }));
