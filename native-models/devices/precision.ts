import type { Precision } from '#core/contract/models.ts';
import { UserError } from '#core/errors.ts';
import { isCheckpoint } from '../store/files.ts';
import type { Model } from '../store/models.ts';
import { requestedDevice } from './availability.ts';

/**
 * The precision in which an encoder runs. It is known before the model is opened, and so can be part of a cache key.
 * It is float32 on every device, unless KINWORD_PRECISION asks for 8 bits, which the CPU has for checkpoints.
 */
export function precisionOf(model: Pick<Model, 'weights'>): Precision {
  const name = process.env['KINWORD_PRECISION']?.trim().toLowerCase() || 'float32';
  if (name !== 'float32' && name !== 'int8')
    throw new UserError(`KINWORD_PRECISION is "${name}". Set it to float32 or int8, or leave it unset.`);
  return isCheckpoint(model.weights) && (requestedDevice() ?? 'cpu') === 'cpu' ? name : 'float32';
}

/** Stands for an encoder's vectors in cache keys and runs: it changes with the weights and with the precision. */
export const vectorsVersion = (model: Pick<Model, 'hash' | 'weights'>): string =>
  precisionOf(model) === 'float32' ? model.hash : `${model.hash}-${precisionOf(model)}`;
