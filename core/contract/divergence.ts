import { z } from 'zod';
import type { Concordance } from '../corpus/concordance.ts';
import type { Case } from '../divergence/cases.ts';
import type { ClusterMap } from '../divergence/clusters.ts';
import type { CorpusEvidence, SenseComparison } from '../divergence/inspection.ts';
import { LOOK_ALIKES_FROM, MEANINGS, type SavedRun } from '../divergence/run.ts';
import type { Suggestions } from '../divergence/senses.ts';
import type { SetSenses } from '../divergence/set-senses.ts';
import type { Pair } from '../lexicon/records.ts';
import type { Both } from '../meaning/both.ts';
import type { RunState } from '../runs/index.ts';
import type { LanguageName } from '../text/languages.ts';
import { files, id, out, takes } from './command.ts';

/** What produced meaning scores. Without an encoder, `model` and `provider` are ''. */
export interface Provenance {
  model: string;
  /** Of the encoder's weights. A study of static meaning gives that of its vectors. */
  hash: string;
  provider: string;
}

/** A run whose pairs stand beside what is recorded of them. */
export type DivergenceRun = Omit<SavedRun, 'cases'> & { cases: Case[] };

/** What is recorded of a pair, with the first language's word as `a`. */
export type CaseRecord = Pair & { keys: Both<string> };

export interface CaseEvidence {
  corpora: CorpusEvidence[];
  /** Each word's glosses in the lexicon, or else its concept. */
  glosses: Both<string>;
  /** Each word's English glosses in the dictionary. */
  english: Both<string[]>;
  /** Each word's translations into the other language, from the dictionaries. */
  dictionary: Both<string[]>;
  /** The words' senses side by side; null where the dictionary lacks either word. */
  comparison: SenseComparison | null;
  suggestions: Suggestions;
  /** Whether word vectors can give their nearest words. */
  hasVectors: boolean;
  /** The sets of either word, in all languages. */
  sets: SetSenses[];
}

export interface Neighbours {
  by: 'word vectors' | 'encoder' | '';
  /** For each word, the nearest words of the other language. */
  nearest: Both<{ word: string; similarity: number }[]>;
}

export interface OfferedLanguage extends LanguageName {
  /** False for one that only the built-in dictionary has. */
  inProject: boolean;
}

const word = z.string().trim().min(1).max(500);
const scope = {
  languages: z.array(word).length(2, 'Expected two values, such as es,pt,'),
  /** '' for all that have both languages. */
  corpus: z.string().default(''),
  /** '' for the default encoder, if there is one. */
  model: z.string().default(''),
};
/** With `exact`, a word stands for its own spelling and not for all its forms. */
const subject = { ...scope, a: word, b: word, exact: z.boolean().default(false) };
const list = {
  ...scope,
  meaning: z.enum(MEANINGS).default('combined'),
  pairs: z
    .array(z.tuple([word, word]))
    .max(100_000)
    .optional(),
  /** By default the corpora, if there are any; else the dictionary, unless the lexicon relates words. */
  lookAlikes: z.enum(LOOK_ALIKES_FROM).optional(),
};

export type Scope = z.output<z.ZodObject<typeof scope>>;
export type Subject = z.output<z.ZodObject<typeof subject>>;
export type ListRequest = z.output<z.ZodObject<typeof list>>;

export const divergenceCommands = {
  /** Scores the lexicon's related words and look-alikes, ranked, or else the pairs given, in order. */
  'divergence.score': takes({ ...list, save: z.boolean().default(false) }).gives<DivergenceRun>(),
  /** The saved runs, newest first. */
  'divergence.runs': takes({}).gives<(SavedRun & RunState)[]>(),
  /** Reads a list of pairs from a file or a pasted text. */
  'divergence.readPairs': takes({
    languages: scope.languages,
    files: files.optional(),
    text: z.string().max(10_000_000).default(''),
  }).gives<Both<string>[]>(),
  /** The languages of the project, and then the others of the built-in dictionary. */
  'divergence.languages': takes({}).gives<OfferedLanguage[]>(),
  'divergence.records': takes({ languages: scope.languages }).gives<CaseRecord[]>(),
  'divergence.evidence': takes({ ...subject, words: z.tuple([id, id]).default(['', '']) }).gives<CaseEvidence>(),
  'divergence.concordance': takes({
    ...subject,
    showing: z.enum(['both', 'first', 'second']),
    limit: z.int().min(1).max(2000).default(20),
  }).gives<Concordance & { corpus: string }>(),
  /** Both words' occurrences, clustered by an encoder. */
  'divergence.clusters': takes(subject).gives<ClusterMap & Provenance>(),
  /** By word vectors or, which takes some seconds, with `encoder`. */
  'divergence.neighbours': takes({ ...subject, encoder: z.boolean().default(false) }).gives<Neighbours>(),
  /** Writes the false friends that are on record, and the first `flagged` of those that nobody has judged, for Anki. */
  'divergence.cards': takes({ ...list, flagged: z.int().min(0).max(5000).default(0), out }).gives<{
    pairs: number;
    /** Pairs that were left out because a meaning is unknown. */
    skipped: number;
  }>(),
};
