import { z } from 'zod';
import type { Scores } from '../stats/agreement.ts';
import { TABLES, type Table } from '../lexicon/records.ts';
import { id, takes } from './command.ts';

export interface HistoryEntry {
  time: number;
  annotator: string;
  label: string;
  undone: boolean;
  /** What was changed, in words. */
  changes: string[];
}

export interface Comment {
  id: string;
  text: string;
  author: string;
  time: number;
}

export interface Conflict {
  table: Table;
  id: string;
  field: string;
  subject: string;
  /** What is disputed, in words. */
  question: string;
  sides: { key: string; annotator: string; time: number; value: string }[];
}

export interface Agreement {
  annotators: string[];
  /** Krippendorff's alpha over all annotators, with the number of pairs that two or more have judged. */
  relation: { alpha: number | null; n: number };
  meaning: { alpha: number | null; n: number };
  pairs: {
    a: string;
    b: string;
    relation: { kappa: number | null; n: number };
    meaning: { kappa: number | null; n: number };
    /** B-cubed of b's sets against a's, over the words that both have coded. */
    sets: (Scores & { n: number }) | null;
  }[];
}

const table = z.enum(TABLES);

export const teamCommands = {
  /** Newest first. A word's history includes its links, and a set's its members. */
  'history.of': takes({ table, id }).gives<HistoryEntry[]>(),
  'history.recent': takes({ since: z.number().default(0) }).gives<Omit<HistoryEntry, 'changes'>[]>(),
  'comments.list': takes({ target: id }).gives<Comment[]>(),
  'comments.add': takes({ target: id, text: z.string().trim().min(1).max(100_000) }).gives(),
  'conflicts.list': takes({}).gives<Conflict[]>(),
  /** Settles a conflict in favour of one of its sides. */
  'conflicts.resolve': takes({ table, id, field: z.string(), key: z.string() }).gives(),
  'team.agreement': takes({}).gives<Agreement>(),
};
