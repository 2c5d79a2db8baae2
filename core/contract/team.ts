import { z } from 'zod';
import type { Scores } from '../stats/agreement.ts';
import { TABLES, type Basis, type Table } from '../lexicon/records.ts';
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

export interface ShownWord {
  id: string;
  /** Its ID. */
  language: string;
  form: string;
  /** Counted from 1, or 0 for the whole word. */
  morpheme: number;
  /** The sounds of that morpheme, as this version divides the word. */
  sounds: string;
  doubt: boolean;
  /** A note on its place in the set that is shown nowhere else while this version is not in force. */
  note: string;
}

export interface ShownGroup {
  etymon: string;
  words: ShownWord[];
  /** Its words in other concepts, where those are what the versions differ in. */
  joinedWith: ShownWord[];
}

export interface ShownGrouping {
  groups: ShownGroup[];
  uncoded: ShownWord[];
  /** The words that the versions divide differently. Their `sounds` are all their morphemes, with glosses. */
  divided: ShownWord[];
}

export interface ConflictSide {
  key: string;
  annotator: string;
  time: number;
  basis: Basis;
  /** What it says, in words. */
  value: string;
  grouping?: ShownGrouping;
}

export interface Conflict {
  table: Table;
  id: string;
  field: string;
  subject: string;
  /** What is disputed, in words. */
  question: string;
  sides: ConflictSide[];
  /** Whether the versions can all be kept, as notes can. */
  joinable?: boolean;
  /** For a conflict between codings: where the words can be regrouped, and how they are now if that is a new way. */
  coding?: { concept: string | null; set: string | null; regrouped: { value: string; grouping: ShownGrouping } | null };
}

/** The keys that settle a conflict for no one side: with all the texts, and with the words as they are grouped now. */
export const BOTH = 'both';
export const CURRENT = 'current';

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
  'history.recent': takes({ since: z.number().default(0), limit: z.int().min(0).optional() }).gives<
    Omit<HistoryEntry, 'changes'>[]
  >(),
  'comments.list': takes({ target: id }).gives<Comment[]>(),
  'comments.add': takes({ target: id, text: z.string().trim().min(1).max(100_000) }).gives(),
  /** With `about`, only the conflict between codings of that concept. */
  'conflicts.list': takes({ about: id.optional() }).gives<Conflict[]>(),
  /** Settles a conflict in favour of one of its sides. */
  'conflicts.resolve': takes({ table, id, field: z.string(), key: z.string() }).gives(),
  'team.agreement': takes({}).gives<Agreement>(),
};
