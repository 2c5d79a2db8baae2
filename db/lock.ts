import fs from 'node:fs';
import os from 'node:os';
import { z } from 'zod';
import { codeOf, FileError } from '#core/errors.ts';
import { isRunning } from './processes.ts';

const holderSchema = z.object({ pid: z.int().positive(), host: z.string(), user: z.string(), since: z.number() });
type Holder = z.output<typeof holderSchema>;

/** A holder touches its lock this often. One on another computer, whose processes we cannot see, expires when it stops. */
const HEARTBEAT = 30_000;
const EXPIRY = 10 * HEARTBEAT;

function readHolder(lock: string): Holder | undefined {
  try {
    return holderSchema.parse(JSON.parse(fs.readFileSync(lock, 'utf8')));
  } catch {
    return undefined;
  }
}

function isAlive(holder: Holder | undefined, lock: string): boolean {
  const age = Date.now() - (fs.statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? 0);
  // An unreadable lock is being written this instant, or its writer died in that instant.
  if (!holder) return age < 1000;
  if (holder.host !== os.hostname()) return age < EXPIRY;
  // After a restart of the computer, another process may have the holder's number.
  if (Date.now() - age < Date.now() - os.uptime() * 1000 - HEARTBEAT) return false;
  return isRunning(holder.pid);
}

/** Takes a lock file, from a dead holder too, and returns what releases it; undefined while someone else has it. */
export function tryLock(lock: string): (() => void) | undefined {
  const me: Holder = { pid: process.pid, host: os.hostname(), user: userName(), since: Date.now() };
  if (fs.existsSync(lock)) {
    if (isAlive(readHolder(lock), lock)) return undefined;
    fs.rmSync(lock, { force: true });
  }
  try {
    fs.writeFileSync(lock, JSON.stringify(me), { flag: 'wx' });
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return undefined;
    fs.rmSync(lock, { force: true });
    throw error;
  }
  const heartbeat = setInterval(() => fs.utimes(lock, new Date(), new Date(), () => undefined), HEARTBEAT).unref();
  return () => {
    clearInterval(heartbeat);
    if (readHolder(lock)?.since === me.since) fs.rmSync(lock, { force: true });
  };
}

/** Makes this process the project's only writer. Returns what releases it. */
export function acquireLock(file: string): () => void {
  const lock = `${fs.realpathSync(file)}.lock`;
  const release = tryLock(lock);
  if (release) return release;
  const holder = readHolder(lock);
  const who = holder ? `by ${holder.user} on ${holder.host} (process ${holder.pid})` : 'elsewhere';
  throw new FileError(file, null, `this project is already open ${who}. Close it there to change it here.`);
}

export const userName = (): string => process.env['USER'] ?? process.env['USERNAME'] ?? os.userInfo().username;
