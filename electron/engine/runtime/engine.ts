import fs from 'node:fs';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { z } from 'zod';
import type { Command } from '#core/contract/command.ts';
import { NEEDS_NAME } from '#core/contract/events.ts';
import { CONTRACTS, type Call, type FeatureName } from '#core/contract/index.ts';
import { SWITCHES_PROJECT } from '#core/contract/project.ts';
import { CANCELLED, explain, FileError, messageOf, UserError } from '#core/errors.ts';
import { Cache } from '#db/cache.ts';
import { commit } from '#db/steps.ts';
import type { Context, Features } from './context.ts';
import type { Host } from './host.ts';
import { throttled, type RunJob } from './job.ts';
import { JobPool } from './job-pool.ts';
import type { Caller } from './protocol.ts';
import { Session } from './session.ts';

const found = new Map<string, Command & { feature: FeatureName }>();

/** Loads the features' tables of commands in turn, until one has this name. */
async function findCommand(name: string): Promise<Command & { feature: FeatureName }> {
  for (const feature of Object.keys(CONTRACTS) as FeatureName[]) {
    if (found.has(name)) break;
    const commands = Object.entries<Command>(await CONTRACTS[feature]());
    for (const [own, { input }] of commands) found.set(own, { feature, input });
  }
  const command = found.get(name);
  if (!command) throw new UserError(`There is no command "${name}".`);
  return command;
}

/** A gesture is several calls in a row, a few milliseconds apart. */
const LULL = { silence: 60, longestWait: 300 };

/** Runs commands on one project. */
export class Engine {
  readonly #home: string;
  readonly #host: Host;
  readonly #features: Features;
  readonly #cache: Cache;
  readonly #session: Session;
  readonly #jobs: JobPool;
  readonly #running = new Map<AbortController, string>();

  #lastAsked = 0;

  constructor(home: string, host: Host, features: Features) {
    this.#features = features;
    [this.#home, this.#host, this.#cache] = [home, host, new Cache(home)];
    this.#session = new Session(home, this.#cache, host);
    this.#jobs = new JobPool(host);
  }

  async call(name: string, input: unknown, caller: Caller): Promise<unknown> {
    // A job must not finish into another project than the one that it began in.
    if (SWITCHES_PROJECT.includes(name)) this.cancel();
    else if (this.#host.interactive && this.#session.isOpen) this.#session.project.watch();
    this.#lastAsked = performance.now();
    return this.#run(caller, (context) => dispatch(this.#features, name, input, context)).finally(
      () => (this.#lastAsked = performance.now()),
    );
  }

  async #run(caller: Caller, work: (context: Context) => Promise<unknown>): Promise<unknown> {
    const controller = new AbortController();
    this.#running.set(controller, caller.id);
    try {
      return await work(this.#context(caller, controller.signal));
    } finally {
      // A job that still runs has lost its reader, as when its neighbour failed.
      controller.abort();
      this.#running.delete(controller);
    }
  }

  /** Cancels one call, or all. */
  cancel(id?: string): void {
    for (const [controller, running] of this.#running) if (id === undefined || id === running) controller.abort();
  }

  async close(): Promise<void> {
    this.cancel();
    this.#jobs.close();
    await this.#session.close();
    this.#cache.sweep();
  }

  #context({ annotator, id }: Caller, signal: AbortSignal): Context {
    const [session, host] = [this.#session, this.#host];
    const context: Context = {
      home: this.#home,
      cache: this.#cache,
      host,
      session,
      signal,
      get project() {
        return session.project;
      },
      get store() {
        return session.project.store;
      },
      requireAnnotator() {
        if (session.project.readOnly) throw new UserError(session.project.readOnly);
        if (!annotator) throw new UserError(NEEDS_NAME);
        return annotator;
      },
      edit: (label, work, kind) =>
        session.project.write((store) => commit(store, { label, kind, annotator: context.requireAnnotator() }, work)),
      async keep(work) {
        if (!session.isOpen || session.project.readOnly) return;
        await session.project.quietly((store) => store.db.transaction(work)(store));
        session.dropSnapshot();
        context.announce('run');
      },
      lull: async () => {
        await setImmediate();
        const giveUp = performance.now() + LULL.longestWait;
        while (performance.now() < Math.min(giveUp, this.#lastAsked + LULL.silence)) await setTimeout(10);
      },
      announce: (topic) => host.emit({ type: 'changed', tables: [topic], resized: [] }),
      progress: throttled((progress) => host.emit({ type: 'progress', call: id, ...progress })),
      job: ((feature, name, input, report) => this.#jobs.run({ feature, name, input }, context, report)) as RunJob,
      later: (feature, name, input) =>
        void this.#run({ annotator, id: '' }, (own) =>
          this.#jobs.run({ feature, name, input }, own, () => undefined),
        ).catch(
          (error: unknown) => messageOf(error) !== CANCELLED && host.emit({ type: 'warning', message: explain(error) }),
        ),
      call: ((name, input) => dispatch(this.#features, name, input, context)) as Call,
    };
    return context;
  }
}

async function dispatch(features: Features, name: string, input: unknown, context: Context): Promise<unknown> {
  const command = await findCommand(name);
  const checked = command.input.safeParse(input);
  if (!checked.success)
    throw new UserError(
      z
        .prettifyError(checked.error)
        .replaceAll('✖ ', '')
        .replace(/\s*→ at/g, ' for'),
    );
  const { out } = checked.data as { out?: string };
  if (out && (context.session.holds(out) || (/\.kinword$/i.test(out) && fs.existsSync(out))))
    throw new FileError(out, null, 'this is a project, and it was left as it is. Choose another name.');
  const { handlers } = await features[command.feature].handlers();
  return (handlers as Record<string, (input: unknown, context: Context) => unknown>)[name]?.(checked.data, context);
}
