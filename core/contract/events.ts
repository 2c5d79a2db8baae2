import type { Table } from '../lexicon/records.ts';

/** What a screen can watch: a table of the project, the installed models or the open project itself. */
export type Topic = Table | 'models' | 'project';

/** What a commit changed. Tables in `resized` gained or lost records. */
export interface Changes<T extends Topic = Table> {
  tables: T[];
  resized: T[];
}

export interface Progress {
  /** From 0 to 1, or null if unknown. */
  fraction: number | null;
  message: string;
  /** Anything more that the command's own screen shows, such as a loss curve. */
  detail?: unknown;
}

export type EngineEvent =
  | ({ type: 'changed' } & Changes<Topic>)
  | ({ type: 'progress'; call: string } & Progress)
  | { type: 'warning'; message: string };

/** The error of an edit made before the annotator has given a name. */
export const NEEDS_NAME = 'Give your name first: every judgement records who made it.';
