import os from 'node:os';
import type { Progress } from '#core/contract/events.ts';
import type { NewRecord, Table } from '#core/lexicon/records.ts';
import type { Cache } from '#db/cache.ts';
import type { Update } from '#db/gestures/corrections.ts';
import type { Store } from '#db/store.ts';
import type { DeviceChoice } from '#models/onnx/runtime.ts';

/** `features.ts` adds `jobs` to this: each feature's job module, in which every exported function is a job. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Registry {}

type Jobs = Registry['jobs'];
type Signature<F> = F extends (job: Job, input: infer I) => infer O ? { input: I; output: Awaited<O> } : never;

/** Says how far the work is. Without a message, the last one stands. It is cheap enough for a loop. */
export type Report = (fraction: number | null, message?: string, detail?: unknown) => void;

/** Runs a job in a process of its own. Its progress is the caller's unless `report` takes it. */
export type RunJob = <A extends keyof Jobs, N extends keyof Jobs[A] & string>(
  feature: A,
  name: N,
  input: Signature<Jobs[A][N]>['input'],
  report?: Report,
) => Promise<Signature<Jobs[A][N]>['output']>;

/** Many records written as one undo step. */
export interface BulkChange {
  label: string;
  /** The caller's, unless given. */
  annotator?: string;
  /** The reason for a backup to take first. */
  backUp?: string;
  /** Records that the project has never had; they are written in hidden batches, between other edits. */
  added: NewRecord[];
  /** The rest is written with the last change, which shows it all. `revived` records were deleted and come back. */
  revived?: NewRecord[];
  updates?: Update[];
  removed?: { table: Table; id: string }[];
}

/** What a job can use. */
export interface Job {
  readonly home: string;
  readonly cache: Cache;
  /** Whether the window asked for it, in which case no argument but a chosen file may be taken for a path. */
  readonly interactive: boolean;
  readonly device: DeviceChoice;
  progress: Report;
  /** Lets something go when the job ends, however it ends: the process lives on for the next job. */
  defer(release: () => unknown): void;
  /** Has this process and the idle ones ended after this job, because what they have loaded is out of date. */
  renewProcesses: () => Promise<void>;
  /** A read-only snapshot of the open project. */
  project(): Promise<Store>;
  apply(change: BulkChange): Promise<void>;
  /** Runs another job beside this one. */
  job: RunJob;
}

/** Passes on at most ten reports a second, but every one with a new message or a detail. */
export function throttled(send: (progress: Progress) => void): Report {
  let [last, current] = [0, ''];
  return (fraction, message = current, detail) => {
    const now = performance.now();
    if (message === current && detail === undefined && now - last < 100) return;
    [last, current] = [now, message];
    send({ fraction, message, detail });
  };
}

/** Works through items with as many at once as there are cores, and reports on them as one piece of work. */
export async function inParallel<T, R>(
  items: readonly T[],
  progress: Report,
  work: (item: T, report: Report) => Promise<R>,
): Promise<R[]> {
  const results: R[] = [];
  const done = items.map(() => 0);
  const reporter = (index: number) => (fraction: number | null) => {
    done[index] = fraction ?? 0;
    progress(done.reduce((total, part) => total + part) / items.length);
  };
  const waiting = items.entries();
  const lanes = Array.from({ length: Math.min(8, os.availableParallelism()) }, async () => {
    for (const [index, item] of waiting) {
      results[index] = await work(item, reporter(index));
      reporter(index)(1);
    }
  });
  await Promise.all(lanes);
  return results;
}
