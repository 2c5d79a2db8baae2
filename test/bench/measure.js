// What every benchmark uses. Each area's file exports `default async function (bench)`.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import { CLI, tempFolder, tempHome } from '../support/kinword.js';

/** The memory that a process and its descendants hold, in MB. Only Linux says. */
export function memoryOf(pid) {
  try {
    const own = Number(/VmRSS:\s*(\d+)/.exec(fs.readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0) / 1024;
    const children = fs
      .readdirSync(`/proc/${pid}/task`)
      .flatMap((task) => fs.readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').split(' ').filter(Boolean));
    return children.reduce((total, child) => total + memoryOf(child), own);
  } catch {
    return 0;
  }
}

/** Times some work, and the peak memory of the process `pid` with its descendants. */
export async function timed(work, pid = process.pid) {
  let megabytes = memoryOf(pid);
  const sampler = setInterval(() => (megabytes = Math.max(megabytes, memoryOf(pid))), 100);
  const start = performance.now();
  try {
    const result = await work();
    return { result, seconds: (performance.now() - start) / 1000, megabytes };
  } finally {
    clearInterval(sampler);
  }
}

/** Times a program from start to exit. `result` is its output, parsed if it is JSON. */
export function timedProgram(program, args, options = {}) {
  const child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  const [output, errors] = [child.stdout.toArray(), child.stderr.toArray()];
  return timed(async () => {
    const status = await new Promise((resolve, reject) => child.on('close', resolve).on('error', reject));
    if (status !== 0) throw new Error(`${program} ${args.join(' ')}: ${Buffer.concat(await errors)}`);
    const text = Buffer.concat(await output).toString();
    return /^[[{]/.test(text) && options.json !== false ? JSON.parse(text) : text;
  }, child.pid);
}

/** A timed command line with a home and a folder of its own: `await kinword('new', 'p.kinword')`. */
export function timedCommandLine({ home = tempHome({ models: true }), cwd = tempFolder(), env = {} } = {}) {
  const options = { cwd, env: { ...process.env, KINWORD_HOME: home, ...env } };
  return Object.assign((...args) => timedProgram(process.execPath, [CLI, ...args, '--json'], options), { home, cwd });
}
