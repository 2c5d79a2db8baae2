import { z } from 'zod';
import { range } from '../../collections.ts';
import { UserError } from '../../errors.ts';
import { permutation, seeded } from '../../stats/random.ts';
import { splitAround, type Stimulus } from '../stimuli/stimulus.ts';
import { identifyLanguage } from '../../text/languages.ts';

/** Everything that the page says. A study translates it for its readers; {language} is the language tested. */
export const PAGE_TEXTS = {
  title: 'How much {language} do you understand?',
  welcome:
    'You will translate {language} words into your own language. Guess if you are unsure, and use no dictionary. Your answers stay on this computer until you send them.',
  age: 'Your age',
  gender: 'Your gender (optional)',
  native: 'Your native language or languages',
  others: 'Other languages that you know',
  skill: 'How well do you know {language}?',
  skills: 'Not at all | A few words | I can hold a conversation | Fluently',
  context:
    'Press the space bar, or tap the button, to see each next word. Then type a translation of the marked part before the time runs out.',
  alone: 'Type a translation of each word before the time runs out.',
  reveal: 'Next word',
  answer: 'Your translation',
  next: 'Continue',
  more: 'Do another block',
  finish: 'Finish',
  thanks: 'Thank you. Your answers were saved as a file: please send it to the researcher.',
  save: 'Save the file again',
};
export type PageText = keyof typeof PAGE_TEXTS;

export const EXPERIMENT_TASKS = ['both', 'context', 'alone'] as const;

export const experimentOptions = z.object({
  /** With both, each respondent is given one of the two at random. */
  task: z.enum(EXPERIMENT_TASKS).default('both'),
  blockSize: z.int().min(1).max(1000).default(20),
  /** null gives 20 to 30 seconds, by the sentence's length. */
  seconds: z.number().min(1).max(3600).nullable().default(null),
  seed: z.int().default(1),
  texts: z.partialRecord(z.enum(Object.keys(PAGE_TEXTS) as [PageText]), z.string().max(10_000)).default({}),
});
export type ExperimentOptions = z.output<typeof experimentOptions>;

/** Each word as runs of text: the second run, if there is one, belongs to the target. */
function markedWords([before, target, after]: [string, string, string]): string[][] {
  const marked = target
    .split(' ')
    .map((word) => `\0${word}\0`)
    .join(' ');
  return `${before}${marked}${after}`.split(' ').map((word) => word.split('\0'));
}

/** What the page needs. It holds no translation, so its source gives nothing away. */
export function planExperiment(stimuli: readonly (Stimulus & { id: string })[], options: ExperimentOptions) {
  const { foreign, native } = stimuli[0]!;
  const blocksOf = <T>(items: T[]) => {
    const order = [...permutation(items.length, seeded(options.seed))];
    const count = Math.max(1, Math.round(items.length / options.blockSize));
    return range(count).map((block) => order.filter((_, place) => place % count === block).map((i) => items[i]!));
  };
  const item = (id: string, parts: [string, string, string]) => {
    const words = markedWords(parts);
    return { id, words, seconds: options.seconds ?? Math.min(30, Math.max(20, 15 + words.length)) };
  };
  const items = {
    context: stimuli.flatMap(({ id, sentence, target }) => {
      const parts = splitAround(sentence, target, foreign);
      return parts ? [item(id, parts)] : [];
    }),
    alone: stimuli.map(({ id, base, target }) => item(id, ['', base || target, ''])),
  };
  const tasks = Object.entries(items)
    .filter(([task, list]) => list.length && [task, 'both'].includes(options.task))
    .map(([task, list]) => ({ task, blocks: blocksOf(list) }));
  if (!tasks.length) throw new UserError('No stimulus has a sentence with its target in it.');
  const texts = Object.entries(PAGE_TEXTS).map(([name, text]) => [
    name,
    (options.texts[name as PageText] || text).replaceAll('{language}', () => identifyLanguage(foreign).name),
  ]);
  return { foreign, native, tasks, texts: Object.fromEntries(texts) as typeof PAGE_TEXTS };
}
