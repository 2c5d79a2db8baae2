import { range } from '../../collections.ts';
import { UserError } from '../../errors.ts';
import type { AnswerTask } from '../../lexicon/study-records.ts';
import { permutation, seeded } from '../../stats/random.ts';
import { identifyLanguage } from '../../text/languages.ts';
import { splitAtTarget, TASKS, wording, type Stimulus, type Task } from '../stimuli/stimulus.ts';
import { DATAPIPE_SERVER, PAGE_TEXTS, textsUsed, type ExperimentOptions, type PageText } from './options.ts';

/** What a respondent is shown or played. */
interface Presentation {
  /** Each word as runs of text: the second run, if there is one, belongs to the target. */
  words?: string[][];
  /** The hashes of the recordings. Their names could give the answer away. */
  sounds?: string[];
}

/** A stimulus that a task cannot use. */
export interface LeftOut {
  id: string;
  target: string;
  task: AnswerTask;
  reason: string;
}

function markedWords([before, target, after]: [string, string, string]): string[][] {
  const marked = target
    .split(' ')
    .map((word) => `\0${word}\0`)
    .join(' ');
  return `${before}${marked}${after}`.split(' ').map((word) => word.split('\0'));
}

/** How a stimulus is presented in a task, or why it cannot be. */
function present(stimulus: Stimulus, task: Task, spoken: boolean): Presentation | string {
  const { sentence, target, base, foreign, sentenceRecording, wordRecording } = stimulus;
  if (task === 'alone' && !spoken) return { words: markedWords(['', base || target, '']) };
  if (task === 'alone') return wordRecording ? { sounds: [wordRecording.hash] } : 'it has no recording of the word';
  const parts = splitAtTarget(stimulus);
  if (!spoken)
    return parts
      ? { words: markedWords(parts) }
      : sentence
        ? 'its target is not in its sentence'
        : 'it has no sentence';
  if (!sentenceRecording) return 'it has no recording of the sentence';
  // A listener cannot see which word is meant, so any but the last is played again after the sentence.
  const isLastWord = parts && !wording(parts[2], foreign) && !wording(target, foreign).includes(' ');
  if (isLastWord) return { sounds: [sentenceRecording.hash] };
  return wordRecording
    ? { sounds: [sentenceRecording.hash, wordRecording.hash] }
    : 'its target is not the last word, and has no recording of its own';
}

const INSTRUCTIONS: Record<AnswerTask, PageText> = {
  context: 'context',
  alone: 'alone',
  'heard context': 'heardContext',
  'heard alone': 'heardAlone',
};

/** What the page needs, and what it leaves out. The plan holds no translation, so its source gives nothing away. */
export function planExperiment(stimuli: readonly (Stimulus & { id: string })[], options: ExperimentOptions) {
  const { foreign, native } = stimuli[0]!;
  const { platform, plays, answerBox, completionLink, datapipeId } = options;
  if (platform === 'datapipe' && !datapipeId)
    throw new UserError('Give the experiment ID that DataPipe shows on its dashboard (--datapipe-id).');
  const spoken = options.presentation === 'spoken';
  const blocksOf = <T>(items: T[]) => {
    const order = [...permutation(items.length, seeded(options.seed))];
    const count = Math.max(1, Math.round(items.length / options.blockSize));
    return range(count).map((block) => order.filter((_, place) => place % count === block).map((i) => items[i]!));
  };
  const leftOut: LeftOut[] = [];
  const tasks = TASKS.filter((task) => [task, 'both'].includes(options.task)).flatMap((plain) => {
    const task: AnswerTask = spoken ? `heard ${plain}` : plain;
    const items = stimuli.flatMap((stimulus) => {
      const { id, target } = stimulus;
      const shown = present(stimulus, plain, spoken);
      if (typeof shown === 'string') return (leftOut.push({ id, target, task, reason: shown }), []);
      const length = shown.words?.length ?? (plain === 'context' ? stimulus.sentence.split(' ').length : 1);
      return { id, ...shown, seconds: options.seconds ?? Math.min(30, Math.max(20, 15 + length)) };
    });
    return items.length ? { task, instruction: INSTRUCTIONS[task], blocks: blocksOf(items) } : [];
  });
  if (!tasks.length)
    throw new UserError(
      spoken
        ? 'No stimulus has the recording that this task needs.'
        : 'No stimulus has a sentence with its target in it.',
    );
  const language = identifyLanguage(foreign).name;
  const texts = textsUsed(options).map((name): [string, string] => [
    name,
    (options.texts[name] || PAGE_TEXTS[name]).replaceAll('{language}', () => language),
  ]);
  const server = (options.datapipeServer || DATAPIPE_SERVER).replace(/\/$/, '');
  const datapipe = platform === 'datapipe' ? { id: datapipeId, url: `${server}/api/data/` } : undefined;
  return {
    plan: {
      foreign,
      native,
      tasks,
      texts: Object.fromEntries(texts),
      platform,
      datapipe,
      completionLink,
      plays,
      answerBox,
    },
    leftOut: leftOut.filter((one) => tasks.some(({ task }) => task === one.task)),
  };
}
export type Plan = ReturnType<typeof planExperiment>['plan'];
