import { z } from 'zod';
import type { Language, Table } from '../lexicon/records.ts';
import { files, out, takes } from './command.ts';

export interface Backup {
  name: string;
  time: number;
  reason: string;
  bytes: number;
  /** The name of the file that it was made from, if that is not the project's name now, as for a copy made by hand. */
  from: string;
  /** Null if it cannot be read. */
  holds: { words: number; sets: number; verdicts: number; lastChange: string; annotator: string } | null;
}

/** What merging another copy would do. */
export interface MergePreview {
  /** Whether it is not a copy of this project at all. */
  unrelated: boolean;
  /** The number of edits, and whose they are. */
  added: number;
  annotators: string[];
  /** The names of the languages that it adds. */
  languages: string[];
  changes: { table: Table; added: number; changed: number; removed: number }[];
  /** How many would be open afterwards. */
  conflicts: number;
}

export interface ProjectInfo {
  name: string;
  uid: string;
  /** Why the project cannot be changed, or null if it can. */
  readOnly: string | null;
  /** Whether something else has taken the file's place, so that changes are being saved on this computer only. */
  replaced: boolean;
  /** The name of a backup with changes that the file has lost. */
  unmerged: string | null;
  languages: Language[];
  /** The labels of the steps that undo and redo would take. */
  undo: string | null;
  redo: string | null;
  conflicts: number;
  /** Whether it holds the sample's model-labelled lexicon. */
  sample: boolean;
}

export const COPY_KINDS = ['full', 'no-history', 'blind'] as const;
export type CopyKind = (typeof COPY_KINDS)[number];

/** A colleague's file or a backup. With neither, it is the file that has replaced the open project's. */
const otherCopy = { files: files.optional(), backup: z.string().optional() };

export const projectCommands = {
  'project.create': takes({ out, sample: z.boolean().default(false) }).gives(),
  'project.open': takes({ files, access: z.enum(['read', 'write', 'either']).default('either') }).gives(),
  'project.close': takes({}).gives(),
  'project.info': takes({}).gives<ProjectInfo | null>(),
  'project.counts': takes({}).gives<Record<Table, number>>(),
  'project.copy': takes({
    out,
    kind: z.enum(COPY_KINDS).default('full'),
    withData: z.boolean().default(false),
  }).gives(),
  'project.previewMerge': takes(otherCopy).gives<MergePreview>(),
  /** A project that is no copy of this one is merged only with `unrelated`. */
  'project.merge': takes({ ...otherCopy, unrelated: z.boolean().default(false) }).gives<{
    added: number;
    conflicts: number;
  }>(),
  /** Writes the open project back over the file that replaced it, which becomes a backup. */
  'project.putBack': takes({}).gives(),
  /** Each gives the label of the step, or null if there was none. */
  'history.undo': takes({}).gives<string | null>(),
  'history.redo': takes({}).gives<string | null>(),
  /** Without `files`, of the open project. */
  'backups.list': takes({ files: files.optional() }).gives<Backup[]>(),
  /** Stops offering to merge a backup with changes that the file has lost. */
  'backups.dismiss': takes({ name: z.string() }).gives(),
  'backups.restore': takes({ files: files.optional(), name: z.string() }).gives(),
};

/** The commands after which another project, or none, is open. */
export const SWITCHES_PROJECT = ['project.create', 'project.open', 'project.close', 'backups.restore'];
