import { z } from 'zod';
import type { LanguageEfficiency } from '../density/efficiency.ts';
import type { Accuracy } from '../density/reference.ts';
import type { Passage } from '../density/translation.ts';
import type { LanguageName } from '../text/languages.ts';
import { files, id, takes } from './command.ts';

export const METHOD_NAMES = { forest: 'Random forest', vectors: 'Word-vector regression', shannon: 'Shannon density' };
export type Method = keyof typeof METHOD_NAMES;
export const METHODS = Object.keys(METHOD_NAMES) as Method[];

/** In characters: several times the longest novel. */
export const LONGEST_TEXT = 20_000_000;

const name = z.string().max(1000);

/** One corpus, the corpora of one genre, the built-in reference or, with none of these, every corpus of the project. */
const source = z.strictObject({
  corpus: name.default(''),
  genre: name.default(''),
  builtIn: z.boolean().default(false),
});
export type SourceChoice = z.output<typeof source>;

export interface CorpusUsed {
  name: string;
  /** Empty for the built-in reference. */
  hash: string;
}

/** What a measure was trained on, and how well it did. */
export interface Reference {
  corpora: CorpusUsed[];
  sentences: number;
  /** The languages whose translations gave the translation scores. */
  translations: string[];
  /** The word vectors or the encoder. */
  vectors: { name: string; hash: string; licence: string } | null;
  /** Null for Shannon density, which predicts nothing. */
  accuracy: Accuracy | null;
}

export interface Counts {
  syllables: number;
  words: number;
  characters: number;
}

/** Higher is denser. The percentile places the score among the reference's held-out sentences. */
export interface Scored extends Counts {
  score: number;
  percentile: number;
}

export interface ScoredSentence extends Scored {
  text: string;
  paragraph: number;
}

export interface Density extends Scored {
  method: Method;
  language: string;
  counting: 'phonemes' | 'letters';
  sentences: ScoredSentence[];
  reference: Reference;
}

export interface Efficiency {
  corpora: CorpusUsed[];
  base: string;
  /** The lines that were compared, of all the corpora's. */
  lines: number;
  totalLines: number;
  shortest: number;
  languages: LanguageEfficiency[];
}

export interface Bin {
  from: number;
  to: number;
  count: number;
}

/** What a project keeps of an analysis, for reports. */
export type DensityRun = { id: string; time: number; name: string } & (
  | { efficiency: Efficiency }
  | {
      text: Omit<Density, 'sentences'> & {
        count: number;
        bins: Bin[];
        densest: ScoredSentence[];
        loosest: ScoredSentence[];
      };
    }
);

interface SyllableCount {
  word: string;
  syllables: number;
  /** By the published letter rules. */
  baseline: number;
}

const counts = z.array(z.array(z.int().min(0)));

export const densityCommands = {
  'density.syllables': takes({ files, language: name, encoding: name.default('') }).gives<{
    language: string;
    counting: Density['counting'];
    words: SyllableCount[];
  }>(),
  'density.open': takes({ files, encoding: name.default('') }).gives<string>(),
  'density.sources': takes({}).gives<{
    corpora: { name: string; genre: string; languages: LanguageName[] }[];
    /** The languages of the built-in reference. */
    builtIn: LanguageName[];
    /** The tags of the languages that have imported vectors, and whether an encoder is installed for the others. */
    vectors: string[];
    encoder: boolean;
  }>(),
  'density.analyse': takes({
    text: z.string().max(LONGEST_TEXT),
    language: name,
    method: z.enum(METHODS).default('forest'),
    source: source.prefault({}),
    model: name.default(''),
    /** Keeps the result in the project under this name. */
    keep: name.default(''),
  }).gives<Density>(),
  /** Each list has the syllables of a text's sentences, by paragraph. */
  'density.align': takes({ source: counts, target: counts }).gives<Passage[]>(),
  'density.efficiency': takes({
    source: source.prefault({}),
    languages: z.array(name).default([]),
    base: name.default(''),
    /** Leaves out lines with fewer characters than this in any language. */
    shortest: z.int().min(0).default(0),
    keep: z.boolean().default(false),
  }).gives<Efficiency>(),
  'density.runs': takes({}).gives<DensityRun[]>(),
  'density.forget': takes({ id }).gives(),
};
