import os from 'node:os';
import type { InferenceSession, Tensor } from 'onnxruntime-node';
import { chunks } from '#core/collections.ts';
import { UserError } from '#core/errors.ts';
import { Graph } from './graph.ts';
import { gpuProviders } from './providers.ts';
import { safeWeightBytes, type WeightBytes } from './quantised.ts';
import type { Feeds, Results } from './tensors.ts';

/** A graph, the path of one, or a graph with the folder of the files that its weights are in. */
type ModelSource = Uint8Array | string | { graph: Uint8Array; folder: string };

export interface DeviceChoice {
  /** Providers that have crashed this job before. */
  avoid: string[];
  /** Called before a provider is used, so that a crash can be blamed on it. */
  using: (provider: string) => Promise<void>;
}

async function loadRuntime() {
  process.env['ORT_DISABLE_TELEMETRY'] = '1';
  try {
    return (await import('onnxruntime-node')).default;
  } catch {
    throw new UserError('Neural models do not run on this computer: ONNX Runtime has no build for it.');
  }
}

function agrees(found: Results, expected: Results): boolean {
  return Object.entries(expected).every(([name, { data }]) => {
    const scale = data.reduce((most, value) => Math.max(most, Math.abs(value)), 1);
    return data.every((value, i) => Math.abs(value - (found[name]?.data[i] ?? NaN)) < scale * 2e-3);
  });
}

type Runtime = Awaited<ReturnType<typeof loadRuntime>>;
type Probe = (session: Session, small: boolean) => Feeds;

/** A model, on the first GPU provider that matches the CPU's answers and beats its speed, or else on the CPU. */
export class Session {
  provider = 'cpu';
  readonly #ort: Runtime;
  readonly #model: () => ModelSource;
  readonly #quantised: ((bytes: WeightBytes) => Uint8Array) | undefined;
  readonly #device: DeviceChoice;
  #session!: InferenceSession;

  private constructor(
    ort: Runtime,
    model: () => ModelSource,
    device: DeviceChoice,
    quantised: ((bytes: WeightBytes) => Uint8Array) | undefined,
  ) {
    [this.#ort, this.#model, this.#device, this.#quantised] = [ort, model, device, quantised];
  }

  /**
   * KINWORD_DEVICE names the only provider to try, however slow it is.
   * `quantised` is the same model in 8 bits, which the CPU runs in its place.
   */
  static async open(
    model: () => ModelSource,
    probe: Probe,
    device: DeviceChoice,
    quantised?: (bytes: WeightBytes) => Uint8Array,
  ): Promise<Session> {
    const session = new Session(await loadRuntime(), model, device, quantised);
    await session.#useCpu();
    const forced = process.env['KINWORD_DEVICE'];
    for (const provider of forced ? [forced] : gpuProviders())
      if (
        provider !== 'cpu' &&
        !device.avoid.includes(provider) &&
        (await session.#try(provider, probe, Boolean(forced)))
      )
        break;
    await device.using(session.provider);
    return session;
  }

  get inputs(): InferenceSession['inputMetadata'] {
    return this.#session.inputMetadata;
  }

  get precision(): 'int8' | 'float32' {
    return this.#quantised && this.provider === 'cpu' ? 'int8' : 'float32';
  }

  #create(model: ModelSource, provider: string): Promise<InferenceSession> {
    const options = {
      executionProviders: [provider],
      logSeverityLevel: 4 as const,
      intraOpNumThreads: Number(process.env['KINWORD_THREADS']) || Math.min(8, os.availableParallelism()),
      enableMemPattern: false,
    };
    if (typeof model === 'string' || model instanceof Uint8Array)
      return this.#ort.InferenceSession.create(model as Uint8Array, options);
    const extra = { session: { model_external_initializers_file_folder_path: model.folder } };
    return this.#ort.InferenceSession.create(model.graph, { ...options, extra });
  }

  /** Runs a graph on one input and lets it go. */
  async #runOnce(model: ModelSource, provider: string, feeds: Feeds): Promise<Results> {
    const session = await this.#create(model, provider);
    return this.#run(session, feeds).finally(() => session.release());
  }

  async #useCpu(): Promise<void> {
    await this.#device.using((this.provider = 'cpu'));
    const bytes = () => safeWeightBytes((model, feeds) => this.#runOnce(model, 'cpu', feeds));
    this.#session = await this.#create(this.#quantised?.(await bytes()) ?? this.#model(), 'cpu');
  }

  async #try(provider: string, probe: Probe, forced: boolean): Promise<boolean> {
    await this.#device.using(provider);
    let candidate: InferenceSession | undefined;
    try {
      // A trivial graph shows whether the provider exists before the model is loaded for it.
      const graph = new Graph();
      const trivial = graph.finish(graph.node('Relu', [graph.input('x', [1])]), 'y');
      await this.#runOnce(trivial, provider, { x: { data: Float32Array.of(1), dims: [1] } });
      const [model, small, large, cpu] = [this.#model(), probe(this, true), probe(this, false), this.#session];
      const expected = await (this.#quantised ? this.#runOnce(model, 'cpu', small) : this.#run(cpu, small));
      const gpu = (candidate = await this.#create(model, provider));
      const seconds = async (session: InferenceSession, feeds: Feeds) => {
        const start = performance.now();
        await this.#run(session, feeds);
        return (performance.now() - start) / 1000;
      };
      // A software adapter is right but far slower; the small probe shows that without a long wait.
      const faster = async () =>
        (await seconds(gpu, small)) < 0.25 &&
        (await seconds(gpu, large), await seconds(gpu, large)) < (await seconds(cpu, large));
      if (!agrees(await this.#run(gpu, small), expected) || !(forced || (await faster())))
        throw new Error('not worth using');
      await cpu.release();
      [this.#session, this.provider] = [gpu, provider];
      return true;
    } catch {
      await candidate?.release().catch(() => undefined);
      return false;
    }
  }

  async #run(session: InferenceSession, feeds: Feeds): Promise<Results> {
    const tensors = Object.entries(feeds).map(([name, { data, dims }]): [string, Tensor] => [
      name,
      new this.#ort.Tensor(data, dims),
    ]);
    return (await session.run(Object.fromEntries(tensors))) as unknown as Results;
  }

  release(): Promise<void> {
    return this.#session.release();
  }

  /** A GPU that fails, as when it runs out of memory, hands over to the CPU. */
  async run(feeds: Feeds): Promise<Results> {
    try {
      return await this.#run(this.#session, feeds);
    } catch (error) {
      if (this.provider === 'cpu') throw error;
      await this.release().catch(() => undefined);
      await this.#useCpu();
      return this.#run(this.#session, feeds);
    }
  }
}

export const integers = (values: number[], dims = [values.length]): Feeds[string] => ({
  data: BigInt64Array.from(values, BigInt),
  dims,
});

/** Token IDs, and whatever else a ready-made graph asks for, for a batch of one length. */
export function tokenFeeds(session: Session, batch: number[][]): Feeds {
  const dims = [batch.length, batch[0]?.length ?? 0];
  const makers: Record<string, (id: number, position: number) => number> = {
    input_ids: (id) => id,
    attention_mask: () => 1,
    token_type_ids: () => 0,
    position_ids: (_, position) => position,
  };
  const wanted = session.inputs.flatMap(({ name }) => (makers[name] ? [[name, makers[name]] as const] : []));
  return Object.fromEntries(
    wanted.map(([name, make]) => [
      name,
      integers(
        batch.flatMap((ids) => ids.map(make)),
        dims,
      ),
    ]),
  );
}

export const probeBatch = (small: boolean): number[][] =>
  Array.from({ length: small ? 1 : 16 }, () => Array.from({ length: small ? 5 : 24 }, (_, i) => 5 + i));

/** Splits sequences into batches of equal length and bounded size. */
export function* equalLengthBatches<T>(items: T[], length: (item: T) => number, tokens: number): Generator<T[]> {
  for (const [size, group] of Map.groupBy(items, length)) yield* chunks(group, Math.max(1, Math.floor(tokens / size)));
}
