import path from 'node:path';
import { tempFile } from '../../support/kinword.js';
import { timedProgram } from '../measure.js';

/** Runs one of this folder's Python scripts on some data, and gives what it prints. */
export async function runPeer(python, script, input, ...options) {
  const file = tempFile('input.json', JSON.stringify(input));
  return (await timedProgram(python, [path.join(import.meta.dirname, script), file, ...options])).result;
}

/** The result of some work, and the processor time that it took in this process. */
export function processorTime(work) {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { result, seconds: (user + system) / 1e6 };
}
