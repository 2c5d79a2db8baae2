import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { bytesIn, namesIn } from './scratch.ts';

export const DEFAULT_CACHE_LIMIT = 5e9;

const limitFile = (home: string) => path.join(home, 'storage.json');
const settings = z.object({ cacheLimit: z.number().nonnegative() });

/** The most bytes that the cache keeps. */
export function readLimit(home: string): number {
  try {
    return settings.parse(JSON.parse(fs.readFileSync(limitFile(home), 'utf8'))).cacheLimit;
  } catch {
    return DEFAULT_CACHE_LIMIT;
  }
}

export function writeLimit(home: string, cacheLimit: number): void {
  fs.mkdirSync(home, { recursive: true });
  fs.writeFileSync(limitFile(home), JSON.stringify({ cacheLimit }));
}

export const modified = (file: string): number => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;

export interface Entry {
  file: string;
  bytes: number;
  used: number;
}

const inside = (folder: string) => namesIn(folder).map((name) => path.join(folder, name));

/** Every entry, the least recently used first. They lie at VERSION/KIND/KEY. */
export const entriesIn = (root: string): Entry[] =>
  inside(root)
    .filter((folder) => /^\d+$/.test(path.basename(folder)))
    .flatMap(inside)
    .filter((folder) => !path.basename(folder).startsWith('.'))
    .flatMap(inside)
    .map((file) => ({ file, bytes: bytesIn(file), used: modified(file) }))
    .sort((a, b) => a.used - b.used);
