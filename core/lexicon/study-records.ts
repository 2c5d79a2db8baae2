// The records of an intercomprehension study. They accept more than the commands do, so that none is ever unreadable.
import { z } from 'zod';

const text = z.string().max(100_000).default('');
const number = z.number().nullable().default(null);
const verdict = z.boolean().nullable().default(null);
const named = z.record(z.string(), z.string()).default({});

export const MARKS = ['cognate', 'non-cognate', 'false-friend'] as const;
export type Mark = (typeof MARKS)[number];

/** A word is translated in its sentence or alone, after reading it or hearing it. */
export const ANSWER_TASKS = ['context', 'alone', 'heard context', 'heard alone'] as const;
export type AnswerTask = (typeof ANSWER_TASKS)[number];

export const ANSWER_BOXES = ['with-last-word', 'after-last-word'] as const;

/** A sound file. Its bytes are among the imported data, under the hash. */
const recording = z.object({
  name: z.string(),
  hash: z.string().regex(/^\w+$/),
  type: z.string().regex(/^audio\/\w+$/),
});
export type Recording = z.output<typeof recording>;

export const trial = z.object({
  stimulus: z.string().max(200),
  task: z.enum(ANSWER_TASKS),
  answer: z.string().max(2000),
  /** From the start of the clock to the answer. */
  milliseconds: z.number().min(0).nullable().default(null),
  timedOut: z.boolean().default(false),
  /** How many milliseconds each word stood before the next was asked for. */
  reading: z.array(z.number()).max(2000).default([]),
  /** The time limit in seconds. */
  limit: z.number().optional(),
  /** The page was loaded again during this item, so it was shown twice. */
  repeated: z.boolean().optional(),
  /** What was presented. If the page or the table did not say, it is the stimulus as it was when the answer came in. */
  shown: z.object({ target: z.string().max(2000), sentence: z.string().max(2000) }).optional(),
});
export type Trial = z.output<typeof trial>;

const costs = z
  .object({
    gap: z.number(),
    within: z.number(),
    across: z.number(),
    pairs: z.array(z.tuple([z.string(), z.string(), z.number()])),
  })
  .nullable()
  .default(null);

export const STUDY_RECORDS = {
  stimulus: z.object({
    /** The language of the text, and that of its readers. */
    foreign: text,
    native: text,
    /** '' for a word that is only shown alone. */
    sentence: text,
    target: text,
    /** Which occurrence of the target in the sentence is meant, from 1; null is the last. */
    targetOccurrence: number,
    /** The target's base form, which the word-alone task shows. */
    base: text,
    /** The target's right translation; '' takes it from the aligned words. */
    translation: text,
    accepted: z.array(z.string()).default([]),
    literal: text,
    literalTarget: text,
    correct: text,
    /** Imported shares of right answers in each task, and how many answers they rest on. */
    context: number,
    alone: number,
    contextAnswers: number,
    aloneAnswers: number,
    sentenceRecording: recording.nullable().default(null),
    wordRecording: recording.nullable().default(null),
    /** Imported columns that Kinword has no field for. */
    columns: named,
  }),
  /** A person's translation or mark of one word of a stimulus. null leaves it to Kinword. */
  stimulusWord: z.object({
    stimulus: text,
    /** The word and which occurrence of it this is, as in "kot#1". */
    occurrence: text,
    translation: z.string().nullable().default(null),
    mark: z.enum(MARKS).nullable().default(null),
  }),
  respondent: z.object({
    name: text,
    /** The language tested. */
    foreign: text,
    started: text,
    /** Their ID on Prolific. */
    participant: text,
    /** Their answers to the questionnaire. */
    background: named,
    /** How well they know the language tested, from 0 (not at all) to 3; null if not asked. */
    skill: number,
    /** When their page opened the answer box; '' if the answers come from a table. */
    answerBox: z.literal(['', ...ANSWER_BOXES]).default(''),
    /** They left in the middle of a block. */
    unfinished: z.boolean().default(false),
    trials: z.array(trial).default([]),
    /** No such person exists: the answers only show how Kinword works. */
    madeUp: z.boolean().default(false),
    /** A person's decision to leave them out or in; null leaves it to the questionnaire. */
    excluded: verdict,
  }),
  /** A person's verdict on one answer, for everyone who gave it. */
  answerVerdict: z.object({
    stimulus: text,
    task: z.enum(ANSWER_TASKS).default('context'),
    answer: text,
    isRight: verdict,
  }),
  /** How a language pair's words are compared. Letters and sounds have a cost table each; null is the usual one. */
  distanceSettings: z.object({
    pair: text,
    form: z.enum(['spelling', 'sound']).default('spelling'),
    spelling: costs,
    sound: costs,
  }),
  /** How a language pair's experiment is run and scored. */
  experiment: z.object({
    pair: text,
    /** With both, each respondent is given one of the two at random. */
    task: z.enum(['both', 'context', 'alone']).default('both'),
    presentation: z.enum(['written', 'spoken']).default('written'),
    /** How often a recording is played. */
    plays: z.int().default(1),
    answerBox: z.enum(ANSWER_BOXES).default('with-last-word'),
    blockSize: z.int().default(20),
    /** null gives 20 to 30 seconds, by the sentence's length. */
    seconds: number,
    seed: z.int().default(1),
    /** The page's texts that were reworded, by name. */
    texts: named,
    /** Where the answers go. */
    platform: z.enum(['offline', 'jatos', 'datapipe']).default('offline'),
    datapipeId: text,
    /** '' is the public server. */
    datapipeServer: text,
    /** Where a respondent is sent at the end, such as back to Prolific. */
    completionLink: text,
    /** The least knowledge of the language tested that leaves a respondent out. */
    excludeFrom: z.enum(['conversation', 'few-words']).default('conversation'),
    /** What a stimulus's score is when it has both an imported one and answers. */
    scores: z.enum(['pooled', 'imported', 'responses']).default('pooled'),
  }),
  /** How readers of one language see the letters of another. */
  letterMap: z.object({ pair: text, letters: z.array(z.tuple([z.string(), z.string()])).default([]) }),
};
