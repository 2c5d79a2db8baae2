import fs from 'node:fs';
import path from 'node:path';
import { rename } from '../files.ts';
import { randomId } from '../ids.ts';
import { isRunning } from '../processes.ts';

export const namesIn = (folder: string): string[] => (fs.existsSync(folder) ? fs.readdirSync(folder) : []);

/** The size of a file, or of everything in a folder. What another process has just removed counts as nothing. */
export function bytesIn(file: string): number {
  const stats = fs.lstatSync(file, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.size ?? 0;
  return namesIn(file).reduce((total, name) => total + bytesIn(path.join(file, name)), 0);
}

/** A folder of temporary files, each named after the process that made it. */
export class Scratch {
  readonly #folder: string;

  constructor(home: string) {
    this.#folder = path.join(home, 'cache', 'scratch');
  }

  /** A path that nothing has yet. */
  next(): string {
    fs.mkdirSync(this.#folder, { recursive: true });
    return path.join(this.#folder, `${process.pid}-${randomId()}`);
  }

  /** Moves a finished file or folder into place, unless an equal one got there first. */
  publish(draft: string, target: string): void {
    fs.mkdirSync(path.dirname(target), { recursive: true });
    try {
      if (!fs.statSync(target, { throwIfNoEntry: false })?.isDirectory()) return rename(draft, target);
    } catch (error) {
      if (!fs.existsSync(target)) throw error;
    }
    fs.rmSync(draft, { recursive: true, force: true });
  }

  /** Deletes a file or folder so that nobody sees half of it. */
  discard(target: string): void {
    const bin = this.next();
    rename(target, bin);
    fs.rmSync(bin, { recursive: true, force: true });
  }

  /** Removes what ended processes have left, and returns the paths that remain. */
  sweep(): string[] {
    return namesIn(this.#folder).flatMap((name) => {
      const file = path.join(this.#folder, name);
      if (isRunning(parseInt(name))) return file;
      fs.rmSync(file, { recursive: true, force: true });
      return [];
    });
  }
}
