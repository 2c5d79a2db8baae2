import { z } from 'zod';
import { out, takes } from './command.ts';

export const EXPORT_FORMATS = ['edictor', 'cldf', 'csv', 'xlsx', 'lift', 'nexus', 'review'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export const exportCommands = {
  'lexicon.export': takes({ out, format: z.enum(EXPORT_FORMATS), languages: z.array(z.string()).optional() }).gives(),
};
