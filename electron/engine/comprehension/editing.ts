import type { Checked } from '#core/contract/index.ts';
import { UserError } from '#core/errors.ts';
import { identityOf } from '#core/comprehension/stimuli/merge.ts';
import { languageOf } from '#core/comprehension/stimuli/read.ts';
import { BLANK_STIMULUS, lastWord, pairName, wording, type Stimulus } from '#core/comprehension/stimuli/stimulus.ts';
import { tidy } from '#core/text/normalise.ts';
import type { Writer } from '#db/writer.ts';
import { STIMULI } from './documents.ts';

/** Changes some fields of a stimulus, or adds one. It keeps its ID, and so its answers, whatever changes. */
export function saveStimulus(
  writer: Writer,
  id: string | undefined,
  fields: Checked<'stimuli.save'>['fields'],
): string {
  const changes = Object.entries(fields).flatMap(([field, value]) =>
    value === undefined ? [] : [[field, typeof value === 'string' ? tidy(value) : value]],
  );
  const one = {
    ...(id ? STIMULI.require(writer.store, id) : BLANK_STIMULUS),
    ...Object.fromEntries(changes),
  } as Stimulus;
  [one.foreign, one.native] = [languageOf(one.foreign), languageOf(one.native)];
  one.target ||= lastWord(one.sentence, one.foreign);
  if (!one.foreign || !one.native) throw new UserError('A stimulus needs its language and that of its readers.');
  if (!wording(one.target, one.foreign)) throw new UserError('A stimulus needs a sentence or a target word.');
  const own = id ?? STIMULI.id(identityOf(one));
  if (!id && writer.store.get('document', own)) throw new UserError('The project has this stimulus already.');
  STIMULI.put(writer, pairName(one), one, own);
  return own;
}

export function editLink(writer: Writer, id: string, key: string, edit: Checked<'stimuli.link'>['edit']): void {
  const one = STIMULI.require(writer.store, id);
  const { [key]: earlier, ...others } = one.edits;
  const changes = edit && { mark: edit.mark ?? earlier?.mark, native: edit.native ?? earlier?.native };
  STIMULI.put(writer, pairName(one), { ...one, edits: changes ? { ...others, [key]: changes } : others }, id);
}
