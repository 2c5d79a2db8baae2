// What format 1 left unsaid about judgements, and format 2 needs.
import { BLINDLY, PRIVATE_FIELDS } from '#core/lexicon/log.ts';
import { SAMPLE_ANNOTATOR } from '../schema.ts';
import type { OldEdit, OldLog } from './old-log.ts';

export const hasPrivateField = ({ values }: OldEdit): boolean => PRIVATE_FIELDS.some((field) => field in values);

/** A note that was typed in a blind copy did not see the note that the copy left out. */
export function markBlindEdit(edit: OldEdit, log: OldLog): OldEdit[] {
  if (edit.pruned || !edit.sees.length) return [edit];
  const pruned = log.editsOf('word', edit.id).filter((other) => other.pruned);
  if (pruned.some(hasPrivateField)) return [edit];
  const sees = edit.sees.map((key) => (pruned.some((other) => other.key === key) ? key + BLINDLY : key));
  return [{ ...edit, sees }];
}

/** A loan had no basis, and a pair's was that of its latest edit, so an edit written in bulk may lack its own. */
export function restoreBasis(edit: OldEdit, log: OldLog): OldEdit[] {
  const { kind, annotator, label } = log.steps.get(edit.step)!;
  if (kind !== 'import' || 'basis' in edit.values || edit.action === 'delete') return [edit];
  const basis = annotator === SAMPLE_ANNOTATOR ? 'model' : /^(Find and a|A)ccept /.test(label) ? 'bulk' : 'imported';
  return [{ ...edit, values: { ...edit.values, basis } }];
}
