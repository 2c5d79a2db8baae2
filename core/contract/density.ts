import { z } from 'zod';
import { METHODS, referenceChoice, type Density, type Efficiency } from '../density/run.ts';
import type { Passage } from '../density/translation.ts';
import type { LanguageName } from '../text/languages.ts';
import { files, takes } from './command.ts';

/** In characters: several times the longest novel. */
export const LONGEST_TEXT = 20_000_000;

const name = z.string().max(1000);

/** Whether keeping a result took the place of an earlier one. */
interface Replacing {
  replaced: boolean;
}

interface SyllableCount {
  word: string;
  syllables: number;
  /** By the published letter rules. */
  baseline: number;
}

const counts = z.array(z.array(z.int().min(0)));

export const densityCommands = {
  'density.syllables': takes({ files, language: name, encoding: name.default('') }).gives<{
    language: string;
    counting: Density['counting'];
    words: SyllableCount[];
  }>(),
  'density.open': takes({ files, encoding: name.default('') }).gives<string>(),
  'density.sources': takes({}).gives<{
    corpora: { name: string; genre: string; languages: LanguageName[] }[];
    /** The languages of the built-in reference. */
    builtIn: LanguageName[];
    /** The tags of the languages that have imported vectors, and whether an encoder is installed for the others. */
    vectors: string[];
    encoder: boolean;
  }>(),
  /** The tag of a text's language, or '' if it cannot be told. */
  'density.language': takes({ text: z.string().max(LONGEST_TEXT) }).gives<string>(),
  'density.analyse': takes({
    text: z.string().max(LONGEST_TEXT),
    /** Empty to have it found. */
    language: name.default(''),
    method: z.enum(METHODS).default('forest'),
    source: referenceChoice.prefault({}),
    model: name.default(''),
    /** Keeps the result in the project under this name. */
    keep: name.default(''),
  }).gives<Density & Replacing>(),
  /** Each list has the syllables of a text's sentences, by paragraph. */
  'density.align': takes({ source: counts, target: counts }).gives<Passage[]>(),
  'density.efficiency': takes({
    source: referenceChoice.prefault({}),
    languages: z.array(name).default([]),
    base: name.default(''),
    /** Leaves out lines with fewer characters than this in any language. */
    shortest: z.int().min(0).default(0),
    keep: z.boolean().default(false),
  }).gives<Efficiency & Replacing>(),
};
