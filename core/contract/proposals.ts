import { z } from 'zod';
import type { Scores } from '../stats/agreement.ts';
import type { Example } from '../corpus/concordance.ts';
import type { Proposal } from '../lexicon/records.ts';
import type { RunState } from '../runs/index.ts';
import { id, ids, takes } from './command.ts';

/** What a search looks through for cognates, or else what it looks for. */
export const SEARCHED = ['wordlist', 'corpus', 'vocabulary', 'families', 'boundaries', 'loans'] as const;
export type Searched = (typeof SEARCHED)[number];
export const AMONG_WORDS: Searched[] = ['families', 'boundaries'];

/** The confidence that a mined pair needs. A word list's sets need none: together they are its best grouping. */
export const MINING_THRESHOLD = 0.65;

/** The confidence that a loan needs. */
export const LOAN_THRESHOLD = 0.5;

/** The confidence that a morpheme boundary needs. */
export const BOUNDARY_THRESHOLD = 0.5;
/** The tag of a word whose boundaries were accepted in bulk. */
export const MACHINE_SEGMENTED = 'boundaries accepted in bulk';

/** A look-alike is not used as a translation in the corpus, so it may be a false friend. */
export const SORTS = [
  'set',
  'partial',
  'alone',
  'across',
  'family',
  'boundaries',
  'loan',
  'pair',
  'look-alike',
  'name',
] as const;
export type Sort = (typeof SORTS)[number];

export const STATUSES = ['pending', 'accepted', 'bulk', 'rejected', 'all'] as const;

const confidence = z.number().min(0).max(1);

const options = {
  from: z.enum(SEARCHED).optional(),
  corpus: z.string().optional(),
  languages: z.array(z.string()).optional(),
  /** The dominant languages, for a search for loans. */
  donors: z.array(z.string()).optional(),
  partial: z.boolean().default(false),
  acrossConcepts: z.boolean().default(false),
  ignoreExisting: z.boolean().default(false),
  accept: z.boolean().default(false),
  threshold: confidence.optional(),
};
export const suggestOptions = z.object(options);
export type SuggestOptions = z.output<typeof suggestOptions>;

const filters = {
  status: z.enum(STATUSES).default('pending'),
  sort: z.enum(SORTS).optional(),
  /** Proposals with a word of each of these languages. */
  languages: ids.default([]),
  search: z.string().max(1000).default(''),
  threshold: confidence.default(0),
};
export type ProposalFilters = z.output<z.ZodObject<typeof filters>>;

export interface SearchSource {
  from: Searched;
  corpus?: string;
  languages: { id: string; name: string }[];
}

export interface SuggestSummary {
  run: string;
  from: Searched;
  /** Proposals of this run; those already decided are not among them. */
  proposals: number;
  accepted: number;
  sorts: Partial<Record<Sort, number>>;
  /** Word types left out as numbers. */
  numbers: number;
  /** Words left out for having no sounds, such as "???". */
  unreadable: number;
}

export interface RankedProposal extends Proposal {
  sort: Sort;
  /** What the run gave it, before the verdicts were learned from. */
  initial: number;
  /** The names of its words' concepts. */
  concept: string;
}

interface ProposalQueue {
  items: RankedProposal[];
  total: number;
  /** Waiting proposals of each sort, whatever the filters. */
  sorts: Partial<Record<Sort, number>>;
  /** Verdicts given one by one, from which the ranking has learned. */
  verdicts: number;
}

export interface Reasons {
  id: string;
  /** One for each word of the proposal. */
  rows: { sounds: string[]; gloss: string; set: string }[];
  /** Sounds that differ here and answer each other in other pairs of the same two languages too. */
  correspondences: { languages: [string, string]; sounds: [string, string]; count: number; examples: string[] }[];
  /** The evidence, in sentences. */
  notes: string[];
  examples: Example[];
}

export interface Evaluation extends Scores {
  /** Coded words that were scored. */
  words: number;
  /** One set for each concept. */
  baseline: Scores;
  /** Over morphemes, where the project codes them. */
  partial: Scores | null;
  /** The same with sets joined across concepts, where the project's sets of morphemes span concepts. */
  partialAcrossConcepts: Scores | null;
}

export interface AuditWord {
  id: string;
  language: string;
  form: string;
}

/** A curated link that the evidence contradicts. */
export interface Finding {
  word: AuditWord;
  concept: string;
  /** The words that it is linked with, and the confidence that the evidence gives the link. */
  linked: AuditWord[];
  support: number;
  /** Words that it fits better, if there are any. */
  better: AuditWord[];
  reason: string;
}

export const proposalsCommands = {
  'proposals.find': takes(options).gives<SuggestSummary>(),
  /** What proposals can be made from, the default first, and whether the latest search is stale. */
  'proposals.sources': takes({}).gives<{
    sources: SearchSource[];
    latest: RunState | null;
  }>(),
  'proposals.evaluate': takes({}).gives<Evaluation>(),
  'proposals.audit': takes({}).gives<{ checked: number; findings: Finding[] }>(),
  'proposals.queue': takes({
    ...filters,
    order: z.enum(['confident', 'doubtful']).default('confident'),
    limit: z.int().min(0).optional(),
  }).gives<ProposalQueue>(),
  'proposals.reasons': takes({ id }).gives<Reasons>(),
  /** `without` names words to leave out of an accepted set. */
  'proposals.judge': takes({ ids, accept: z.boolean(), without: ids.default([]) }).gives(),
  /** Those `left` need a verdict of their own: they would merge a person's sets, or their words have changed. */
  'proposals.acceptAll': takes(filters).gives<{ accepted: number; left: number }>(),
};
