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

/** An encoder as cache keys and runs know it: its hash changes with the precision as well as with the weights. */
export const withPrecision = (model: Model): Model =>
  precisionOf(model) === 'float32' ? model : { ...model, hash: `${model.hash}-int8` };
