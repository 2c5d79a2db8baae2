import { z } from 'zod';

/** Every choice that a score depends on. The first value of each is its default. */
export const scoreOptions = z.object({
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
  /** Whether proper names, and numbers written in digits, count as words of the text. */
  names: z.boolean().default(false),
  numbers: z.boolean().default(false),
  matching: z.enum(['tiered', 'stem']).default('tiered'),
  stopList: z.enum(['default', 'published']).default('default'),
  /** Compares the token as it stands in the text, not its dictionary form. */
  inflected: z.boolean().default(false),
  seed: z.int().default(1),
});

export type ScoreOptions = z.output<typeof scoreOptions>;
export type IndexName = ScoreOptions['index'];

/** Options as a run records them, so that choices which make no difference do not tell two runs apart. */
export const inEffect = (options: ScoreOptions): ScoreOptions =>
  scoreOptions.parse({
    ...options,
    languages: options.languages.toSorted(),
    model: options.meaning === 'contextual' ? options.model : '',
    // A listener hears each token as it stands.
    ...(options.index === 'listener' && { form: 'sound', inflected: true }),
  });

/** The options of the index that is shown beside a run's own. */
export const otherIndex = (options: ScoreOptions): ScoreOptions =>
  inEffect({ ...options, index: options.index === 'dli' ? 'listener' : 'dli', form: 'spelling', inflected: false });

/** The published method. The paper tries both kinds of form, and contextual as well as static meaning. */
export const PUBLISHED = {
  index: 'dli',
  meaning: 'static',
  matching: 'stem',
  stopList: 'published',
  inflected: false,
  names: true,
  numbers: true,
} as const satisfies Partial<ScoreOptions>;

export const isPublished = (options: ScoreOptions): boolean =>
  options.meaning !== 'corpus' &&
  Object.entries(PUBLISHED).every(([key, value]) => key === 'meaning' || options[key as keyof ScoreOptions] === value);

/** Where the paper is silent, the preset keeps these choices of ours. */
export const KEPT_CHOICES = [
  'words are stemmed before their accents are removed',
  'a token with several relatives takes the highest',
  'a pair with no evidence of meaning takes the median',
  'contextual meaning drops duplicate occurrences and samples at most 250',
];

export const INDEX_NAMES = { dli: 'D_LI', listener: 'Listener index' };

/** The question that each index answers. */
export const INDEX_QUESTIONS = {
  dli: 'How much of a text’s vocabulary has a relative of like form and meaning in the other language?',
  listener: 'How much of a spoken text would someone who has never learned its language understand?',
};
