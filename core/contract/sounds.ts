import { z } from 'zod';
import type { Correspondences } from '../phonology/alignment/correspondences.ts';
import type { Fault } from '../phonology/faults.ts';
import type { InventorySound } from '../phonology/inventory.ts';
import { id, ids, takes } from './command.ts';

/** For words without a transcription: whether to take their letters in place of a generated pronunciation. */
const spelling = z.boolean().default(false);

/** Where the sounds came from, in sentences, and whether any word lacks a transcription. */
export interface SoundOrigins {
  notes: string[];
  hasUntranscribed: boolean;
}

export interface FaultySegment extends Fault {
  segment: string;
  words: number;
  languages: string[];
  examples: { id: string; language: string; form: string; transcription: string }[];
}

export const soundsCommands = {
  'sounds.correspondences': takes({ a: id, b: id, doubtful: z.boolean().default(false), spelling }).gives<
    Correspondences & SoundOrigins
  >(),
  /** Of all languages, unless some are named. */
  'sounds.inventories': takes({ languages: ids.default([]), spelling }).gives<
    (SoundOrigins & { language: string; sounds: InventorySound[] })[]
  >(),
  'sounds.faults': takes({ languages: ids.default([]) }).gives<FaultySegment[]>(),
  /** Each replacement is a segment and the space-separated segments to put in its place. */
  'sounds.replace': takes({
    replacements: z.array(z.tuple([z.string().trim().min(1).max(100), z.string().trim().max(100)])).min(1),
    languages: ids.default([]),
  }).gives<{ words: number }>(),
};
