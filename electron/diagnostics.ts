import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { logBugsTo, type BugTrace } from '#core/bugs.ts';
import { explain } from '#core/errors.ts';
import manifest from '../package.json' with { type: 'json' };
import { kinwordHome } from './environment.ts';

type ProcessName = 'main' | 'window' | 'engine' | 'job' | 'command line';

/** A log that has grown to this many bytes replaces the older one, and a new one is begun. */
const LOG_SIZE = 50_000;

const logFiles = () => ['bugs.old.log', 'bugs.log'].map((name) => path.join(kinwordHome(), 'logs', name));

export function writeBug(where: ProcessName, { kind, frames }: BugTrace): void {
  const [older = '', file = ''] = logFiles();
  const heading = `${new Date().toISOString()} Kinword ${manifest.version}, ${where}: ${kind}`;
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.appendFileSync(file, [heading, ...frames].join('\n    ') + '\n');
    if (fs.statSync(file).size > LOG_SIZE) fs.renameSync(file, older);
  } catch {
    // A log that cannot be written must not hide the failure that it was about.
  }
}

export const writeCrash = (where: ProcessName, cause: string | number | null): void =>
  writeBug(where, { kind: `The process ended unexpectedly (${cause})`, frames: [] });

/** Logs the bugs of this process, those that nothing catches too. */
export function keepBugLog(where: ProcessName): void {
  Error.stackTraceLimit = 25;
  logBugsTo((trace) => writeBug(where, trace));
  process.on('uncaughtExceptionMonitor', explain);
  // Node makes an uncaught exception of an unhandled rejection, but Electron only warns.
  if (process.versions['electron']) process.on('unhandledRejection', explain);
}

/** What the authors need in order to find a bug. It names no file, person or word. */
export function diagnostics() {
  const { node, electron = null } = process.versions;
  const log = logFiles().map((file) => (fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : ''));
  return {
    kinword: manifest.version,
    electron,
    node,
    system: `${process.platform} ${os.release()} ${process.arch}`,
    cores: os.availableParallelism(),
    memory: `${Math.round(os.totalmem() / 2 ** 30)} GB`,
    log: log.join(''),
  };
}

export function diagnosticsText({ log, ...facts } = diagnostics()): string {
  const lines = Object.entries(facts).flatMap(([name, value]) => (value ? `${name}: ${value}` : []));
  return `${lines.join('\n')}\n\n${log || 'No bugs have been logged.'}`;
}
