import { z } from 'zod';
import type { Run } from '../runs/index.ts';

export const METHOD_NAMES = { forest: 'Random forest', vectors: 'Word-vector regression', shannon: 'Shannon density' };
export type Method = keyof typeof METHOD_NAMES;
export const METHODS = Object.keys(METHOD_NAMES) as Method[];

/** One corpus, the corpora of one genre, the built-in reference or, with none of these, every corpus of the project. */
export const referenceChoice = z.strictObject({
  corpus: z.string().max(1000).default(''),
  genre: z.string().max(1000).default(''),
  builtIn: z.boolean().default(false),
});
export type ReferenceChoice = z.output<typeof referenceChoice>;

/** The hash is empty for the built-in reference. */
const corpusUsed = z.object({ name: z.string(), hash: z.string() });
export type CorpusUsed = z.output<typeof corpusUsed>;

/** JSON writes NaN as null. */
const figure = z.union([z.number(), z.nan(), z.null().transform(() => NaN)]);

/** What a measure was trained on, and how well it did. */
const reference = z.object({
  corpora: z.array(corpusUsed),
  sentences: z.int(),
  /** The languages whose translations gave the translation scores. */
  translations: z.array(z.string()),
  /** The word vectors or the encoder. */
  vectors: z.object({ name: z.string(), hash: z.string(), licence: z.string() }).nullable(),
  /** Null for Shannon density, which predicts nothing. */
  accuracy: z.object({ r2: figure, baselineR2: figure, verdict: z.enum(['better', 'unclear', 'worse']) }).nullable(),
});
export type Reference = z.output<typeof reference>;

const counts = z.object({ syllables: z.number(), words: z.int(), characters: z.int() });
export type Counts = z.output<typeof counts>;

/** Higher is denser. The percentile places the score among the reference's held-out sentences. */
const scored = counts.extend({ score: figure, percentile: figure });

const scoredSentence = scored.extend({ text: z.string(), paragraph: z.int() });
export type ScoredSentence = z.output<typeof scoredSentence>;

const counting = z.enum(['phonemes', 'letters']);

const textTotals = scored.extend({
  method: z.enum(METHODS),
  language: z.string(),
  counting,
  reference,
  /** Says so if the text seems to be in another language than the one chosen; otherwise ''. */
  warning: z.string().default(''),
});

export interface Density extends z.output<typeof textTotals> {
  sentences: ScoredSentence[];
}

const bin = z.object({ from: z.number(), to: z.number(), count: z.int() });
export type Bin = z.output<typeof bin>;

/** A run keeps a text's totals, and not its sentences. */
const keptText = textTotals.extend({
  count: z.int(),
  bins: z.array(bin),
  densest: z.array(scoredSentence),
  loosest: z.array(scoredSentence),
});
export type KeptText = z.output<typeof keptText>;

const spent = z.object({ total: z.number(), ratio: figure, low: figure, high: figure });

const efficiency = z.object({
  corpora: z.array(corpusUsed),
  base: z.string(),
  /** The lines that were compared, of all the corpora's. */
  lines: z.int(),
  totalLines: z.int(),
  shortest: z.int(),
  languages: z.array(
    z.object({
      language: z.string(),
      name: z.string(),
      counting,
      syllables: spent,
      characters: spent,
      words: spent,
      sentences: spent,
      unitLength: figure,
      published: z.number().nullable(),
      coupe: z.number().nullable(),
    }),
  ),
});
export type Efficiency = z.output<typeof efficiency>;

const figures = z.union([
  z.object({
    /** `text` is the name under which the text was kept. */
    options: z.object({
      text: z.string(),
      language: z.string(),
      method: z.enum(METHODS),
      source: referenceChoice,
      model: z.string(),
    }),
    text: keptText,
  }),
  z.object({
    options: z.object({ source: referenceChoice, languages: z.array(z.string()), base: z.string(), shortest: z.int() }),
    efficiency,
  }),
]);
export type DensityFigures = z.output<typeof figures>;
export type DensityRun = Run<DensityFigures>;

export const DENSITY_RUN = { kind: 'density', version: 1, schema: figures };
