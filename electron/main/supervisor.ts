import { fileURLToPath } from 'node:url';
import { createBirpc, type BirpcReturn } from 'birpc';
import { MessageChannelMain, utilityProcess, type UtilityProcess } from 'electron';
import { obtain } from '#core/collections.ts';
import type { EngineEvent } from '#core/contract/events.ts';
import { SWITCHES_PROJECT } from '#core/contract/project.ts';
import { settle, type Outcome } from '#core/errors.ts';
import type { Caller, EngineCalls, MainCalls } from '../engine/runtime/protocol.ts';
import { writeCrash } from '../diagnostics.ts';
import { JOB_ENVIRONMENT } from '../environment.ts';
import { printPdf } from './pdf.ts';

const fork = (script: string) =>
  utilityProcess.fork(fileURLToPath(import.meta.resolve(`#out/main/${script}.js`)), [], {
    serviceName: `Kinword ${script}`,
    env: { ...process.env, ...JOB_ENVIRONMENT },
  });

const killed = new WeakSet<UtilityProcess>();

/** A busy process does not answer a polite request, and nothing that a job does needs tidying. */
function kill(child: UtilityProcess | undefined): void {
  if (child) killed.add(child);
  if (child?.pid) process.kill(child.pid, 'SIGKILL');
  else child?.once('spawn', () => kill(child));
}

const STOPPED = 'The engine stopped before it answered. Check whether your last change was made.';

/** Keeps an engine running, with the project that was open in it. */
export class Supervisor {
  readonly #emit: (event: EngineEvent) => void;
  #engine!: BirpcReturn<EngineCalls, MainCalls>;
  #project: string | undefined;
  #reopened: Promise<unknown> = Promise.resolve();
  #crashes: number[] = [];
  #closing = false;

  constructor(emit: (event: EngineEvent) => void) {
    this.#emit = emit;
    this.#start();
  }

  #start(): void {
    const child = fork('engine');
    const jobs = new Map<number, UtilityProcess>();
    const prints = new Map<string, AbortController>();
    const engine = createBirpc<EngineCalls, MainCalls>(
      {
        emit: this.#emit,
        runJobProcess(number) {
          const job = fork('job');
          const { port1, port2 } = new MessageChannelMain();
          jobs.set(number, job);
          job.once('exit', (code) => code === 0 || killed.has(job) || writeCrash('job', code));
          job.postMessage(null, [port1]);
          child.postMessage(number, [port2]);
          return new Promise((resolve) => job.once('exit', () => resolve(void jobs.delete(number))));
        },
        killJobProcess: (number) => void settle(() => kill(jobs.get(number))),
        printPdf(html, pdf) {
          const { signal } = obtain(prints, html, () => new AbortController());
          return settle(() => printPdf(html, pdf, signal).finally(() => prints.delete(html)));
        },
        stopPrinting: (html) => prints.get(html)?.abort(),
      },
      { post: (message) => child.postMessage(message), on: (listener) => child.on('message', listener), timeout: -1 },
    );
    this.#engine = engine;
    child.once('exit', (code) => {
      engine.$close(new Error(STOPPED));
      for (const job of jobs.values()) void settle(() => kill(job));
      if (this.#closing) return;
      writeCrash('engine', code);
      this.#restart();
    });
  }

  #restart(): void {
    this.#crashes = [...this.#crashes.filter((time) => time > Date.now() - 20_000), Date.now()];
    if (this.#crashes.length > 5)
      return this.#emit({ type: 'warning', message: 'The engine keeps stopping. Restart Kinword.' });
    this.#start();
    // A project that crashes the engine again and again is left closed.
    const project = this.#crashes.length < 3 ? this.#project : undefined;
    const reopening = project ? this.#send('project.open', { files: [project] }, { annotator: '', id: '' }) : undefined;
    this.#reopened = Promise.resolve(reopening).then((outcome) => {
      const message =
        outcome && 'error' in outcome
          ? outcome.error
          : 'The engine stopped and was restarted. Every change you saw is saved.';
      this.#emit({ type: 'warning', message });
      this.#emit({ type: 'changed', tables: ['project'], resized: [] });
    });
  }

  #send(name: string, input: unknown, caller: Caller): Promise<Outcome<unknown>> {
    return this.#engine.call(name, input, caller).catch(() => ({ error: STOPPED }));
  }

  /** The project that is open. */
  get project(): string | undefined {
    return this.#project;
  }

  async call(name: string, input: { files?: string[]; out?: string }, caller: Caller): Promise<Outcome<unknown>> {
    await this.#reopened;
    const outcome = await this.#send(name, input, caller);
    if ('value' in outcome && SWITCHES_PROJECT.includes(name))
      this.#project = name === 'project.close' ? undefined : (input.files?.[0] ?? input.out ?? this.#project);
    return outcome;
  }

  cancel(id?: string): void {
    this.#engine.cancel(id).catch(() => undefined);
  }

  async close(): Promise<void> {
    this.#closing = true;
    await this.#engine.close().catch(() => undefined);
  }
}
