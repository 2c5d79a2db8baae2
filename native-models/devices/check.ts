// Tries a model on each device: does it give the CPU's answers, and how fast?
import { hash } from 'node:crypto';
import { best, range } from '#core/collections.ts';
import type { Device, Precision, Refusal } from '#core/contract/models.ts';
import { sum } from '#core/stats/basic.ts';
import {
  cpuThreads,
  loadModel,
  loadRuntime,
  RESULT,
  RuntimeFailure,
  type DeviceChoice,
  type Inputs,
  type LoadedModel,
  type ModelSource,
} from '../onnx/runtime.ts';
import type { Feeds } from '../onnx/tensors.ts';
import {
  explainFailure,
  gpuDevices,
  missingFor,
  requireRequestedDevice,
  systemFingerprint,
  unusable,
  WRONG_ANSWERS,
} from './availability.ts';

/** What it takes to load a model and to try it. */
export interface ModelPlan {
  /** Changes with the model's weights. */
  key: string;
  /** Only the CPU runs a model in 8 bits. */
  precision: Precision;
  source: (device: Device) => ModelSource | Promise<ModelSource>;
  /** The inputs for one batch of these sentences. */
  probe: (inputs: Inputs, sentences: number[][]) => Feeds;
  /** Tokens in a batch. A small batch stays in the processor's cache; a GPU wants a large one. */
  batchTokens: { cpu: number; gpu: number };
}

export type Verdict = { device: Device; tokensPerSecond?: number; refusal?: Refusal };
export interface Placed {
  device: Device;
  model: LoadedModel;
}

interface Remembered {
  time: number;
  device: Device;
  /** The CPU's answer to the small probe. */
  answer: Float32Array;
}

/** A refused GPU is tried again after this long, as its driver may have been updated unseen. */
const REMEMBERED_FOR = 30 * 24 * 3600_000;
/** Of the largest value. Float32 differs by about 1e-5 between devices, and TF32 or float16 by about 1e-3. */
const TOLERANCE = 2e-4;
/** A GPU that takes longer over the small probe is a software adapter, which is not made to read more. */
const HOPELESS_SECONDS = 0.25;
const NO_8_BITS: Refusal = { reason: 'Only the CPU runs in 8 bits.', cure: 'Leave KINWORD_PRECISION unset.' };
const SLOWER: Refusal = { reason: 'It is slower than the CPU.', cure: '' };

const sentenceOf = (length: number, seed: number) => range(length).map((i) => 5 + ((7 * i + 13 * seed) % 40));
/** Of unequal lengths, so that masks are checked too. */
const SMALL_PROBE = [sentenceOf(4, 0), sentenceOf(3, 1)];

/** A batch as real work has them: sentences of 40 tokens and a little less. */
const batchOf = (tokens: number) => range(Math.ceil((tokens - 39) / 40)).map((i) => sentenceOf(40 - (i % 5), i));

function agrees(found: Float32Array, expected: Float32Array): boolean {
  const scale = expected.reduce((most, value) => Math.max(most, Math.abs(value)), 1);
  return expected.every((value, i) => Math.abs(value - (found[i] ?? NaN)) < scale * TOLERANCE);
}

export class DeviceCheck {
  readonly #plan: ModelPlan;
  readonly #choice: DeviceChoice;

  constructor(plan: ModelPlan, choice: DeviceChoice) {
    [this.#plan, this.#choice] = [plan, choice];
  }

  get #key(): string {
    const { key, precision } = this.#plan;
    return hash('sha256', JSON.stringify([key, precision, cpuThreads(), systemFingerprint(this.#choice.home)]));
  }

  #missingFor(device: Device): Refusal | undefined {
    return missingFor(device, this.#choice) ?? (this.#plan.precision === 'int8' ? NO_8_BITS : undefined);
  }

  async load(device: Device): Promise<LoadedModel> {
    await loadRuntime(this.#choice.home);
    await this.#choice.using(device);
    return loadModel(await this.#plan.source(device), device);
  }

  async #run(model: LoadedModel, sentences: number[][]) {
    const [feeds, start] = [this.#plan.probe(model.inputs, sentences), performance.now()];
    const answer = (await model.run(feeds))[RESULT]!.data;
    const seconds = (performance.now() - start) / 1000;
    return { answer, seconds, tokensPerSecond: sum(sentences.map(({ length }) => length)) / seconds };
  }

  /** The first run of a shape compiles kernels and takes memory, so the second is timed. */
  async #speed(model: LoadedModel, tokens: number): Promise<number> {
    await this.#run(model, batchOf(tokens));
    return (await this.#run(model, batchOf(tokens))).tokensPerSecond;
  }

  /** The CPU's answer to the small probe and, if asked for, its speed. */
  async #reference(timed: boolean): Promise<{ answer: Float32Array; tokensPerSecond: number }> {
    const model = await this.load('cpu');
    try {
      const { answer } = await this.#run(model, SMALL_PROBE);
      return { answer, tokensPerSecond: timed ? await this.#speed(model, this.#plan.batchTokens.cpu) : 0 };
    } finally {
      await model.release();
    }
  }

  /** Loads the model on a GPU, and keeps it if it is right and, where `cpuSpeed` is given, faster than that. */
  async #try(device: Device, answer: Float32Array, cpuSpeed?: number): Promise<Verdict & { model?: LoadedModel }> {
    let model: LoadedModel | undefined;
    const verdict: Verdict = { device };
    try {
      model = await this.load(device);
      if (!agrees((await this.#run(model, SMALL_PROBE)).answer, answer)) verdict.refusal = WRONG_ANSWERS;
      else if (cpuSpeed) {
        const { batchTokens } = this.#plan;
        const small = await this.#run(model, SMALL_PROBE);
        let speed =
          small.seconds < HOPELESS_SECONDS ? await this.#speed(model, batchTokens.cpu) : small.tokensPerSecond;
        // A GPU that has no room for its largest batch will be given smaller ones.
        if (speed > cpuSpeed / 3) speed = await this.#speed(model, batchTokens.gpu).catch(() => speed);
        verdict.tokensPerSecond = speed;
        if (speed < cpuSpeed) verdict.refusal = SLOWER;
      }
    } catch (error) {
      if (!(error instanceof RuntimeFailure)) throw error;
      verdict.refusal = explainFailure(device, error, this.#choice.home);
    }
    if (model && !verdict.refusal) return { ...verdict, model };
    await model?.release().catch(() => undefined);
    return verdict;
  }

  #remember(device: Device, answer: Float32Array): void {
    this.#choice.cache?.write('device', this.#key, { time: Date.now(), device, answer } satisfies Remembered);
  }

  /**
   * Loads the model on the device that was asked for, or else on the first GPU that is right and faster than the CPU.
   * The choice is remembered, so that later jobs load the model once and only repeat the small probe.
   */
  async place(): Promise<Placed> {
    const requested = requireRequestedDevice(this.#choice);
    const usable = (requested ? [requested] : gpuDevices()).filter(
      (device) => device !== 'cpu' && !this.#missingFor(device),
    );
    const onCpu = async (): Promise<Placed> => ({ device: 'cpu', model: await this.load('cpu') });
    if (!usable.length) return onCpu();
    const known = this.#choice.cache?.read<Remembered>('device', this.#key);
    if (requested) {
      const answer = known?.answer ?? (await this.#reference(false)).answer;
      const { model, refusal } = await this.#try(requested, answer);
      if (!model) throw unusable(requested, refusal!);
      // With no time it offers its answer to later jobs, but no choice.
      if (!known) this.#choice.cache?.write('device', this.#key, { time: 0, device: 'cpu', answer });
      return { device: requested, model };
    }
    if (known && Date.now() - known.time < REMEMBERED_FOR) {
      if (known.device === 'cpu') return onCpu();
      const { model } = usable.includes(known.device) ? await this.#try(known.device, known.answer) : {};
      if (model) return { device: known.device, model };
    }
    const { answer, tokensPerSecond } = await this.#reference(true);
    for (const device of usable) {
      const { model } = await this.#try(device, answer, tokensPerSecond);
      if (!model) continue;
      this.#remember(device, answer);
      return { device, model };
    }
    this.#remember('cpu', answer);
    return onCpu();
  }

  /** Measures every device afresh, and remembers the fastest. `chosen` is the one that work will use. */
  async survey(trying: (device: Device) => void): Promise<{ chosen: Verdict; verdicts: Verdict[] }> {
    const requested = requireRequestedDevice(this.#choice);
    trying('cpu');
    const { answer, tokensPerSecond } = await this.#reference(true);
    const verdicts: Verdict[] = [];
    for (const device of gpuDevices()) {
      const refusal = this.#missingFor(device);
      if (!refusal) trying(device);
      const { model, ...verdict } = refusal
        ? { device, refusal, model: undefined }
        : await this.#try(device, answer, tokensPerSecond);
      await model?.release();
      verdicts.push(verdict);
    }
    verdicts.push({ device: 'cpu', tokensPerSecond });
    const fastest = best(verdicts, (verdict) => verdict.tokensPerSecond ?? 0)!;
    this.#remember(fastest.device, answer);
    const chosen = verdicts.find(({ device }) => device === requested) ?? fastest;
    if (!chosen.tokensPerSecond) throw unusable(chosen.device, chosen.refusal!);
    delete chosen.refusal;
    return { chosen, verdicts };
  }
}
