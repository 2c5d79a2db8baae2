import { z } from 'zod';
import type { Coding } from '../formats/codings.ts';
import type { Skipped } from '../formats/draft.ts';
import { LAYOUTS, mappingSchema, type Layout, type Mapping } from '../formats/table/mapping.ts';
import type { Resource } from '../lexicon/records.ts';
import type { Languoid } from '../text/glottolog.ts';
import { files, id, out, takes } from './command.ts';
import { corpusCommands, type CorpusSummary } from './corpora.ts';
import { exportCommands } from './exports.ts';

export const IMPORT_AS = ['judgements', 'proposals', 'false-friends', 'dictionary'] as const;
export type ImportAs = (typeof IMPORT_AS)[number];

/** Something on which a file and the project disagree. */
export interface Difference {
  key: string;
  applied: boolean;
  subject: string;
  line: number | null;
  field: string;
  here: string;
  there: string;
  /** All of that in words. */
  sentence: string;
  /** Taking the file's value would overrule what a person did here, so it is done only when asked for by its key. */
  byHand: boolean;
}

export interface TablePreview {
  mapping: Mapping;
  headers: string[];
  rows: string[][];
  sheets: string[];
  sheet: string;
}

export interface ReadFile {
  name: string;
  format: string;
  encoding: string;
  table?: TablePreview;
}

/** Words, sets, links (memberships and pairs) and proposals count what the import adds. */
export interface LexiconSummary {
  /** What the file calls its `languages`. */
  languageNames: string[];
  as: ImportAs;
  files: ReadFile[];
  languages: string[];
  rows: number;
  words: number;
  sets: number;
  links: number;
  borrowings: number;
  proposals: number;
  sources: number;
  /** Verdicts from a review sheet, and entries of a dictionary. */
  verdicts: number;
  entries: number;
  /** Records whose blank fields were filled, and differences that were corrected. */
  completed: number;
  corrected: number;
  /** Pairs that the files list more than once, in either order. */
  repeats: number;
  differences: Difference[];
  skipped: Skipped[];
  /** What was done to the files in reading them, as sentences. */
  notes: string[];
  /** Doubts about the reading. The import waits until they are put right or the reading is confirmed. */
  questions: string[];
  /** The rival codings of the same words, if there are several. */
  codings: Coding[];
}

const lexiconOptions = z.object({
  encoding: z.string().optional(),
  sheet: z.string().optional(),
  mapping: mappingSchema.optional(),
  layout: z.enum(Object.keys(LAYOUTS) as [Layout]).optional(),
  transposed: z.boolean().optional(),
  hasHeader: z.boolean().optional(),
  headerRows: z.int().min(1).max(20).optional(),
  /** Which of several rival codings becomes the sets. */
  coding: z.string().optional(),
  confirmed: z.boolean().optional(),
  languages: z.array(z.string()).optional(),
  columns: z.array(z.tuple([z.string(), z.string()])).optional(),
});
export type LexiconOptions = z.output<typeof lexiconOptions>;

const lexiconImport = {
  files,
  options: lexiconOptions.default({}),
  /** Without it, a scored list holds proposals and any other judgements. */
  as: z.enum(IMPORT_AS).optional(),
  /** The differences to act on, by key, or all of them. */
  correct: z.union([z.boolean(), z.array(z.string())]).default(false),
  /** Bring back words that were deleted here by hand. */
  restore: z.boolean().default(false),
  /** Who filled in a review sheet that names nobody. */
  reviewer: z.string().default(''),
};

export interface ResourceInfo extends Resource {
  /** Whether its content is on this computer. */
  present: boolean;
  summary?: CorpusSummary | undefined;
  /** For a corpus that Kinword aligned: how many doubtful places nobody has checked. */
  doubtful?: number | undefined;
}

export interface CatalogueEntry {
  id: string;
  name: string;
  kind: 'corpus' | 'lexicon' | 'dictionary' | 'vectors';
  description: string;
  publisher: string;
  licence: string;
  /** The parts that can be had, such as languages, each with its address. */
  parts: { id: string; label: string; url: string }[];
}

const catalogueChoice = { entry: id, parts: z.array(id).default([]) };

export const dataCommands = {
  ...corpusCommands,
  ...exportCommands,
  /** `problem` says why the files cannot be imported as they are understood now. */
  'lexicon.preview': takes(lexiconImport).gives<LexiconSummary & { problem?: string }>(),
  'lexicon.import': takes(lexiconImport).gives<LexiconSummary>(),
  'resources.list': takes({}).gives<ResourceInfo[]>(),
  'resources.remove': takes({ id }).gives(),
  /** Families, languages and dialects by name or code, the best match first. */
  'glottolog.search': takes({ text: z.string().max(200), limit: z.int().min(1).max(1000).default(20) }).gives<
    Languoid[]
  >(),
  'catalogue.list': takes({}).gives<CatalogueEntry[]>(),
  /** Asks the publisher how large the download is; null if it does not say. */
  'catalogue.size': takes(catalogueChoice).gives<number | null>(),
  'catalogue.download': takes({ ...catalogueChoice, out: out.optional() }).gives<{ files: string[] }>(),
  /** Saves what a screen shows, such as a chart or a table. */
  'file.save': takes({ out, data: z.union([z.string(), z.instanceof(Uint8Array)]) }).gives(),
};
