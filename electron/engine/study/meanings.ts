import { UserError } from '#core/errors.ts';
import type { StudyOptions } from '#core/intelligibility/run.ts';
import type { MeaningSource } from './evidence.ts';

export function meaningSource({ meaning }: StudyOptions): MeaningSource {
  return () => Promise.reject(new UserError(`There is no source of ${meaning} meaning.`));
}
