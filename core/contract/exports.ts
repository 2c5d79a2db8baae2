import { z } from 'zod';
import { out, takes } from './command.ts';

export const EXPORT_FORMATS = ['edictor', 'cldf', 'csv', 'xlsx', 'lift', 'nexus', 'review'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export const NEXUS_PROGRAMS = ['splitstree', 'mrbayes', 'beast'] as const;
export const NEXUS_UNITS = ['words', 'morphemes'] as const;
/** A loan is left out, is a character of its own, or counts as cognate with its source. */
export const NEXUS_LOANS = ['missing', 'separate', 'cognate'] as const;

const nexusOptions = z.object({
  for: z.enum(NEXUS_PROGRAMS).default('splitstree'),
  /** Without it, the unit by which more words are coded. */
  unit: z.enum(NEXUS_UNITS).optional(),
  loans: z.enum(NEXUS_LOANS).default('missing'),
  /** Count doubtful links as certain. */
  doubtful: z.boolean().default(false),
});
export type NexusOptions = z.output<typeof nexusOptions>;

/** Something of the project's that an export does not hold. */
export interface Loss {
  kind: string;
  count: number;
  text: string;
}

const choice = { format: z.enum(EXPORT_FORMATS), languages: z.array(z.string()).optional(), ...nexusOptions.shape };

export const exportCommands = {
  'lexicon.losses': takes(choice).gives<Loss[]>(),
  'lexicon.export': takes({ out, ...choice }).gives(),
};
