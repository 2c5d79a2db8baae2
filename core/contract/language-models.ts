import { z } from 'zod';
import type { Perplexity, ScoredSentence, Unit } from '../language-models/model.ts';
import type { LetterMap } from '../language-models/reader.ts';
import { KINDS, PRESETS, sizesSchema, type Kind, type TrainingResult } from '../language-models/training.ts';
import { files, out, takes } from './command.ts';
import type { ModelInfo } from './models.ts';

export const UNIT_NAMES = ['nats', 'bits', 'hartleys'] as const satisfies Unit[];

/** The most letters on either side of a row of a letter map. */
export const LONGEST_GROUP = 20;

const model = z.string().min(1).max(4000);
const modelName = z
  .string()
  .regex(/^[\p{L}\p{N}][\p{L}\p{N}_.-]{0,99}$/u, 'Use letters, digits, dots, hyphens and underscores');
const pretokenised = z.boolean().default(false);
const letters = z.array(z.tuple([z.string().max(LONGEST_GROUP), z.string().max(LONGEST_GROUP)])).max(1000);
/** The text's language and the reader's, as in "pl:cs". */
const reader = z.string().max(200);

/** Files with a sentence a line, or else one language of a corpus in the project. */
const text = {
  files: files.optional(),
  encoding: z.string().optional(),
  corpus: z.object({ name: z.string(), language: z.string() }).optional(),
};

export interface PythonStatus {
  /** A Python that has what training needs. */
  python: string | null;
  problem: string;
  /** What to type in a terminal to get one. */
  commands: string[];
}

export const languageModelsCommands = {
  'lm.list': takes({}).gives<ModelInfo[]>(),
  'lm.python': takes({}).gives<PythonStatus>(),
  /** Writes to `out`, or installs the model under `name`. A neural model's progress has its loss curve as the detail. */
  'lm.train': takes({
    ...text,
    /** The last of the files is for the perplexity, not for training. */
    lastHeldOut: z.boolean().default(false),
    out: out.optional(),
    name: modelName.optional(),
    kind: z.enum(Object.keys(KINDS) as [Kind]),
    order: z.int().default(3),
    characters: z.boolean().default(false),
    pretokenised,
    preset: z.enum(PRESETS).default('small'),
    sizes: sizesSchema.partial().default({}),
  }).gives<TrainingResult>(),
  'lm.perplexity': takes({ ...text, model, pretokenised }).gives<Perplexity>(),
  /** Installs a copy of an ARPA file. */
  'lm.import': takes({ files }).gives<ModelInfo>(),
  'lm.export': takes({ model, out }).gives(),
  /** Scores `sentences`, or the lines of `files`. */
  'surprisal.score': takes({
    ...text,
    sentences: z.array(z.string().max(1_000_000)).optional(),
    model,
    unit: z.enum(UNIT_NAMES).default('nats'),
    letters: letters.default([]),
    pretokenised,
    startToken: z.boolean().default(true),
    /** false leaves each word's pieces out, which are most of a long text's result. */
    pieces: z.boolean().default(true),
  }).gives<{ sentences: ScoredSentence[] }>(),
  /** The letter map from a table if one is given; else the open project's own; else the preset; else null. */
  'reader.letters': takes({ reader: reader.optional(), files: files.optional() }).gives<LetterMap | null>(),
  /** null goes back to the preset. */
  'reader.save': takes({ reader, letters: letters.nullable() }).gives(),
};
