import type { Checked } from '#core/contract/index.ts';
import { UserError } from '#core/errors.ts';
import { identityOf } from '#core/comprehension/stimuli/merge.ts';
import { languageOf } from '#core/comprehension/stimuli/read.ts';
import {
  BLANK_STIMULUS,
  lastWord,
  stimulusFields,
  fillGap,
  wording,
  type Stimulus,
} from '#core/comprehension/stimuli/stimulus.ts';
import { tidy } from '#core/text/normalise.ts';
import { stimulusId, stimulusWordId } from '#db/queries/study.ts';
import type { Writer } from '#db/writer.ts';
import { put } from './records.ts';

/** A newly typed translation replaces one that was corrected under the target's words. */
function dropCorrections(writer: Writer, id: string, { target, foreign }: Stimulus): void {
  const words = wording(target, foreign).split(' ');
  for (const word of writer.store.where('stimulusWord', 'stimulus', [id])) {
    if (!words.includes(word.occurrence.replace(/#\d+$/, ''))) continue;
    if (word.mark) writer.update('stimulusWord', word.id, { translation: null });
    else writer.remove('stimulusWord', word.id);
  }
}

/** Changes some fields of a stimulus, or adds one. It keeps its ID, and so its answers, whatever changes. */
export function saveStimulus(
  writer: Writer,
  id: string | undefined,
  fields: Checked<'stimuli.save'>['fields'],
): string {
  const changes = Object.entries(fields).flatMap(([field, value]) =>
    value === undefined ? [] : [[field, typeof value === 'string' ? tidy(value) : value]],
  );
  const before = { ...BLANK_STIMULUS, ...(id && writer.require('stimulus', id)) };
  const one = { ...before, ...Object.fromEntries(changes) } as Stimulus;
  [one.foreign, one.native] = [languageOf(one.foreign), languageOf(one.native)];
  if (fields.sentence) Object.assign(one, fillGap(one.sentence, one.target, one.foreign));
  one.target ||= lastWord(one.sentence, one.foreign);
  if (!one.foreign || !one.native) throw new UserError('A stimulus needs its language and that of its readers.');
  if (!wording(one.target, one.foreign)) throw new UserError('A stimulus needs a sentence or a target word.');
  if (one.target !== before.target && !stimulusFields.shape.target.safeParse(one.target).success)
    throw new UserError('The sentence’s last word is too long to be its target. Give the target.');
  const own = id ?? stimulusId(identityOf(one));
  if (!id && writer.store.has('stimulus', own)) throw new UserError('The project has this stimulus already.');
  const { edits: _edits, id: _id, ...values } = { id: own, ...one };
  put(writer, 'stimulus', own, values);
  if (one.translation !== before.translation) dropCorrections(writer, own, one);
  return own;
}

export function editLink(
  writer: Writer,
  stimulus: string,
  occurrence: string,
  edit: Checked<'stimuli.link'>['edit'],
): void {
  writer.require('stimulus', stimulus);
  const id = stimulusWordId(stimulus, occurrence);
  if (edit) put(writer, 'stimulusWord', id, { stimulus, occurrence, translation: edit.native, mark: edit.mark });
  else if (writer.store.has('stimulusWord', id)) writer.remove('stimulusWord', id);
}
