import type { Device } from '#core/contract/models.ts';
import { FileError, UserError } from '#core/errors.ts';
import { explainFailure, isOutOfMemory, requestedDevice, unusable } from '../devices/availability.ts';
import { DeviceCheck, type ModelPlan, type Placed } from '../devices/check.ts';
import { RuntimeFailure, type DeviceChoice, type LoadedModel } from './runtime.ts';

/** Halving stops here: a device that fails on so few tokens has some other fault. */
const SMALLEST_BATCH = 64;

/** The CPU runs any sound model, so its failure is the file's. Only the runtime knows what is wrong with it. */
export function blameFile(file: string, error: unknown): never {
  if (!(error instanceof RuntimeFailure)) throw error;
  if (isOutOfMemory(error)) throw new UserError('There is too little free memory for this model.');
  throw new FileError(file, null, `this model cannot be run. ONNX Runtime says: ${error.message}`);
}

/** A model on the best device, with the size of batch that the device can take. */
export class Session {
  readonly #file: string;
  readonly #plan: ModelPlan;
  readonly #choice: DeviceChoice;
  #placed: Placed;
  #batchTokens: number;

  constructor(file: string, plan: ModelPlan, choice: DeviceChoice, placed: Placed) {
    [this.#file, this.#plan, this.#choice, this.#placed] = [file, plan, choice, placed];
    this.#batchTokens = plan.batchTokens[placed.device === 'cpu' ? 'cpu' : 'gpu'];
  }

  static async open(file: string, plan: ModelPlan, choice: DeviceChoice): Promise<Session> {
    const placed = await new DeviceCheck(plan, choice).place().catch((error: unknown) => blameFile(file, error));
    return new Session(file, plan, choice, placed);
  }

  get device(): Device {
    return this.#placed.device;
  }

  get batchTokens(): number {
    return this.#batchTokens;
  }

  get inputs(): LoadedModel['inputs'] {
    return this.#placed.model.inputs;
  }

  release(): Promise<void> {
    return this.#placed.model.release();
  }

  /**
   * Does one batch of work, of at most `tokens`. If memory runs out it is done again with half as many, and if a GPU
   * fails even so the CPU takes over, unless that GPU was asked for.
   */
  async batch<T>(work: (model: LoadedModel, tokens: number) => Promise<T>): Promise<T> {
    for (;;)
      try {
        return await work(this.#placed.model, this.#batchTokens);
      } catch (error) {
        if (!(error instanceof RuntimeFailure)) throw error;
        await this.#recover(error).catch((other: unknown) => blameFile(this.#file, other));
      }
  }

  async #recover(error: RuntimeFailure): Promise<void> {
    const { device } = this;
    const canHalve = this.#batchTokens >= 2 * SMALLEST_BATCH;
    if (device === 'cpu' && !(canHalve && isOutOfMemory(error))) throw error;
    this.#batchTokens = Math.floor(this.#batchTokens / 2);
    if (device === 'cpu') return;
    // Drivers word a lack of memory in many ways, and may lose the device over it. Loading anew frees all its buffers.
    await this.release().catch(() => undefined);
    const check = new DeviceCheck(this.#plan, this.#choice);
    const again = canHalve && (await check.load(device).catch(() => undefined));
    if (again) this.#placed = { device, model: again };
    else if (requestedDevice()) throw unusable(device, explainFailure(device, error, this.#choice.home));
    else {
      this.#placed = { device: 'cpu', model: await check.load('cpu') };
      this.#batchTokens = this.#plan.batchTokens.cpu;
    }
  }
}
