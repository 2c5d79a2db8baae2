import { z } from 'zod';
import type { Concordance } from '../corpus/concordance.ts';
import type { Gap } from '../intelligibility/gaps.ts';
import type { Reading } from '../intelligibility/reading.ts';
import { scoreOptions } from '../intelligibility/options.ts';
import {
  LONGEST_READING,
  type ListedRun,
  type PairRow,
  type IntelligibilityRun,
  type RunLanguage,
  type ScoreCell,
} from '../intelligibility/run.ts';
import type { Validation } from '../intelligibility/validation.ts';
import type { Pair } from '../lexicon/records.ts';
import { files, id, takes } from './command.ts';

/** The detail of a run's progress while an encoder reads. Words that it has yet to read count as the median so far. */
export interface ScoresSoFar {
  languages: RunLanguage[];
  scores: Pick<ScoreCell, 'speaker' | 'listener' | 'score'>[];
}

export interface LearnerWord extends Omit<Gap, 'types'> {
  /** What usually stands for it in the listener's sentences; '' if nothing does. */
  translation: string;
}

export interface ScoredRun extends IntelligibilityRun {
  /** How many of its cells had to be worked out. */
  computed: number;
}

export interface HumanTable {
  id: string;
  name: string;
  columns: string[];
  rows: number;
}

export interface Examples extends Concordance {
  corpus: string;
  /** The corpora that have both languages. */
  corpora: string[];
}

const label = z.string().max(1000);
/** A cell of a run. Its languages are labels, codes or names. */
const cell = { run: id, speaker: label, listener: label };
const spellings = z.array(z.string()).max(10_000);

export const intelligibilityCommands = {
  /** Works out the cells that have changed since they were last scored, and saves the run. */
  'intelligibility.score': takes(scoreOptions.shape).gives<ScoredRun>(),
  /** Several runs as one undo step. */
  'intelligibility.scoreAll': takes({ runs: z.array(scoreOptions).min(1).max(1000) }).gives<ScoredRun[]>(),
  /** The other index, from the words and links of a run. It is not saved. */
  'intelligibility.otherIndex': takes({ run: id }).gives<IntelligibilityRun>(),
  /** Works a run out again from the inputs kept with it. */
  'intelligibility.repeat': takes({ run: id }).gives<ScoredRun & { same: boolean }>(),
  'intelligibility.runs': takes({}).gives<ListedRun[]>(),
  'intelligibility.pairs': takes(cell).gives<PairRow[]>(),
  /** The verdicts that people gave one by one. */
  'intelligibility.verdicts': takes({}).gives<Pick<Pair, 'a' | 'b' | 'relation' | 'meaning'>[]>(),
  'intelligibility.gaps': takes({ ...cell, limit: z.int().min(1).default(100) }).gives<LearnerWord[]>(),
  'intelligibility.read': takes({ ...cell, text: z.string().max(LONGEST_READING) }).gives<Reading>(),
  'intelligibility.openText': takes({ files }).gives<string>(),
  /** Checks a run against a file of human scores, or against imported ones. */
  'intelligibility.validate': takes({
    run: id,
    files: files.optional(),
    human: id.default(''),
    column: label.default(''),
  }).gives<Validation>(),
  'human.import': takes({ files }).gives<HumanTable>(),
  'human.list': takes({}).gives<HumanTable[]>(),
  'human.remove': takes({ id }).gives(),
  'hunspell.import': takes({ files, language: label }).gives<{ words: number }>(),
  /** Null if no corpus has both languages. `spellings` replaces the forms that stemming would find. */
  'pair.examples': takes({
    a: id,
    b: id,
    corpus: label.default(''),
    spellings: z.tuple([spellings, spellings]).optional(),
    showing: z.enum(['both', 'first', 'second']).default('both'),
    limit: z.int().min(1).max(1000).default(20),
  }).gives<Examples | null>(),
};
