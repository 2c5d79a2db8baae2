import { z } from 'zod';
import type { RunSummary } from '../runs/run.ts';
import { id, takes } from './command.ts';

export const runsCommands = {
  /** Newest first; of every kind unless one is given. */
  'runs.list': takes({ kind: z.string().max(100).default('') }).gives<RunSummary[]>(),
  /** A run with its options and figures. */
  'runs.show': takes({ id }).gives<RunSummary & Record<string, unknown>>(),
  /** An empty name takes the name away. */
  'runs.rename': takes({ id, name: z.string().trim().max(200) }).gives(),
  'runs.remove': takes({ id }).gives(),
};
