import { obtain, unique } from '../../collections.ts';
import type { Row } from '../../lexicon/records.ts';
import type { AnswerTask, Trial } from '../../lexicon/study-records.ts';
import { isKnown, median } from '../../stats/basic.ts';
import { stripAccents } from '../../text/normalise.ts';
import { wording, type Stimulus } from '../stimuli/stimulus.ts';
import { CLASSES, classify, type AnswerClass, type AnswerKey } from './classify.ts';
import type { Exclusion } from './exclusion.ts';
import { changeSince } from './shown.ts';

export type ScreenedRespondent = Row<'respondent'> & { exclusion: Exclusion | '' };

/** One answer to one stimulus, however many gave it. */
export interface ClassifiedAnswer {
  stimulus: string;
  task: AnswerTask;
  /** Without case and punctuation. */
  text: string;
  /** The respondents who gave it, and how many of them count. */
  respondents: string[];
  count: number;
  /** Which of their trials it was, for each of those respondents. */
  positions: number[];
  /** What they were shown, where the stimulus has been reworded since. */
  earlier: string[];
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

/** Groups and classifies the answers to the stimuli that have a key, and still the target that was asked for. */
export function classifyAnswers(
  respondents: readonly ScreenedRespondent[],
  keys: ReadonlyMap<string, AnswerKey & { stimulus: Stimulus }>,
): ClassifiedAnswer[] {
  const answers = new Map<string, Omit<ClassifiedAnswer, 'class'>>();
  const typeAccents = new Set<string>();
  for (const { id, trials, exclusion } of respondents)
    for (const [position, trial] of trials.entries()) {
      const { stimulus, task, answer, shown } = trial;
      const key = keys.get(stimulus);
      const change = key && changeSince(trial, key.stimulus);
      if (!key || change === 'target') continue;
      const which = { stimulus, task, text: wording(answer, key.tag) };
      const entry = obtain(answers, answerName(which), () => ({
        ...which,
        respondents: [],
        positions: [],
        earlier: [],
        count: 0,
      }));
      if (change === 'wording') entry.earlier = unique([...entry.earlier, shown!.sentence || shown!.target]);
      entry.respondents.push(id);
      entry.positions.push(position);
      if (!exclusion) entry.count++;
      if (!typeAccents.has(id) && stripAccents(which.text) !== which.text) typeAccents.add(id);
    }
  return [...answers.values()].map((answer) => {
    const given = { count: answer.count, typesAccents: answer.respondents.some((id) => typeAccents.has(id)) };
    return { ...answer, class: classify(answer.text, keys.get(answer.stimulus)!, given) };
  });
}

export const withVerdict = (answer: ClassifiedAnswer, verdict: boolean | null): Answer => ({
  ...answer,
  verdict,
  right: verdict ?? CLASSES[answer.class].right,
  doubtful: verdict === null && CLASSES[answer.class].doubtful,
});

/** One respondent's answer to one stimulus, scored. */
export interface ScoredTrial extends Trial, Pick<Answer, 'right' | 'class'> {
  respondent: ScreenedRespondent;
  position: number;
  /** null where the time says nothing: for a blank, after the time ran out, and for an item that was shown twice. */
  seconds: number | null;
}

/** Every answer that has a stimulus, in the order of the respondents and of their trials. */
export function scoreTrials(respondents: readonly ScreenedRespondent[], answers: readonly Answer[]): ScoredTrial[] {
  const given = new Map(respondents.map(({ id }) => [id, [] as Answer[]]));
  for (const answer of answers) answer.respondents.forEach((id, i) => (given.get(id)![answer.positions[i]!] = answer));
  return respondents.flatMap((respondent) =>
    given.get(respondent.id)!.flatMap((answer, position): ScoredTrial => {
      const trial = respondent.trials[position]!;
      const timed = trial.milliseconds && answer.text && !trial.timedOut && !trial.repeated;
      const seconds = timed ? trial.milliseconds! / 1000 : null;
      return { ...trial, respondent, position, seconds, right: answer.right, class: answer.class };
    }),
  );
}

export interface Tally {
  answers: number;
  right: number;
  timedOut: number;
  /** The median time of the right answers. */
  seconds: number | null;
}

export function tallyOf(trials: readonly ScoredTrial[]): Tally {
  const right = trials.filter((trial) => trial.right);
  const times = right.map(({ seconds }) => seconds).filter(isKnown);
  return {
    answers: trials.length,
    right: right.length,
    timedOut: trials.filter(({ timedOut }) => timedOut).length,
    seconds: times.length ? median(times) : null,
  };
}
