import { z } from 'zod';
import { treeOptions, vocabularyOptions, type TreeFigures } from '../comparison/runs.ts';
import type { Standing } from '../comparison/trees/classification.ts';
import type { Network } from '../comparison/trees/neighbor-net.ts';
import type { Tree } from '../comparison/trees/tree.ts';
import type { Basis } from '../lexicon/records.ts';
import { files, id, ids, out, takes } from './command.ts';
import type { SoundOrigins } from './sounds.ts';

/** For words without a transcription: whether to take their letters in place of a generated pronunciation. */
const spelling = z.boolean().default(false);
const text = z.string().trim().max(1000);
const note = z.string().max(100_000);

/** `id` is '' for a set's etymon. */
export interface CitedWord {
  id: string;
  language: string;
  form: string;
  concept: string;
}

export interface CitedSet {
  id: string;
  label: string;
  concept: string;
}

export interface PatternRow {
  id: string;
  /** Each language's usual sound, by its ID; '-' is nothing. */
  sounds: Record<string, string>;
  conditioned: { language: string; sound: string; environment: string }[];
  /** The sound that most languages have. */
  commonest: string;
  environment: string;
  sites: number;
  /** Those that nobody has explained. */
  exceptions: number;
  /** As a person named it, or ''. */
  protoSound: string;
  note: string;
  isJudged: boolean;
}

export interface PatternTable extends SoundOrigins {
  languages: string[];
  patterns: PatternRow[];
  totals: { sets: number; sites: number; patterned: number; patterns: number; regularity: number | null };
}

/** A sound that is not the `expected` one, which is '' where its site fits no pattern. */
export interface Deviation {
  sound: string;
  expected: string;
  /** The note of whoever explained it, or null if nobody has. */
  explanation: string | null;
}

export interface PatternDetail {
  /** What the known proto-forms or the directions of change suggest, the likeliest first. */
  suggested: { basis: 'named' | 'known forms' | 'directions'; options: { sound: string; chance: number }[] };
  sites: {
    anchor: string;
    set: CitedSet;
    column: number;
    example: string;
    exceptions: (Deviation & { word: CitedWord })[];
  }[];
  /** The ways to split it, each with the number of sites that it would take. */
  splits: { environment: string; language: string; sound: string; sites: number }[];
}

export interface SetView extends CitedSet {
  regularity: number | null;
  /** The pattern of each column, or ''. */
  patterns: string[];
  rows: {
    word: CitedWord;
    morpheme: number;
    cells: string[];
    regularity: number | null;
    /** Why it does not count toward patterns, or ''. */
    status: '' | 'loan' | 'computed' | 'not counted';
    deviations: (Deviation & { column: number })[];
  }[];
}

export interface IrregularRow {
  word: CitedWord;
  morpheme: number;
  set: CitedSet;
  regularity: number | null;
  doubt: number;
  deviations: Deviation[];
  better: (CitedSet & { forms: string[] }) | null;
}

export interface Predicted {
  segments: string;
  /** The chance that every sound is right. It is null for a proto-form from the patterns alone, which has `support`. */
  confidence: number | null;
  support: number | null;
  alternatives: { segments: string; confidence: number | null }[];
}

export interface PredictionRow extends Predicted {
  set: CitedSet;
  language: string;
  witnesses: number;
  /** A few of the other languages' words. */
  cognates: CitedWord[];
  /** The language's own words for the set's concept. */
  present: CitedWord[];
  /** Its words for other meanings that are like the predicted one, the likest first. */
  shifted: (CitedWord & { edits: number; set: string; setSize: number })[];
  /** The set's etymon if it was computed and nobody has checked it, or ''. */
  unchecked: string;
}

export interface PredictionDetail extends Predicted {
  /** One for each column of the set's alignment, and one for each end of the word. */
  sites: {
    column: number;
    outcome: string;
    chance: number;
    pattern:
      (Pick<PatternRow, 'id' | 'commonest' | 'protoSound' | 'sites'> & { agreeing: number; attested: number }) | null;
  }[];
}

export interface ChangeRow {
  from: string;
  to: string;
  environment: string;
  /** Whether most of its proto-sounds are only Kinword's proposals. */
  isComputed: boolean;
  examples: Descent[];
  exceptions: Descent[];
}

export interface Descent {
  word: CitedWord;
  set: CitedSet;
  column: number;
  sound: string;
  /** The set's known proto-form, or ''. */
  protoForm: string;
  explanation: string | null;
}

export interface LoanRow {
  id: string;
  word: CitedWord;
  donorLanguage: string;
  source: CitedWord | null;
  doubt: boolean;
  basis: Basis;
  note: string;
}

export interface SharedCognates {
  languages: string[];
  /** Square tables, a row after a row. */
  compared: Float64Array;
  cognate: Float64Array;
  notes: string[];
}

export interface GroupEvidence extends Standing {
  /** The names of the languages that have no place in Glottolog's classification, and so no part in the standing. */
  unclassified: string[];
  supporting: SetOnGroup[];
  contradicting: SetOnGroup[];
  totals: { supporting: number; contradicting: number };
}

export interface SetOnGroup {
  set: CitedSet;
  example: string;
  inside: { have: number; lack: number };
  outside: { have: number; lack: number };
}

export const PICTURES = ['tree', 'network'] as const;

export const comparisonCommands = {
  /** The languages that have no words, such as one that is only named as a donor. */
  'comparison.wordless': takes({}).gives<string[]>(),
  'comparison.patterns': takes({ spelling }).gives<PatternTable>(),
  'comparison.pattern': takes({ spelling, id }).gives<PatternDetail | null>(),
  /** An empty proto-sound takes the name away. It gives the pattern's ID, which stays the same from then on. */
  'comparison.name': takes({ spelling, id, protoSound: text.optional(), note: note.optional() }).gives<string>(),
  /** Merges patterns into the first. */
  'comparison.merge': takes({ spelling, ids: ids.min(2) }).gives<string>(),
  /** Splits off the sites in an environment, those at which a language has a sound, or those of some sets. */
  'comparison.split': takes({
    spelling,
    id,
    environment: text.default(''),
    language: id.default(''),
    sound: text.default(''),
    anchors: ids.default([]),
  }).gives<string>(),
  /** Withdraws all that was said of a pattern. */
  'comparison.reset': takes({ spelling, id }).gives(),
  /** Accounts for a word's having one sound for another or, with neither given, for all that is odd about it. A null note takes that back. */
  'comparison.explain': takes({
    spelling,
    word: id,
    sound: text.optional(),
    expected: text.optional(),
    note: note.nullable().default(''),
  }).gives(),

  'comparison.set': takes({ spelling, id }).gives<SetView | null>(),
  /** Every set with words of two languages, the least regular first. */
  'comparison.regularity': takes({ spelling }).gives<
    (CitedSet & { regularity: number; words: (CitedWord & { regularity: number | null })[] })[]
  >(),
  'comparison.irregular': takes({ spelling, language: id.default(''), limit: z.int().min(0).optional() }).gives<{
    rows: IrregularRow[];
    total: number;
  }>(),

  /** For the sets that lack a word of the language and have words of at least `witnesses` others. */
  'comparison.predict': takes({ spelling, language: id, witnesses: z.int().min(1).default(1) }).gives<
    PredictionRow[]
  >(),
  /** For the question marks of a table that has a set a row and a language a column. */
  'comparison.predictTable': takes({ spelling, files }).gives<(Predicted & { set: string; language: string })[]>(),
  /** The word of one language in one set, with its own word left out if it has one. */
  'comparison.prediction': takes({
    spelling,
    set: id,
    language: id,
    asProtoForm: z.boolean().default(false),
  }).gives<PredictionDetail | null>(),
  /** For each language that a set lacks. */
  'comparison.gaps': takes({ spelling, set: id }).gives<(Predicted & { language: string })[]>(),
  /** Writes the predicted words that a language is not known to have, for asking its speakers. */
  'comparison.elicit': takes({ spelling, language: id, witnesses: z.int().min(1).default(2), out }).gives<{
    words: number;
  }>(),

  /** Marks a language, given by its ID, tag or name, as a proto-language. It is added if the project lacks it. No daughters means all. */
  'comparison.proto': takes({
    language: text.min(1),
    proto: z.boolean().default(true),
    daughters: ids.default([]),
  }).gives<string>(),
  /** For the sets that lack a proto-form and have words of at least `witnesses` daughters. `known` counts those that have one. */
  'comparison.reconstruct': takes({ spelling, language: id, witnesses: z.int().min(1).default(2) }).gives<{
    rows: PredictionRow[];
    known: number;
    byPatterns: boolean;
  }>(),
  /** Makes forms the etyma of their sets. Those accepted in bulk are tagged as computed. */
  'comparison.acceptEtyma': takes({
    language: id,
    forms: z.array(z.object({ set: id, segments: text.min(1) })).min(1),
    bulk: z.boolean().default(false),
  }).gives(),
  'comparison.changes': takes({ spelling, language: id, daughter: id }).gives<ChangeRow[]>(),

  /** The recorded loans, and the family that each language is taken to be of, by its ID. */
  'comparison.loans': takes({}).gives<{ loans: LoanRow[]; families: Record<string, string> }>(),

  'comparison.shared': takes(vocabularyOptions).gives<SharedCognates>(),
  /** The words behind one cell of the matrix, a concept a row. */
  'comparison.sharedWords': takes({ a: id, b: id, loans: vocabularyOptions.loans }).gives<
    { concept: string; a: string; b: string; cognacy: number; set: string }[]
  >(),
  /** With `save`, it is kept as a run. `classification` is Glottolog's, and `standings` are in the order of the tree's nodes. */
  'comparison.tree': takes({ ...treeOptions.shape, save: z.boolean().default(false) }).gives<
    TreeFigures & { classification: Tree | null; unclassified: string[]; standings: Standing[] }
  >(),
  'comparison.network': takes(vocabularyOptions).gives<Network & { languages: string[]; notes: string[] }>(),
  'comparison.group': takes({ ...vocabularyOptions, group: ids.min(1) }).gives<GroupEvidence>(),
  /** The file's extension says whether it is SVG, PNG or, for a tree, Newick. */
  'comparison.export': takes({ ...treeOptions.shape, picture: z.enum(PICTURES), out }).gives(),

  /** Saves the runs that the comparative appendix shows. Without `tree`, a saved tree is brought up to date. */
  'comparison.prepare': takes({ spelling: z.boolean().optional(), tree: treeOptions.optional() }).gives(),
};
