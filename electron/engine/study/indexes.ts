import { obtain } from '#core/collections.ts';
import { dli } from '#core/intelligibility/dli.ts';
import type { StudyOptions } from '#core/intelligibility/run.ts';
import type { Index, Relative } from '#core/intelligibility/score.ts';
import { similarity } from '#core/text/levenshtein.ts';
import { matchKey } from '#core/text/normalise.ts';
import type { Side } from './side.ts';

/** A token of the speaker's and the relatives of the words that it matches. */
export interface Meeting {
  token: string;
  relatives: Relative[];
}

export interface ShownIndex extends Index {
  /** The letters or sounds that `form` compares. */
  compared: (relative: Relative, token: string) => [readonly string[], readonly string[]];
}

/** The index of a run, ready for these tokens. */
export async function indexFor(
  { form, inflected }: StudyOptions,
  speaker: Side,
  listener: Side,
  meet: () => Meeting[],
): Promise<ShownIndex> {
  const [spoken, known] = [speaker.words.forms, listener.words.forms];
  if (form === 'sound') {
    const meetings = meet();
    const relatives = meetings.flatMap((meeting) => meeting.relatives);
    await speaker.voice.learn(inflected ? meetings.map(({ token }) => token) : relatives.map(({ a }) => spoken[a]!));
    await listener.voice.learn(relatives.map(({ b }) => known[b]!));
  }
  const compared: ShownIndex['compared'] = ({ a, b }, token) => {
    if (form === 'spelling') return [speaker.letters(inflected ? token : spoken[a]!), listener.letters(known[b]!)];
    if (!inflected) return [speaker.sounds(a), listener.sounds(b)];
    const entered = matchKey(spoken[a]!, speaker.words.language.tag) === token ? speaker.words.sounds[a] : undefined;
    return [entered ?? speaker.voice.sounds(token), listener.sounds(b)];
  };
  const measure = (relative: Relative, token: string) => similarity(...compared(relative, token));
  const measured = new Map<Relative, number>();
  return {
    compared,
    combine: dli,
    form: inflected ? measure : (relative, token) => obtain(measured, relative, () => measure(relative, token)),
  };
}
