import { z } from 'zod';
import type { Alignment } from '../comprehension/distance/aligner.ts';
import type { Comparison, PairDistance, PairDistances, Recognition } from '../comprehension/distance/compare.ts';
import { costTable, FORMS } from '../comprehension/distance/costs.ts';
import type { Validation } from '../comprehension/distance/validation.ts';
import { experimentOptions, type ExperimentOptions } from '../comprehension/experiment/options.ts';
import type { LeftOut } from '../comprehension/experiment/plan.ts';
import type { Answer, Tally } from '../comprehension/experiment/scoring.ts';
import { keptModel, type KeptModel } from '../comprehension/models.ts';
import { VERSIONS, type Version } from '../comprehension/stimuli/columns.ts';
import type { MeasuredLink } from '../comprehension/stimuli/measures.ts';
import type { StimulusDifference } from '../comprehension/stimuli/merge.ts';
import {
  linkEdit,
  RECORDINGS,
  ROLES,
  stimulusFields,
  type RecordingField,
  type Role,
  type Roles,
} from '../comprehension/stimuli/stimulus.ts';
import type { StimulusTable } from '../comprehension/stimuli/table.ts';
import type { StudySummary } from '../comprehension/summary.ts';
import type { Skipped } from '../formats/draft.ts';
import { ANSWER_TASKS } from '../lexicon/study-records.ts';
import type { RunHeader, RunState } from '../runs/index.ts';
import type { CorrelationTest } from '../stats/correlation.ts';
import { CORRECTIONS, CORRELATION_METHODS, FAMILIES, formulaSchema } from '../stats/formula.ts';
import type { Model, SubsetFit } from '../stats/subsets.ts';
import { files, id, ids, out, takes } from './command.ts';

const text = z.string().max(2000);
/** The language of the stimuli and that of the readers, as in "pl:cs". '' is the project's only pair. */
const pair = text.default('');
/** Conditions on the table's columns, as in "mark = false-friend and distance > 0.5". */
const filter = text.default('');

const stimulusImport = {
  files,
  languages: z.array(text).max(2).default([]),
  /** Overrules the recognised columns; '' leaves a role empty. */
  roles: z.partialRecord(z.enum(Object.keys(ROLES) as [Role]), text).default({}),
  sheet: text.optional(),
  encoding: text.optional(),
  /** Take the file's values where they differ from the project's. */
  replace: z.boolean().default(false),
};

export interface StimulusImport {
  /** Each file or sheet as it was understood. */
  tables: {
    name: string;
    encoding: string;
    headers: string[];
    sample: string[][];
    roles: Roles;
    languages: string[];
  }[];
  added: number;
  updated: number;
  differences: StimulusDifference[];
  skipped: Skipped[];
  /** In a preview, why it cannot be imported as it is understood now. */
  problem?: string;
}

/** Surprisal that should be scored again. `model` is '' where it is not installed. */
export interface OutdatedSurprisal {
  model: string;
  version: Version;
  ids: string[];
  reason: string;
}

export interface ComparedList extends Omit<Comparison, 'pairs'> {
  pairs: (PairDistance & Partial<Recognition> & { human?: number | null })[];
  /** What is compared, in words. */
  units: string;
  encoding: string;
  skipped: Skipped[];
  validation: Validation | null;
  notes: string[];
}

export interface Respondent extends Tally {
  id: string;
  name: string;
  participant: string;
  background: Record<string, string>;
  skill: number | null;
  unfinished: boolean;
  madeUp: boolean;
  /** Why their answers do not count, or ''. */
  exclusion: string;
}

/** An answer with the median time of those who gave it. */
export type TimedAnswer = Omit<Answer, 'positions'> & { seconds: number | null };

/** A table to read. Without a file, it is that of the open project. */
const table = { files: files.optional(), sheet: text.optional(), encoding: text.optional() };

const recordingField = z.enum(Object.keys(RECORDINGS) as [RecordingField]);

const factor = z.object({
  column: text,
  power: z.int().max(99).optional(),
  log: z.boolean().optional(),
  level: text.optional(),
});
const equation = z.object({
  family: z.enum(FAMILIES),
  coefficients: z.array(z.object({ name: z.string(), factors: z.array(factor), estimate: z.number().nullable() })),
  levels: z.record(z.string(), z.array(z.string())),
});

export const comprehensionCommands = {
  'stimuli.preview': takes(stimulusImport).gives<StimulusImport>(),
  'stimuli.import': takes(stimulusImport).gives<StimulusImport>(),
  'stimuli.table': takes({}).gives<StimulusTable & { outdated: OutdatedSurprisal[] }>(),
  'stimuli.summary': takes({}).gives<StudySummary>(),
  'stimuli.links': takes({ id }).gives<MeasuredLink[]>(),
  'stimuli.export': takes({ out }).gives(),
  /** Changes a stimulus or, without an ID, adds one. */
  'stimuli.save': takes({ id: id.optional(), fields: stimulusFields.partial() }).gives<string>(),
  /** Changes one word's translation or mark; null goes back to what Kinword finds. */
  'stimuli.link': takes({ id, key: text, edit: linkEdit.nullable() }).gives(),
  'stimuli.remove': takes({ ids }).gives(),
  /** Gives sound files to the stimuli that their names stand for. Without `field`, a stimulus with a sentence takes one for that. */
  'recordings.import': takes({ files, field: recordingField.optional() }).gives<{
    attached: { file: string; id: string; target: string; field: RecordingField }[];
    skipped: string[];
  }>(),
  /** Gives one stimulus a sound file or, without one, removes its recording. */
  'recordings.set': takes({ id, field: recordingField, files: files.optional() }).gives(),
  'recordings.sound': takes({ id, field: recordingField }).gives<Uint8Array>(),
  /** Adds columns with the surprisal of the targets and of the whole sentences. `notes` tell of unknown words. */
  'stimuli.surprisal': takes({
    model: text,
    version: z.enum(Object.keys(VERSIONS) as [Version]),
    filter,
    /** Only these stimuli, if any are given. */
    ids: ids.default([]),
  }).gives<{ scored: number; columns: string[]; unknown: number; notes: string[] }>(),

  /** Compares a list of word pairs, and needs no project. `files` are the list and then those named by `also`. */
  'distance.compare': takes({
    ...table,
    files,
    also: z.array(z.enum(['costs', 'vocabulary'])).default([]),
    languages: z.array(text),
    form: z.enum(FORMS).default('spelling'),
    costs: costTable.optional(),
    /** The column of human scores. */
    human: text.optional(),
  }).gives<ComparedList>(),
  'distance.summary': takes({ pair }).gives<PairDistances>(),
  /** `files` names a cost table to read. null costs are the usual ones. */
  'distance.configure': takes({
    pair,
    form: z.enum(FORMS).optional(),
    costs: costTable.nullable().optional(),
    files: files.optional(),
  }).gives(),
  'distance.try': takes({ pair, a: text.max(500), b: text.max(500) }).gives<Alignment>(),

  /** A project's rows are its stimuli or, if the outcome or a grouping belongs to single answers, those. */
  'statistics.fit': takes({ ...table, formula: formulaSchema, filter }).gives<Model>(),
  /** The same for several subsets of a project, of which one that cannot be fitted spoils no other. */
  'statistics.regress': takes(keptModel.shape).gives<SubsetFit[]>(),
  'statistics.predict': takes({ ...table, equation }).gives<(number | null)[]>(),
  'statistics.correlate': takes({
    ...table,
    pairs: z.array(z.tuple([text, text])),
    method: z.enum(CORRELATION_METHODS).default('pearson'),
    correction: z.enum(CORRECTIONS).default('holm'),
    filter,
  }).gives<CorrelationTest[]>(),
  'statistics.models': takes({}).gives<(KeptModel & RunHeader & RunState)[]>(),
  /** Keeps a model under a name, for reports; null removes it. */
  'statistics.keep': takes({ name: z.string().trim().min(1).max(200), model: keptModel.nullable() }).gives(),

  'experiment.options': takes({ pair }).gives<ExperimentOptions>(),
  'experiment.configure': takes({ pair, options: experimentOptions }).gives(),
  'experiment.export': takes({ out, pair, filter, options: experimentOptions }).gives<{
    tasks: { task: string; items: number; blocks: number }[];
    leftOut: LeftOut[];
  }>(),
  /**
   * `known` respondents were imported before, and `updated` ones have given more answers since. `unmatched` answers
   * belong to no stimulus here. A file that cannot be read is `skipped`, unless none can.
   */
  'responses.import': takes({ files, encoding: text.optional() }).gives<{
    added: number;
    updated: number;
    known: number;
    unmatched: number;
    skipped: string[];
  }>(),
  'responses.list': takes({}).gives<{ answers: TimedAnswer[]; respondents: Respondent[] }>(),
  /** The names of the columns that only single answers have, as far as they have values. */
  'responses.columns': takes({}).gives<string[]>(),
  /** Writes a table with an answer a row. */
  'responses.export': takes({ out }).gives<{ answers: number }>(),
  /** null takes a verdict back. */
  'responses.judge': takes({ stimulus: id, task: z.enum(ANSWER_TASKS), text, right: z.boolean().nullable() }).gives(),
  'responses.exclude': takes({ id, excluded: z.boolean().nullable() }).gives(),
};
