import { z } from 'zod';
import type { Fields } from '../../lexicon/records.ts';
import { STUDY_RECORDS } from '../../lexicon/study-records.ts';

const INTRODUCTION =
  'You will translate {language} words into your own language. Guess if you are unsure, and use no dictionary.';

/** Everything that the page says. A study translates it for its readers; {language} is the language tested. */
export const PAGE_TEXTS = {
  title: 'How much {language} do you understand?',
  welcome: `${INTRODUCTION} Your answers stay on this computer until you send them.`,
  welcomeOnline: `${INTRODUCTION} Your answers will be sent to the researcher.`,
  participant: 'Your Prolific ID',
  age: 'Your age',
  gender: 'Your gender (optional)',
  native: 'Your native language or languages',
  others: 'Other languages that you know',
  skill: 'How well do you know {language}?',
  skills: 'Not at all | A few words | I can hold a conversation | Fluently',
  context:
    'Press the space bar, or tap the button, to see each next word. Then type a translation of the marked part before the time runs out.',
  alone: 'Type a translation of each word before the time runs out.',
  heardContext:
    'Turn the sound on and listen to each sentence. Type a translation of its last word or, if something is said after the sentence, of that.',
  heardAlone: 'Turn the sound on and listen to each word. Type its translation before the time runs out.',
  reveal: 'Next word',
  listen: 'Listen',
  unplayable: 'This browser cannot play the recording, so it is left out.',
  answer: 'Your translation',
  next: 'Continue',
  skip: 'I don’t know',
  late: 'The time is up, and what you had typed was kept. Press Enter, or tap the button, to go on.',
  resume: 'Your answers so far were kept.',
  restart: 'I am a new respondent',
  more: 'Do another block',
  finish: 'Finish',
  thanks: 'Thank you. Your answers were saved as a file: please send it to the researcher.',
  save: 'Save the file again',
  sending: 'Your answers are being sent. Please keep this page open.',
  sent: 'Thank you. Your answers have been sent.',
  unsent: 'Your answers could not be sent. Try again, or save them as a file and send that to the researcher.',
  retry: 'Try again',
  saveInstead: 'Save them as a file',
  complete: 'Return to Prolific',
};
export type PageText = keyof typeof PAGE_TEXTS;

export const DATAPIPE_SERVER = 'https://pipe.jspsych.org';

export type ExperimentOptions = Omit<Fields<'experiment'>, 'pair'>;

const address = z.union(
  [z.literal(''), z.url({ protocol: /^https?$/ }).max(2000)],
  'Give a link that begins with https://',
);

/** The options with their limits and defaults. */
export const experimentOptions = STUDY_RECORDS.experiment.omit({ pair: true }).extend({
  plays: z.int().min(1).max(5).default(1),
  blockSize: z.int().min(1).max(1000).default(20),
  seconds: z.number().min(1).max(3600).nullable().default(null),
  texts: z.record(z.string().max(100), z.string().max(10_000)).default({}),
  datapipeId: z.string().trim().max(200).default(''),
  datapipeServer: address.default(''),
  completionLink: address.default(''),
});

/** The experiment of Jágrová et al. (2021). */
export const PUBLISHED_EXPERIMENT = {
  task: 'both',
  presentation: 'written',
  answerBox: 'after-last-word',
  blockSize: 20,
  seconds: null,
  excludeFrom: 'few-words',
} satisfies Partial<ExperimentOptions>;

/** The values of the options that are a choice, in words. */
export const EXPERIMENT_CHOICES = {
  task: { both: 'In its sentence or alone, at random', context: 'The word in its sentence', alone: 'The word alone' },
  presentation: { written: 'Read', spoken: 'Heard, from their recordings' },
  answerBox: { 'with-last-word': 'With the last word', 'after-last-word': 'One key press after the last word' },
  platform: { offline: 'A file that respondents send you', jatos: 'A JATOS server', datapipe: 'DataPipe' },
  excludeFrom: { conversation: 'Can hold a conversation', 'few-words': 'Know even a few words' },
  scores: { pooled: 'Pool the two', imported: 'Use the imported score', responses: 'Use the answers' },
} satisfies { [Name in keyof ExperimentOptions]?: Record<ExperimentOptions[Name] & string, string> };

/** The texts that a page with these options can show. */
export function textsUsed({ task, presentation, platform, completionLink }: ExperimentOptions): PageText[] {
  const [spoken, online] = [presentation === 'spoken', platform !== 'offline'];
  const only: [boolean, ...PageText[]][] = [
    [!online, 'welcome'],
    [online, 'welcomeOnline', 'sending', 'sent', 'unsent', 'retry', 'saveInstead'],
    [completionLink !== '', 'participant', 'complete'],
    [!spoken && task !== 'alone', 'context', 'reveal'],
    [!spoken && task !== 'context', 'alone'],
    [spoken && task !== 'alone', 'heardContext'],
    [spoken && task !== 'context', 'heardAlone'],
    [spoken, 'listen', 'unplayable'],
  ];
  const unused = only.flatMap(([used, ...names]) => (used ? [] : names));
  return (Object.keys(PAGE_TEXTS) as PageText[]).filter((name) => !unused.includes(name));
}
