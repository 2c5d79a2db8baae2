import { createBirpc, type BirpcReturn } from 'birpc';
import { CANCELLED, settle, unwrap, UserError } from '#core/errors.ts';
import { BulkWrite } from './bulk-write.ts';
import type { Context } from './context.ts';
import type { Host, JobProcess } from './host.ts';
import type { Report } from './job.ts';
import type { CallsFromJob, JobRequest, CallsToJob } from './job-protocol.ts';

interface Worker {
  process: JobProcess;
  rpc: BirpcReturn<CallsToJob, CallsFromJob>;
  /** Answers the job that is running. */
  engine?: CallsFromJob;
  expiry?: NodeJS.Timeout;
}

/** An idle process is kept this long, with what it has loaded, for the next job. */
const IDLE_TIME = 60_000;
const IDLE_KEPT = 2;
/** The cache is brought back under its limit when no job has run for this long. */
const SWEEP_DELAY = 5000;
const CRASHED = Symbol('crashed');

/** Runs jobs in processes that can be killed to cancel them, and starts a job again if its process dies. */
export class JobPool {
  readonly #host: Host;
  #idle: Worker[] = [];
  #sweep: NodeJS.Timeout | undefined;

  constructor(host: Host) {
    this.#host = host;
  }

  async #start(): Promise<Worker> {
    const process = await this.#host.startJobProcess();
    const worker: Worker = {
      process,
      rpc: createBirpc<CallsToJob, CallsFromJob>({} as CallsFromJob, {
        post: (message) => process.post(message),
        on: (listener) => process.on(listener),
        timeout: -1,
        resolver: (name) => worker.engine?.[name as keyof CallsFromJob] ?? (() => undefined),
      }),
    };
    void process.exited.then(() => this.#retire(worker));
    return worker;
  }

  #retire(worker: Worker): void {
    clearTimeout(worker.expiry);
    this.#idle = this.#idle.filter((other) => other !== worker);
    worker.process.kill();
  }

  #rest(worker: Worker): void {
    worker.expiry = setTimeout(() => this.#retire(worker), IDLE_TIME).unref();
    if (this.#idle.push(worker) > IDLE_KEPT) this.#retire(this.#idle[0]!);
  }

  async run(request: JobRequest, context: Context, report: Report = context.progress): Promise<unknown> {
    clearTimeout(this.#sweep);
    const release = context.cache.hold();
    try {
      return await this.#runUntilDone(request, context, report);
    } finally {
      release();
      clearTimeout(this.#sweep);
      this.#sweep = setTimeout(() => void settle(() => context.cache.sweep()), SWEEP_DELAY).unref();
    }
  }

  async #runUntilDone(request: JobRequest, context: Context, report: Report): Promise<unknown> {
    const avoid: string[] = [];
    for (let crashes = 0; crashes < 2;) {
      const provider = { name: 'cpu' };
      const result = await this.#attempt(request, context, report, avoid, provider);
      if (result !== CRASHED) return result;
      if (provider.name === 'cpu') crashes++;
      else avoid.push(provider.name);
      report(null, 'Starting again after a crash');
    }
    throw new UserError('The work crashed twice, perhaps for lack of memory. The project is unchanged.');
  }

  async #attempt(request: JobRequest, context: Context, report: Report, avoid: string[], provider: { name: string }) {
    const { signal, home, host } = context;
    if (signal.aborted) throw new UserError(CANCELLED);
    const worker = this.#idle.pop() ?? (await this.#start());
    clearTimeout(worker.expiry);
    const bulk = new BulkWrite(context);
    const snapshots: (() => void)[] = [];
    let renew = false;
    worker.engine = {
      renewProcesses: () => void (renew = true),
      progress: ({ fraction, message, detail }) => report(fraction, message || undefined, detail),
      using: (name) => void (provider.name = name),
      snapshot: () =>
        settle(() => {
          const { file, release } = context.session.snapshot();
          snapshots.push(release);
          return file;
        }),
      job: (inner, quiet) => settle(() => this.run(inner, context, quiet ? () => undefined : report)),
      begin: (label, annotator, backUp) => settle(() => bulk.begin(label, annotator, backUp)),
      stage: (batch) => settle(() => bulk.add(batch)),
      reveal: (rest) => settle(() => bulk.reveal(rest)),
    };
    const cancel = () => worker.process.kill();
    signal.addEventListener('abort', cancel);
    if (signal.aborted) cancel();
    try {
      const running = worker.rpc.run(request, { home, interactive: host.interactive, avoid });
      const outcome = await Promise.race([running, worker.process.exited]);
      if (!outcome && signal.aborted) throw new UserError(CANCELLED);
      if (!outcome) return CRASHED;
      if (!signal.aborted) this.#rest(worker);
      if (renew) for (const idle of this.#idle) this.#retire(idle);
      return unwrap(outcome);
    } finally {
      signal.removeEventListener('abort', cancel);
      for (const release of snapshots) release();
      await bulk.abandon();
    }
  }

  close(): void {
    clearTimeout(this.#sweep);
    for (const worker of this.#idle) this.#retire(worker);
  }
}
