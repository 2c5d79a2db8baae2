import { z } from 'zod';
import type { Mark } from '../../phonology/alignment/marks.ts';
import type { Alignment } from '../../phonology/alignment/rows.ts';
import type { Basis, Borrowing, CognateSet, Concept, Member, Pair, Source, Word } from '../../lexicon/records.ts';
import { id, takes } from '../command.ts';
import { partRef, wordRef } from './edits.ts';

/** Enough of a word to show it in a list. `language` is an ID. */
export interface WordBrief {
  id: string;
  language: string;
  form: string;
  /** Its own meanings or, failing those, its concept. */
  gloss: string;
}

export interface WordRow extends Word {
  /** Its row number. */
  n: number;
  conceptName: string;
  sets: { id: string; label: string; doubt: boolean }[];
  borrowed: boolean;
  changed: number;
  author: string;
}

export interface SetRow extends CognateSet {
  n: number;
  label: string;
  words: WordBrief[];
}

export interface PairRow {
  a: WordBrief;
  b: WordBrief;
  /** The set that they share, if any. */
  set: string;
  borrowed: boolean;
  doubt: boolean;
  basis: Basis;
  /** With its sides in the order of `a` and `b`. */
  verdict: Pair | null;
}

export interface WordDetail {
  word: WordRow;
  /** Its sounds, morpheme by morpheme. */
  morphemes: string[][];
  memberships: (Member & { label: string })[];
  borrowings: (Borrowing & { donor: WordBrief | null })[];
  /** The words borrowed from this one. */
  loans: WordBrief[];
  relatives: PairRow[];
}

export interface SetDetail {
  set: CognateSet;
  label: string;
  /** Subset by subset. `unsplit` says that the word lacks the morpheme by which it is a member. */
  members: {
    member: Member;
    word: WordBrief;
    morphemeGloss: string;
    unsplit: boolean;
    borrowed: boolean;
    doublet: boolean;
  }[];
  /** Doublets count once. */
  languages: number;
  alignment: Alignment;
  marks: Mark[][];
  /** For each word, whether its row is a saved one. */
  saved: boolean[];
  /** Pairs of its words that someone has judged not cognate. */
  rejected: [WordBrief, WordBrief][];
}

export interface ConceptRow extends Concept {
  words: number;
}

/** A word, or one morpheme of it, in a group. */
export interface CodedWord extends WordBrief {
  /** Counted from 1, or 0 for the whole word. */
  morpheme: number;
  /** All the morphemes of the word. */
  morphemes: { sounds: string[]; gloss: string }[];
  /** Its place among the concept's words, which is the order within a group and of the groups' first words. */
  place: number;
  subset: string;
  doubt: boolean;
  /** Who stands behind its place in its set. */
  basis: Member['basis'];
  borrowed: boolean;
}

export interface CodedSet {
  id: string;
  label: string;
  /** The meanings of its words outside the concept. */
  elsewhere: string[];
}

export interface Coding {
  byMorpheme: boolean;
  /** The concept's words by set; `set` is null for a group that is only offered. */
  groups: { set: CodedSet | null; words: CodedWord[]; alignment: Alignment; marks?: Mark[][] }[];
  /** Whether the grouping is Kinword's, and awaits a decision. */
  offered: boolean;
}

export const WORD_COLUMNS = ['language', 'form', 'ipa', 'concept', 'gloss', 'set', 'note', 'tags', 'changed'] as const;
export type WordColumn = (typeof WORD_COLUMNS)[number];

export const WORD_STATES = ['', 'coded', 'uncoded', 'doubtful', 'borrowed', 'false-friend', 'commented'] as const;

const wordQuery = {
  search: z.string().max(1000).default(''),
  language: id.default(''),
  tag: z.string().default(''),
  state: z.enum(WORD_STATES).default(''),
  /** Only words that were changed, or whose links were, from this time on. */
  since: z.number().default(0),
  /** Puts first the words that the search spells, and then those that it begins. */
  closest: z.boolean().default(false),
  sort: z
    .array(z.object({ by: z.enum(WORD_COLUMNS), descending: z.boolean() }))
    .max(9)
    .default([]),
};
export type WordQuery = z.output<z.ZodObject<typeof wordQuery>>;

const rows = z.array(z.int());

export const QUEUES = ['unjudged', 'doubtful', 'judged'] as const;

export interface QueueItem extends PairRow {
  /** Occurrences of the two words in the corpus; null without one. */
  frequency: number | null;
}

export const curationQueries = {
  /** The `find` commands give row numbers in order, and the `rows` commands fetch those in view. */
  'words.find': takes(wordQuery).gives<Int32Array>(),
  'words.rows': takes({ rows }).gives<(WordRow | null)[]>(),
  /** The row number of a word or set, or null if it is gone. */
  'row.of': takes({ table: z.enum(['word', 'cognateSet']), id }).gives<number | null>(),
  'word.get': takes({ id }).gives<WordDetail | null>(),
  'word.pronounce': takes({ language: id, form: z.string().max(1000) }).gives<{ ipa: string; note: string }>(),
  'sets.find': takes({ search: wordQuery.search, since: wordQuery.since }).gives<Int32Array>(),
  'sets.rows': takes({ rows }).gives<(SetRow | null)[]>(),
  'set.get': takes({ id }).gives<SetDetail | null>(),
  'concepts.list': takes({}).gives<ConceptRow[]>(),
  /** How many words have been put in a set, by concept. Concepts that are not coded are left out. */
  'concepts.coded': takes({}).gives<Record<string, number>>(),
  /** The concepts with a word whose set was accepted in bulk or is model-labelled. */
  'concepts.unchecked': takes({}).gives<string[]>(),
  /** `offer` asks for Kinword's grouping even where the concept is coded. Without `byMorpheme`, it is shown as it was coded. */
  'concept.coding': takes({
    id,
    offer: z.boolean().default(false),
    byMorpheme: z.boolean().optional(),
  }).gives<Coding>(),
  /** Sets in other concepts that a group could join, the most alike in sound and gloss first. */
  'sets.alike': takes({ words: z.array(partRef).min(1), search: wordQuery.search }).gives<
    (CodedSet & { forms: string[] })[]
  >(),
  /** The morpheme glosses in use, the commonest first. */
  'morphemes.glosses': takes({}).gives<string[]>(),
  'pair.get': takes({ a: wordRef, b: wordRef }).gives<Pair | null>(),
  'pairs.verdicts': takes({ pairs: z.array(z.tuple([id, id])) }).gives<(Pair | null)[]>(),
  /** Every pair with a verdict or a note; with `cases`, those with a verdict on meaning. */
  'pairs.list': takes({ cases: z.boolean().default(false) }).gives<PairRow[]>(),
  /** The pairs of two languages that are in a queue, the most frequent first: all of them, or the first `limit`. */
  'pairs.queue': takes({
    a: id,
    b: id,
    queue: z.enum(QUEUES),
    corpus: z.string().default(''),
    limit: z.int().min(0).optional(),
  }).gives<{
    total: number;
    items: QueueItem[];
  }>(),
  'sources.list': takes({}).gives<Source[]>(),
  'tags.list': takes({}).gives<string[]>(),
  /** What a language can be given, and what it uses now. */
  'language.resources': takes({ id }).gives<{
    voices: { id: string; name: string }[];
    stemmers: string[];
    voice: string | null;
    stemming: string;
    stopWords: string[];
    words: number;
  }>(),
};
