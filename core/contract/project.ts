import { z } from 'zod';
import type { Language, Table } from '../lexicon/records.ts';
import { files, out, takes } from './command.ts';

export interface Backup {
  name: string;
  time: number;
  reason: string;
  bytes: number;
}

export interface ProjectInfo {
  name: string;
  uid: string;
  /** Why the project cannot be changed, or null if it can. */
  readOnly: string | null;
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

export const projectCommands = {
  'project.create': takes({ out, sample: z.boolean().default(false) }).gives(),
  'project.open': takes({ files, access: z.enum(['read', 'write', 'either']).default('either') }).gives(),
  'project.close': takes({}).gives(),
  'project.info': takes({}).gives<ProjectInfo | null>(),
  'project.counts': takes({}).gives<Record<Table, number>>(),
  'project.copy': takes({ out, kind: z.enum(COPY_KINDS).default('full') }).gives(),
  'project.merge': takes({ files }).gives<{ added: number; conflicts: number }>(),
  /** Each gives the label of the step, or null if there was none. */
  'history.undo': takes({}).gives<string | null>(),
  'history.redo': takes({}).gives<string | null>(),
  /** Without `files`, of the open project. */
  'backups.list': takes({ files: files.optional() }).gives<Backup[]>(),
  'backups.restore': takes({ files: files.optional(), name: z.string() }).gives(),
};

/** The commands after which another project, or none, is open. */
export const SWITCHES_PROJECT = ['project.create', 'project.open', 'project.close', 'backups.restore'];
