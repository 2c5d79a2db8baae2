import path from 'node:path';
import type { Device, DeviceReport } from '#core/contract/models.ts';
import { UserError } from '#core/errors.ts';
import { describeCausal } from '../causal/model.ts';
import { declarationIn } from '../declaration.ts';
import { planEncoder } from '../encoder/plan.ts';
import { architectureOf } from '../onnx/architectures.ts';
import type { DeviceChoice } from '../onnx/runtime.ts';
import { blameFile } from '../onnx/session.ts';
import type { Model } from '../store/models.ts';
import { loadTokenizer } from '../subwords.ts';
import { DeviceCheck, type ModelPlan, type Verdict } from './check.ts';

/** How to run a model of either kind. Close it when done. */
export function planOf(model: Model): ModelPlan & { close(): void } {
  if (model.kind === 'encoder') return planEncoder(model, architectureOf(model.folder));
  const { network } = describeCausal(model);
  return { ...network.plan, close: () => network.close?.() };
}

/** Speeds are given in English words, since models cut a text into different numbers of tokens. */
async function wordsPerToken(model: Model): Promise<number> {
  const text = declarationIn('en').preamble.join(' ');
  const [encoding] = await loadTokenizer(model.folder)([text], false);
  return text.split(' ').length / encoding!.ids.length;
}

/** Tries a model on every device of this computer. */
export async function surveyDevices(
  model: Model,
  choice: DeviceChoice,
  trying: (device: Device) => void,
): Promise<DeviceReport> {
  if (model.architecture === 'n-gram')
    throw new UserError(`"${model.name}" is an n-gram model, which needs no device.`);
  const [rate, plan] = [await wordsPerToken(model), planOf(model)];
  const { chosen, verdicts } = await new DeviceCheck(plan, choice)
    .survey(trying)
    .catch((error: unknown) => blameFile(path.join(model.folder, model.weights), error))
    .finally(() => plan.close());
  const speedOf = ({ tokensPerSecond }: Verdict) =>
    tokensPerSecond === undefined ? null : Math.max(1, Math.round(tokensPerSecond * rate));
  return {
    provider: chosen.device,
    precision: plan.precision,
    wordsPerSecond: speedOf(chosen) ?? 0,
    devices: verdicts.map((verdict) => ({
      device: verdict.device,
      wordsPerSecond: speedOf(verdict),
      ...(verdict.refusal ?? { reason: '', cure: '' }),
    })),
  };
}
