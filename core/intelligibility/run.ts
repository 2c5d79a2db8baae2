import { z } from 'zod';
import type { Resource } from '../lexicon/records.ts';
import type { Gap } from './gaps.ts';
import type { Contribution, Score } from './score.ts';

/** Every choice that a score depends on. The first value of each is its default. */
export const studyOptions = z.object({
  /** May be empty when the project has one corpus. */
  corpus: z.string().default(''),
  /** IDs, tags or names; empty for all that both the lexicon and the corpus have. */
  languages: z.array(z.string()).default([]),
  form: z.enum(['spelling', 'sound']).default('spelling'),
  meaning: z.enum(['corpus', 'static', 'contextual']).default('corpus'),
  index: z.enum(['dli', 'listener']).default('dli'),
  /** The encoder for contextual meaning; empty for the default one. */
  model: z.string().default(''),
  /** Whether links marked doubtful count. */
  doubtful: z.boolean().default(true),
  /** Whether proposals accepted in bulk count. Those not yet accepted never do. */
  proposals: z.boolean().default(true),
  matching: z.enum(['tiered', 'stem']).default('tiered'),
  stopList: z.enum(['default', 'published']).default('default'),
  /** Compares the token as it stands in the text, not its dictionary form. */
  inflected: z.boolean().default(false),
  seed: z.int().default(1),
});

export type StudyOptions = z.output<typeof studyOptions>;

/** Options as a run records them, so that choices which make no difference do not tell two runs apart. */
export const inEffect = (options: StudyOptions): StudyOptions =>
  studyOptions.parse({
    ...options,
    languages: options.languages.toSorted(),
    model: options.meaning === 'contextual' ? options.model : '',
    // A listener hears each token as it stands.
    ...(options.index === 'listener' && { form: 'sound', inflected: true }),
  });

/** The published method. It leaves form, meaning source and model open, as the paper tries each. */
export const PUBLISHED = {
  index: 'dli',
  matching: 'stem',
  stopList: 'published',
  inflected: false,
} as const satisfies Partial<StudyOptions>;

/** Where the paper is silent, the preset keeps these choices of ours. */
export const KEPT_CHOICES = [
  'words are stemmed before their accents are removed',
  'a token with several relatives takes the highest',
  'a pair with no evidence of meaning takes the median',
  'contextual meaning drops duplicate occurrences and samples at most 250',
];

export const isPublished = (options: StudyOptions): boolean =>
  Object.entries(PUBLISHED).every(([name, value]) => options[name as keyof StudyOptions] === value);

export const INDEX_NAMES = { dli: 'D_LI', listener: 'Listener index' };

/** A run's options in a few words. */
export function describeOptions(options: StudyOptions): string {
  const published = isPublished(options);
  return [
    options.corpus,
    options.index === 'dli' ? `D_LI by ${options.form}` : 'listener index',
    `${options.meaning} meaning`,
    published && 'published method',
    !published && options.matching === 'stem' && 'stems only',
    !published && options.stopList === 'published' && 'spaCy stop words',
    options.inflected && options.index === 'dli' && 'inflected tokens',
    !options.doubtful && 'no doubtful links',
    !options.proposals && 'no bulk proposals',
  ]
    .filter(Boolean)
    .join(', ');
}

/** A language of a run, and how its words were treated. */
export interface StudyLanguage {
  id: string;
  /** The shortest tag, or the name of a variety that has none. Cells name their languages by it. */
  label: string;
  name: string;
  matching: string;
  stopWords: number;
  transliteration: string;
  /** Where its sounds came from; '' in a run by spelling. */
  pronunciation: string;
}

/** How much of a text in the speaker's language a listener understands. */
export interface StudyCell extends Score {
  speaker: string;
  listener: string;
  withoutDoubtful: number | null;
  withoutProposals: number | null;
  /** A hash of all that the score depends on. */
  fingerprint: string;
}

/** All that a run is worked out from. */
export interface StudyPlan {
  options: StudyOptions;
  corpus: Resource;
  /** The hash of the encoder or of the vectors; '' for corpus meaning. */
  meaningHash: string;
  /** The hashes under which the project keeps the words of each language and the links of each pair of them. */
  inputs: { languages: string[]; links: string[] };
}

export interface StudyRun extends StudyPlan {
  id: string;
  time: number;
  /** What the encoder ran on; '' without one. */
  provider: string;
  languages: StudyLanguage[];
  scores: StudyCell[];
}

export interface ListedRun extends StudyRun {
  /** Whether the project has changed in a way that may change these scores. */
  stale: boolean;
  /** The fingerprints of the cells that it may change. */
  staleCells: string[];
}

export const cellOf = (run: Pick<StudyRun, 'scores'>, speaker: string, listener: string): StudyCell | undefined =>
  run.scores.find((cell) => cell.speaker === speaker && cell.listener === listener);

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
