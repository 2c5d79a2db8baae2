import type { z } from 'zod';
import type { Command } from './command.ts';
import { curationCatalogues } from './curation/catalogues.ts';
import { curationEdits } from './curation/edits.ts';
import { densityCommands } from './density.ts';
import { divergenceCommands } from './divergence.ts';
import { dataCommands } from './data.ts';
import { curationQueries } from './curation/queries.ts';
import { modelsCommands } from './models.ts';
import { projectCommands } from './project.ts';
import { reportsCommands } from './reports.ts';
import { runsCommands } from './runs.ts';
import { comprehensionCommands } from './comprehension.ts';
import { intelligibilityCommands } from './intelligibility.ts';
import { proposalsCommands } from './proposals.ts';
import { languageModelsCommands } from './language-models.ts';
import { soundsCommands } from './sounds.ts';
import { teamCommands } from './team.ts';

/** Everything that the window and the command line can ask of the engine. */
export const COMMANDS = {
  project: projectCommands,
  data: dataCommands,
  curation: { ...curationQueries, ...curationEdits, ...curationCatalogues },
  team: teamCommands,
  proposals: proposalsCommands,
  sounds: soundsCommands,
  divergence: divergenceCommands,
  models: modelsCommands,
  intelligibility: intelligibilityCommands,
  'language-models': languageModelsCommands,
  comprehension: comprehensionCommands,
  density: densityCommands,
  runs: runsCommands,
  reports: reportsCommands,
};

export type FeatureName = keyof typeof COMMANDS;
export type CommandName = { [F in FeatureName]: keyof (typeof COMMANDS)[F] & string }[FeatureName];

/** The tables of all features as one type. */
type Commands = { [F in FeatureName]: (all: (typeof COMMANDS)[F]) => void }[FeatureName] extends (
  all: infer All,
) => void
  ? All
  : never;
type Parts<N> = Commands[N & keyof Commands] extends Command<infer Schema, infer Result> ? [Schema, Result] : never;

/** A command's arguments as a caller gives them, and as its handler gets them, with defaults filled in. */
export type Input<N extends CommandName> = z.input<Parts<N>[0]>;
export type Checked<N extends CommandName> = z.output<Parts<N>[0]>;
export type Output<N extends CommandName> = Parts<N>[1];

export type Call = <N extends CommandName>(name: N, input: Input<N>) => Promise<Output<N>>;
