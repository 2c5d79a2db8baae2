// A stimulus can be edited after people have answered it, so each answer keeps what it was given to.
import { unique } from '../../collections.ts';
import type { AnswerTask, Trial } from '../../lexicon/study-records.ts';
import { similarity } from '../../text/levenshtein.ts';
import { count } from '../../text/normalise.ts';
import { wording, type Stimulus } from '../stimuli/stimulus.ts';

type Texts = Pick<Stimulus, 'sentence' | 'target' | 'base' | 'foreign'>;
export type Shown = NonNullable<Trial['shown']>;

/** What a task presents of a stimulus as it is now. */
export const shownIn = ({ sentence, target, base }: Texts, task: AnswerTask): Shown =>
  task.endsWith('context') ? { target, sentence } : { target: base || target, sentence: '' };

/** A target that is at least this like the one that was shown is that word with its spelling corrected. */
const SAME_WORD = 0.75;

/** How a stimulus stands to what a respondent was shown. Case and punctuation make no difference. */
export function changeSince({ shown, task }: Trial, stimulus: Texts): 'none' | 'wording' | 'target' {
  const now = shownIn(stimulus, task);
  if (!shown || (shown.target === now.target && shown.sentence === now.sentence)) return 'none';
  const plain = (text: string) => wording(text, stimulus.foreign);
  if (plain(shown.target) === plain(now.target) && plain(shown.sentence) === plain(now.sentence)) return 'none';
  const isSameWord = (word: string) => similarity([...plain(word)], [...plain(shown.target)]) >= SAME_WORD;
  return [stimulus.target, stimulus.base].some(isSameWord) ? 'wording' : 'target';
}

const MOST_NAMED = 5;

/** What a reader of the scores must be told about stimuli that were edited after they had been answered. */
export function changeNotes(trials: readonly Trial[], stimuli: ReadonlyMap<string, Texts>): string[] {
  const changed = Map.groupBy(
    trials,
    (trial) => stimuli.has(trial.stimulus) && changeSince(trial, stimuli.get(trial.stimulus)!),
  );
  function about(own: Trial[]): string {
    const targets = unique(own.map(({ shown }) => `“${shown!.target}”`));
    return `${count(own.length, 'answer')} to ${targets.slice(0, MOST_NAMED).join(', ')}${targets.length > MOST_NAMED ? ' and others' : ''}`;
  }
  const [other, reworded] = [changed.get('target'), changed.get('wording')];
  return [
    ...(other ? [`Left out because the stimulus has since been given another target: ${about(other)}.`] : []),
    ...(reworded
      ? [
          `Counted although the stimulus has since been reworded: ${about(reworded)}. Its measures are those of the new wording.`,
        ]
      : []),
  ];
}
