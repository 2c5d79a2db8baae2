import { fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { EngineEvent } from '#core/contract/events.ts';
import { writeCrash } from '../diagnostics.ts';
import { JOB_ENVIRONMENT } from '../environment.ts';
import type { Host } from '../engine/runtime/host.ts';

const JOB_SCRIPT = import.meta.url.endsWith('.ts')
  ? new URL('../engine/job-process.ts', import.meta.url)
  : import.meta.resolve('#out/main/job.js');

/** Hosts the engine in plain Node. */
export const nodeHost = (emit: (event: EngineEvent) => void): Host => ({
  interactive: false,
  emit,
  startJobProcess() {
    const child = fork(fileURLToPath(JOB_SCRIPT), {
      serialization: 'advanced',
      execArgv: [],
      env: { ...process.env, ...JOB_ENVIRONMENT },
      // Whatever a library prints must not get into the JSON on stdout.
      stdio: ['ignore', 2, 2, 'ipc'],
    });
    child.on('exit', (code, signal) => child.killed || code === 0 || writeCrash('job', signal ?? code));
    return Promise.resolve({
      post: (message) => void child.send(message as object, () => undefined),
      on: (listener) => void child.on('message', listener),
      kill: () => void child.kill('SIGKILL'),
      exited: new Promise((resolve) => child.on('exit', () => resolve()).on('error', () => resolve())),
    });
  },
  printPdf: async (...request) => (await import('./pdf.ts')).printPdf(...request),
});
