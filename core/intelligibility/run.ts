import { z } from 'zod';
import { RECORDS } from '../lexicon/records.ts';
import type { Listed, Run } from '../runs/index.ts';
import type { Gap } from './gaps.ts';
import { scoreOptions } from './options.ts';
import { scoreSummary, type Contribution } from './score.ts';

/** A language of a run, and how its words were treated. */
const runLanguage = z.object({
  id: z.string(),
  /** The shortest tag, or the name of a variety that has none. Cells name their languages by it. */
  label: z.string(),
  name: z.string(),
  matching: z.string(),
  stopWords: z.int(),
  /** Whether the user had edited its stop words. */
  ownStopWords: z.boolean().default(false),
  transliteration: z.string(),
  /** Where its sounds came from; '' in a run by spelling. */
  pronunciation: z.string(),
});
export type RunLanguage = z.output<typeof runLanguage>;

/** How much of a text in the speaker's language a listener understands. */
const scoreCell = z.object({
  speaker: z.string(),
  listener: z.string(),
  ...scoreSummary.shape,
  withoutDoubtful: z.number().nullable(),
  withoutProposals: z.number().nullable(),
  /** A hash of all that the score depends on. */
  fingerprint: z.string(),
});
export type ScoreCell = z.output<typeof scoreCell>;

const hash = z.string().regex(/^[\w-]*$/);

/** All that a run is worked out from. */
const scorePlan = z.object({
  options: scoreOptions,
  corpus: RECORDS.resource.extend({ id: z.string() }),
  /** The hash of the encoder or of the vectors; '' for corpus meaning. */
  meaningHash: hash,
  /** The hashes under which the project keeps the words of each language and the links of each pair of them. */
  inputs: z.object({ languages: z.array(hash), links: z.array(hash) }),
});
export type ScorePlan = z.output<typeof scorePlan>;

const figures = scorePlan.extend({
  /** What the encoder ran on; '' without one. */
  provider: z.string(),
  languages: z.array(runLanguage),
  scores: z.array(scoreCell),
});
export type ScoreFigures = z.output<typeof figures>;

export const INTELLIGIBILITY_RUN = { kind: 'intelligibility', version: 9, schema: figures };

export type IntelligibilityRun = Run<ScoreFigures>;

export interface ListedRun extends Listed<ScoreFigures> {
  /** The fingerprints of the cells that the project's changes may affect. */
  staleCells: string[];
}

export const cellOf = (run: { scores: ScoreCell[] }, speaker: string, listener: string): ScoreCell | undefined =>
  run.scores.find((cell) => cell.speaker === speaker && cell.listener === listener);

/** The name of a run's language. */
export const nameIn = (run: { languages: RunLanguage[] }, label: string): string =>
  run.languages.find((language) => language.label === label)?.name ?? label;

/** A pair of words and its share in a score. `a` is the speaker's word. */
export interface PairRow extends Omit<Contribution, 'relative'> {
  a: string;
  b: string;
  formA: string;
  formB: string;
  /** The letters or sounds whose similarity was measured. */
  compared: [string, string];
  /** Those of the two words that the voice took for foreign or spelled out, so that their sounds may be wrong. */
  suspect: string[];
  /** All the forms in the corpus that were taken for each word. */
  spellings: [string[], string[]];
  origin: 'inherited' | 'borrowed' | 'unknown';
  borrowed: boolean;
  doubt: boolean;
  bulk: boolean;
  falseFriend: boolean;
}

export interface CellDetails {
  /** By contribution. */
  pairs: PairRow[];
  gaps: Gap[];
}

/** The most characters that the reading view takes. */
export const LONGEST_READING = 200_000;
