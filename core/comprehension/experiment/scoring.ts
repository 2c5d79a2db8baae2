import { obtain } from '../../collections.ts';
import { wording, type Task } from '../stimuli/stimulus.ts';
import { CLASSES, classify, type AnswerClass, type AnswerKey } from './classify.ts';
import { exclusion, type Responses } from './responses.ts';

/** One answer to one stimulus, however many gave it. */
export interface ClassifiedAnswer {
  stimulus: string;
  task: Task;
  /** Without case and punctuation. */
  text: string;
  /** The respondents who gave it, and how many of them count. */
  respondents: string[];
  count: number;
  class: AnswerClass;
}

export interface Answer extends ClassifiedAnswer {
  /** A person's verdict, or null. */
  verdict: boolean | null;
  right: boolean;
  /** It waits for a person, and meanwhile counts as its class does. */
  doubtful: boolean;
}

export const answerName = ({ stimulus, task, text }: Pick<Answer, 'stimulus' | 'task' | 'text'>): string =>
  `${stimulus} ${task} ${text}`;

/** Groups and classifies the answers to the stimuli that have a key. */
export function classifyAnswers(
  responses: ReadonlyMap<string, Responses>,
  keys: ReadonlyMap<string, AnswerKey>,
): ClassifiedAnswer[] {
  const answers = new Map<string, Omit<ClassifiedAnswer, 'class'>>();
  for (const [id, own] of responses) {
    const counts = !exclusion(own);
    for (const { stimulus, task, answer } of own.trials) {
      const key = keys.get(stimulus);
      if (!key) continue;
      const which = { stimulus, task, text: wording(answer, key.tag) };
      const entry = obtain(answers, answerName(which), () => ({ ...which, respondents: [], count: 0 }));
      entry.respondents.push(id);
      if (counts) entry.count++;
    }
  }
  return [...answers.values()].map((answer) => ({
    ...answer,
    class: classify(answer.text, keys.get(answer.stimulus)!, answer.count),
  }));
}

export const withVerdict = (answer: ClassifiedAnswer, verdict: boolean | null): Answer => ({
  ...answer,
  verdict,
  right: verdict ?? CLASSES[answer.class].right,
  doubtful: verdict === null && CLASSES[answer.class].doubtful,
});

export interface Tally {
  answers: number;
  right: number;
}

/** Counts each answer once for every key that `keysOf` gives it. */
export function tallyAnswers(answers: readonly Answer[], keysOf: (answer: Answer) => string[]): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  for (const answer of answers)
    for (const key of keysOf(answer)) {
      const tally = obtain(tallies, key, () => ({ answers: 0, right: 0 }));
      tally.answers++;
      if (answer.right) tally.right++;
    }
  return tallies;
}
