// The entry point of a job process, under Node or Electron.
import module from 'node:module';
import os from 'node:os';
import { createBirpc } from 'birpc';
import { chunks } from '#core/collections.ts';
import { settle, unwrap } from '#core/errors.ts';
import { Cache } from '#db/cache.ts';
import type { Store } from '#db/store.ts';
import { channelOver, parentPort } from './runtime/parent.ts';
import { throttled, type Job, type RunJob } from './runtime/job.ts';
import type { Channel, EngineSide, JobSide } from './runtime/job-protocol.ts';
import { JOBS } from './runtime/job-table.ts';

function serve(channel: Channel): void {
  const engine = createBirpc<EngineSide, JobSide>(
    {
      async run({ area, name, input }, { home, interactive, avoid }) {
        let snapshot: Promise<Store> | undefined;
        const releases: (() => unknown)[] = [];
        const job: Job = {
          home,
          interactive,
          cache: new Cache(home),
          device: { avoid, using: (provider) => engine.using(provider) },
          defer: (release) => void releases.push(release),
          progress: throttled((progress) => void engine.progress.asEvent(progress)),
          project: () =>
            (snapshot ??= Promise.all([engine.snapshot(), import('#db/store.ts')]).then(([file, { openSnapshot }]) =>
              openSnapshot(unwrap(file)),
            )),
          job: (async (area, name, input, report) =>
            unwrap(await engine.job({ area, name, input }, Boolean(report)))) as RunJob,
          async apply({ label, annotator, added, ...rest }) {
            const records = (await import('#db/staging.ts')).encodeRecords(added);
            unwrap(await engine.begin(label, annotator));
            let done = 0;
            for (const batch of chunks(records, interactive ? 3000 : 100_000)) {
              job.progress(done / records.length, 'Writing to the project');
              unwrap(await engine.stage(batch));
              done += batch.length;
            }
            unwrap(await engine.reveal(rest));
          },
        };
        const outcome = await settle(async () => {
          const jobs = await JOBS[area as keyof typeof JOBS]();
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

module.enableCompileCache();

// A job never outlives its engine.
if (parentPort) {
  // On few cores, the window and the engine must come first.
  os.setPriority(Math.max(os.getPriority(), os.constants.priority.PRIORITY_BELOW_NORMAL));
  parentPort.on('message', ({ ports: [port] }) => {
    port?.on('close', () => process.exit());
    if (port) serve(channelOver(port));
  });
} else {
  process.on('disconnect', () => process.exit());
  serve({
    post: (message) => process.send?.(message, undefined, {}, (error) => error && process.exit()),
    on: (listener) => process.on('message', listener),
  });
}
