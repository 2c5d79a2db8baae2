import { codeOf } from '#core/errors.ts';

/** Whether a process of this computer still runs. One that belongs to another user counts. */
export function isRunning(pid: number): boolean {
  try {
    // Numbers below 1 stand for groups of processes.
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}
