import { z } from 'zod';
import { files, takes } from './command.ts';

/** The language that leaves a file or column out of a corpus. */
export const LEFT_OUT = '-';

/** What to align: sentences, or lines that are kept whole. With 'none', line n matches line n. */
export const ALIGN = ['sentences', 'lines', 'none'] as const;
export type Align = (typeof ALIGN)[number];

/** The ways in which the texts of a corpus come to stand side by side. */
export const JOINS = {
  line: 'line by line',
  key: 'by the reference before each line',
  time: 'by time',
  link: 'by the links of their alignment file',
  alignment: 'by aligning their sentences',
};
export type Join = keyof typeof JOINS;

/** A text of a corpus: a file, a column, a tier, or a language of a TMX file. */
export interface CorpusStream {
  label: string;
  language: string;
  sample: string[];
  encoding: string;
}

export interface CorpusPreview {
  kind: 'lines' | 'table' | 'tmx' | 'tiers';
  streams: CorpusStream[];
  /** For several files: how they will be joined unless the user says otherwise. */
  join?: Join;
  /** For plain files whose numbers of lines differ: those numbers. */
  unequal?: number[];
}

export interface CorpusSummary {
  sentences: number;
  languages: string[];
  tokens: number[];
  /** Lines, counted from 1, in which one language's text seems not to match the others. */
  misaligned: { language: string; from: number; to: number }[];
}

/** A line of a corpus that Kinword aligned, with each language's sentences. */
export interface AlignedRow {
  cells: string[][];
  doubtful: boolean;
}

const line = z.int().min(1);
/** A language, by its place among the corpus's. */
const column = z.int().min(0);

/** Lines count from 1, as they stand after the corrections before. */
const correction = z.union([
  /** A cell's first sentence goes to the line before, or its last to the line after or to a new line. */
  z.strictObject({ action: z.enum(['up', 'down', 'detach']), line, column }),
  /** Join a line with the next; move each language's last sentence to a new line; or say that it is right. */
  z.strictObject({ action: z.enum(['join', 'split', 'confirm']), line }),
]);
export type Correction = z.output<typeof correction>;

const corpusFiles = {
  files,
  languages: z.array(z.string()).optional(),
  encoding: z.string().optional(),
  align: z.enum(ALIGN).optional(),
};

export const corpusCommands = {
  'corpus.preview': takes(corpusFiles).gives<CorpusPreview>(),
  /** `unpaired` counts the lines that only some languages have, where Kinword joined the texts; `doubtful` counts places. */
  'corpus.import': takes({
    ...corpusFiles,
    name: z.string().trim().min(1).max(200),
    licence: z.string().max(1000).optional(),
    genre: z.string().max(1000).optional(),
    /** Let other texts take the place of a corpus that has this name. */
    replace: z.boolean().default(false),
  }).gives<CorpusSummary & { encodings: string[]; join: Join; unpaired: number; doubtful: number }>(),
  /** Lines of a corpus, a cell for each language. `from` counts from 1. */
  'corpus.lines': takes({ corpus: z.string(), from: line, count: z.int().min(1).max(500) }).gives<string[][]>(),
  'corpus.alignment': takes({ corpus: z.string() }).gives<{ hash: string; languages: string[]; rows: AlignedRow[] }>(),
  /** One undo step. `hash` is that of the corpus whose lines the corrections count. */
  'corpus.correct': takes({ corpus: z.string(), hash: z.string(), corrections: z.array(correction).min(1) }).gives<{
    hash: string;
    sentences: number;
    doubtful: number;
  }>(),
};
