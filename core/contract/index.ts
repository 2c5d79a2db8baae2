import type { z } from 'zod';
import type { Command } from './command.ts';

/** Everything that the window and the command line can ask of the engine. Each table loads when it is needed. */
export const CONTRACTS = {
  project: async () => (await import('./project.ts')).projectCommands,
  data: async () => (await import('./data.ts')).dataCommands,
  curation: async () => (await import('./curation/index.ts')).curationCommands,
  team: async () => (await import('./team.ts')).teamCommands,
  proposals: async () => (await import('./proposals.ts')).proposalsCommands,
  sounds: async () => (await import('./sounds.ts')).soundsCommands,
  comparison: async () => (await import('./comparison.ts')).comparisonCommands,
  divergence: async () => (await import('./divergence.ts')).divergenceCommands,
  models: async () => (await import('./models.ts')).modelsCommands,
  intelligibility: async () => (await import('./intelligibility.ts')).intelligibilityCommands,
  'language-models': async () => (await import('./language-models.ts')).languageModelsCommands,
  comprehension: async () => (await import('./comprehension.ts')).comprehensionCommands,
  density: async () => (await import('./density.ts')).densityCommands,
  runs: async () => (await import('./runs.ts')).runsCommands,
  reports: async () => (await import('./reports.ts')).reportsCommands,
};

export type FeatureName = keyof typeof CONTRACTS;
export type CommandsOf<F extends FeatureName> = Awaited<ReturnType<(typeof CONTRACTS)[F]>>;
export type CommandName = { [F in FeatureName]: keyof CommandsOf<F> & string }[FeatureName];

/** The tables of all features as one type. */
type Commands = { [F in FeatureName]: (all: CommandsOf<F>) => void }[FeatureName] extends (all: infer All) => void
  ? All
  : never;
type Parts<N> = Commands[N & keyof Commands] extends Command<infer Schema, infer Result> ? [Schema, Result] : never;

/** A command's arguments as a caller gives them, and as its handler gets them, with defaults filled in. */
export type Input<N extends CommandName> = z.input<Parts<N>[0]>;
export type Checked<N extends CommandName> = z.output<Parts<N>[0]>;
export type Output<N extends CommandName> = Parts<N>[1];

export type Call = <N extends CommandName>(name: N, input: Input<N>) => Promise<Output<N>>;
