import { z } from 'zod';
import type { Concordance, Example } from '../corpus/concordance.ts';
import type { Associate } from '../corpus/associates.ts';
import type { Case } from '../divergence/cases.ts';
import type { Pair } from '../lexicon/records.ts';
import type { LanguageName } from '../text/languages.ts';
import { files, id, takes } from './command.ts';

export const MEANINGS = ['combined', 'corpus', 'static', 'contextual'] as const;
export type Meaning = (typeof MEANINGS)[number];

export type Both<T> = [T, T];

/** What produced meaning scores. Without an encoder, `model` and `provider` are ''. */
export interface Provenance {
  model: string;
  /** Of the encoder's weights. A study of static meaning gives that of its vectors. */
  hash: string;
  provider: string;
}

export interface DivergenceRun extends Provenance {
  id: string;
  time: number;
  /** `id` is '' for a language that the lexicon lacks. */
  languages: Both<LanguageName & { id: string }>;
  meaning: Meaning;
  /** The corpora and vectors that were used. */
  resources: { name: string; hash: string }[];
  /** What limits these scores, and what would help. */
  advice: string[];
  cases: Case[];
}

/** What is recorded of a pair, with the first language's word as `a`. */
export type CaseRecord = Pair & { keys: Both<string> };

export interface CorpusEvidence {
  corpus: string;
  sentences: number;
  /** The forms that were counted, commonest first. */
  forms: Both<string[]>;
  frequency: Both<number>;
  together: number;
  /** How often each word is rendered by the other, beyond chance. */
  rates: Both<number | null>;
  translations: Both<Associate[]>;
  collocates: Both<Associate[]>;
}

export interface CaseEvidence {
  corpora: CorpusEvidence[];
  glosses: Both<string>;
  /** Each word's English glosses in the built-in dictionary. */
  english: Both<string[]>;
  /** Each word's translations into the other language, from the dictionaries. */
  dictionary: Both<string[]>;
  /** The sets of either word, in all languages. */
  sets: { label: string; members: { id: string; language: string; form: string; gloss: string }[] }[];
}

export interface SenseCluster {
  side: 0 | 1;
  /** The word's commonest form in it. */
  form: string;
  points: { x: number; y: number; line: number }[];
  /** The sentences nearest to its centre. */
  typical: Example[];
}

export interface SenseMap extends Provenance {
  clusters: SenseCluster[];
  similarity: number | null;
  /** Whether each word's clustering converged. */
  settled: Both<boolean>;
}

export interface Neighbours {
  by: 'word vectors' | 'encoder' | '';
  /** For each word, the nearest words of the other language. */
  nearest: Both<{ word: string; similarity: number }[]>;
}

const word = z.string().trim().min(1).max(500);
const scope = {
  languages: z.array(word).length(2, 'Expected two values, such as es,pt,'),
  /** '' for all that have both languages. */
  corpus: z.string().default(''),
  /** '' for the default encoder, if there is one. */
  model: z.string().default(''),
};
/** With `exact`, a word stands for its own spelling and not for all forms with its stem. */
const subject = { ...scope, a: word, b: word, exact: z.boolean().default(false) };

export type Scope = z.output<z.ZodObject<typeof scope>>;
export type Subject = z.output<z.ZodObject<typeof subject>>;

export const divergenceCommands = {
  /** Scores the lexicon's related words, ranked, or else the pairs given, in order. */
  'divergence.score': takes({
    ...scope,
    meaning: z.enum(MEANINGS).default('combined'),
    pairs: z
      .array(z.tuple([word, word]))
      .max(100_000)
      .optional(),
    /** Adds the corpora's look-alikes, as is done anyway where the lexicon relates no words. */
    lookAlikes: z.boolean().default(false),
  }).gives<DivergenceRun>(),
  /** Reads a list of pairs from a file or a pasted text. */
  'divergence.readPairs': takes({
    languages: scope.languages,
    files: files.optional(),
    text: z.string().max(10_000_000).default(''),
  }).gives<Both<string>[]>(),
  /** The languages of the lexicon, the corpora and the vectors. */
  'divergence.languages': takes({}).gives<LanguageName[]>(),
  'divergence.records': takes({ languages: scope.languages }).gives<CaseRecord[]>(),
  'divergence.evidence': takes({ ...subject, words: z.tuple([id, id]).default(['', '']) }).gives<CaseEvidence>(),
  'divergence.concordance': takes({
    ...subject,
    showing: z.enum(['both', 'first', 'second']),
    limit: z.int().min(1).max(2000).default(20),
  }).gives<Concordance>(),
  'divergence.senses': takes(subject).gives<SenseMap>(),
  'divergence.neighbours': takes(subject).gives<Neighbours>(),
};
