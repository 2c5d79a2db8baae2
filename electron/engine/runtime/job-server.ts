import module from 'node:module';
import os from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { createBirpc } from 'birpc';
import { settle, unwrap } from '#core/errors.ts';
import { Cache } from '#db/cache.ts';
import type { Store } from '#db/store.ts';
import type { Features } from './context.ts';
import { channelOver, parentPort } from './parent.ts';
import { throttled, type Job, type RunJob } from './job.ts';
import type { Channel, CallsFromJob, CallsToJob } from './job-protocol.ts';

const BATCH = { least: 3000, most: 100_000 };

/** So many items, with pauses in which a message that is still being sent can go on. */
async function take<T>(items: Iterator<T>, size: number): Promise<T[]> {
  const taken: T[] = [];
  for (let next; taken.length < size && !(next = items.next()).done;)
    if (taken.push(next.value) % 250 === 0) await setImmediate();
  return taken;
}

function serve(features: Features, channel: Channel): void {
  const engine = createBirpc<CallsFromJob, CallsToJob>(
    {
      async run({ feature, name, input }, { home, interactive, avoid }) {
        let snapshot: Promise<Store> | undefined;
        const releases: (() => unknown)[] = [];
        const cache = new Cache(home);
        const job: Job = {
          home,
          interactive,
          cache,
          device: { avoid, home, cache, using: (provider) => engine.using(provider) },
          renewProcesses: () => engine.renewProcesses(),
          defer: (release) => void releases.push(release),
          progress: throttled((progress) => void engine.progress.asEvent(progress)),
          project: () =>
            (snapshot ??= Promise.all([engine.snapshot(), import('#db/store.ts')]).then(([file, { openSnapshot }]) =>
              openSnapshot(unwrap(file)),
            )),
          job: (async (feature, name, input, report) =>
            unwrap(await engine.job({ feature, name, input }, Boolean(report)))) as RunJob,
          async apply({ label, annotator, backUp, added, ...rest }) {
            const records = (await import('#db/staging.ts')).encodeRecords(added);
            unwrap(await engine.begin(label, annotator, backUp));
            // Each batch is encoded while the engine writes the one before. Batches grow, so that it starts early and commits seldom.
            let writing: ReturnType<typeof engine.stage> | undefined;
            for (let done = 0; done < added.length;) {
              const batch = await take(records, interactive ? BATCH.least : Math.min(BATCH.most, BATCH.least + done));
              if (writing) unwrap(await writing);
              job.progress(done / added.length, 'Writing to the project');
              writing = engine.stage(batch);
              done += batch.length;
            }
            if (writing) unwrap(await writing);
            unwrap(await engine.reveal(rest));
          },
        };
        const outcome = await settle(async () => {
          const jobs = await features[feature].jobs();
          return (jobs as Record<string, (job: Job, input: unknown) => unknown>)[name]?.(job, input);
        });
        releases.push(() => snapshot?.then((store) => store.db.close()));
        await Promise.allSettled(releases.map((release) => Promise.try(release)));
        // The process is killed when it is no longer needed, and so cannot save compiled code on its way out.
        module.flushCompileCache();
        return outcome;
      },
    },
    { ...channel, timeout: -1 },
  );
}

/** Makes this process run jobs for the engine that started it, and end when that engine does. */
export function serveJobs(features: Features): void {
  module.enableCompileCache();
  if (parentPort) {
    // On few cores, the window and the engine must come first.
    os.setPriority(Math.max(os.getPriority(), os.constants.priority.PRIORITY_BELOW_NORMAL));
    parentPort.on('message', ({ ports: [port] }) => {
      port?.on('close', () => process.exit());
      if (port) serve(features, channelOver(port));
    });
  } else {
    process.on('disconnect', () => process.exit());
    serve(features, {
      post: (message) => process.send?.(message, undefined, {}, (error) => error && process.exit()),
      on: (listener) => process.on('message', listener),
    });
  }
}
