import { precisionOf } from '#models/devices/precision.ts';
import { requestedDevice } from '#models/devices/availability.ts';
import type { Encoder } from '#models/encoder.ts';
import type { DeviceChoice } from '#models/onnx/runtime.ts';
import type { Model } from '#models/store/models.ts';

let kept: { key: string; encoder: Encoder } | undefined;

/** The last encoder stays open in an idle job process, so that the next question about a word does not load it again. */
export async function openEncoder(model: Model, device: DeviceChoice): Promise<Encoder> {
  const key = JSON.stringify([model.folder, model.hash, precisionOf(model), requestedDevice(), device.avoid]);
  if (kept?.key === key) return device.using(kept.encoder.provider).then(() => kept!.encoder);
  await closeEncoder();
  const { Encoder } = await import('#models/encoder.ts');
  return (kept = { key, encoder: await Encoder.open(model, device) }).encoder;
}

export async function closeEncoder(): Promise<void> {
  const last = kept;
  kept = undefined;
  await last?.encoder.close();
}
