import { UserError } from '#core/errors.ts';
import {
  changesSince,
  runHeader,
  runLabel,
  type Listed,
  type Run,
  type RunBody,
  type RunHeader,
  type RunInput,
  type RunKind,
  type RunState,
} from '#core/runs/index.ts';
import { derivedId } from '#db/ids.ts';
import { runFields, storedRun, storedRuns, writeSnapshot, type Snapshot } from '#db/runs.ts';
import type { Store } from '#db/store.ts';
import type { Writer } from '#db/writer.ts';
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

/** Asks for the annotator's name before long work whose run will be saved. */
export function prepareToSave(context: Context): void {
  if (!context.project.readOnly) context.requireAnnotator();
}

export interface Saving {
  run: RunHeader;
  /** The IDs of the runs that it takes the place of. */
  replaces?: string[];
  snapshots?: Snapshot[];
}

/**
 * Saves runs that the user asked for, as one undo step. It does nothing where the project is read-only or has them
 * already. What a screen works out by itself is never saved.
 */
export async function saveRuns(context: Context, all: Saving[]): Promise<void> {
  const fresh = all.filter(({ run }) => !context.store.has('run', run.id));
  if (context.project.readOnly || !fresh.length) return;
  // Runs of another kind only come along with those that were asked for.
  const asked = fresh.filter(({ run }) => run.kind === fresh[0]!.run.kind).length;
  const label = asked > 1 ? `Add ${asked} runs` : `Add the run “${runLabel(fresh[0]!.run)}”`;
  await context.edit(label, (writer) => writeRuns(writer, fresh));
}

/** Writes runs as part of another change. */
export function writeRuns(writer: Writer, all: Saving[]): void {
  for (const { run, replaces = [], snapshots = [] } of all) {
    if (writer.store.has('run', run.id)) continue;
    for (const id of replaces) if (writer.store.has('run', id)) writer.remove('run', id);
    for (const snapshot of snapshots) writeSnapshot(writer, snapshot);
    writer.create('run', run.id, runFields(run));
  }
}

export const saveRun = (context: Context, run: RunHeader, rest: Omit<Saving, 'run'> = {}): Promise<void> =>
  saveRuns(context, [{ run, ...rest }]);

export function parseRun<Body extends RunBody>({ schema }: RunKind<Body>, record: unknown): Run<Body> | undefined {
  const [header, body] = [runHeader.safeParse(record), schema.safeParse(record)];
  return header.success && body.success ? { ...body.data, ...header.data } : undefined;
}

/** A kind's readable runs, newest first. */
export const savedRuns = <Body extends RunBody>(store: Store, kind: RunKind<Body>): Run<Body>[] =>
  storedRuns(store, kind.kind).flatMap((record) => parseRun(kind, record) ?? []);

export const noSuchRun = (id: string) => new UserError(`There is no run "${id}". List them with "kinword runs".`);

export function requireRun<Body extends RunBody>(store: Store, kind: RunKind<Body>, id: string): Run<Body> {
  const run = parseRun(kind, storedRun(store, id));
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
