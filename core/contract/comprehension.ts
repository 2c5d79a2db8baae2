import { z } from 'zod';
import type { Alignment } from '../comprehension/distance/aligner.ts';
import type { Comparison } from '../comprehension/distance/compare.ts';
import { costTable, FORMS, type CostTable, type Form } from '../comprehension/distance/costs.ts';
import { experimentOptions, type ExperimentOptions } from '../comprehension/experiment/plan.ts';
import type { Answer, Tally } from '../comprehension/experiment/scoring.ts';
import type { Skipped } from '../formats/draft.ts';
import { formulaSchema } from '../stats/formula.ts';
import type { SubsetFit } from '../stats/subsets.ts';
import { VERSIONS, type Version } from '../comprehension/stimuli/columns.ts';
import type { MeasuredLink } from '../comprehension/stimuli/measures.ts';
import type { StimulusDifference } from '../comprehension/stimuli/merge.ts';
import { linkEdit, ROLES, stimulusFields, TASKS, type Role, type Roles } from '../comprehension/stimuli/stimulus.ts';
import type { StimulusTable } from '../comprehension/stimuli/table.ts';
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

export interface PairDistances extends Omit<Comparison, 'pairs'> {
  form: Form;
  costs: CostTable;
  /** What is compared, in words. */
  units: string;
}

export interface Respondent extends Tally {
  id: string;
  name: string;
  background: Record<string, string>;
  /** Why their answers do not count, or ''. */
  exclusion: string;
}

export const keptModel = z.object({ formula: formulaSchema, filters: z.array(text).min(1).max(8) });
export type KeptModel = z.output<typeof keptModel>;

export const comprehensionCommands = {
  'stimuli.preview': takes(stimulusImport).gives<StimulusImport>(),
  'stimuli.import': takes(stimulusImport).gives<StimulusImport>(),
  'stimuli.table': takes({}).gives<StimulusTable>(),
  'stimuli.links': takes({ id }).gives<MeasuredLink[]>(),
  'stimuli.export': takes({ out }).gives(),
  /** Changes a stimulus or, without an ID, adds one. */
  'stimuli.save': takes({ id: id.optional(), fields: stimulusFields.partial() }).gives<string>(),
  /** Changes one word's translation or mark; null goes back to what Kinword finds. */
  'stimuli.link': takes({ id, key: text, edit: linkEdit.nullable() }).gives(),
  'stimuli.remove': takes({ ids }).gives(),
  /** Adds columns with the surprisal of the targets and of the whole sentences. */
  'stimuli.surprisal': takes({ model: text, version: z.enum(Object.keys(VERSIONS) as [Version]), filter }).gives<{
    scored: number;
    columns: string[];
  }>(),

  'distance.summary': takes({ pair }).gives<PairDistances>(),
  /** `files` names a cost table to read. null costs are the usual ones. */
  'distance.configure': takes({
    pair,
    form: z.enum(FORMS).optional(),
    costs: costTable.nullable().optional(),
    files: files.optional(),
  }).gives(),
  'distance.try': takes({ pair, a: text.max(500), b: text.max(500) }).gives<Alignment>(),

  'statistics.regress': takes(keptModel.shape).gives<SubsetFit[]>(),
  'statistics.models': takes({}).gives<(KeptModel & { name: string })[]>(),
  /** Keeps a model under a name, for reports; null removes it. */
  'statistics.keep': takes({ name: z.string().trim().min(1).max(200), model: keptModel.nullable() }).gives(),

  'experiment.options': takes({ pair }).gives<ExperimentOptions>(),
  'experiment.configure': takes({ pair, options: experimentOptions }).gives(),
  'experiment.export': takes({ out, pair, filter, options: experimentOptions }).gives<
    { task: string; items: number; blocks: number }[]
  >(),
  /** `known` files were imported before; `unmatched` answers belong to no stimulus here. */
  'responses.import': takes({ files, encoding: text.optional() }).gives<{
    added: number;
    known: number;
    unmatched: number;
  }>(),
  'responses.list': takes({}).gives<{ answers: Answer[]; respondents: Respondent[] }>(),
  /** null takes a verdict back. */
  'responses.judge': takes({ stimulus: id, task: z.enum(TASKS), text, right: z.boolean().nullable() }).gives(),
  'responses.exclude': takes({ id, excluded: z.boolean().nullable() }).gives(),
};
