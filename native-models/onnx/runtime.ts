// The one place that calls ONNX Runtime.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { InferenceSession, Tensor } from 'onnxruntime-node';
import type { Device } from '#core/contract/models.ts';
import { messageOf, UserError } from '#core/errors.ts';
import { preloadCuda } from '../devices/cuda.ts';
import { Graph, inspectModel } from './graph.ts';
import type { Feeds, Results } from './tensors.ts';

/** What a job tells a model about devices. */
export interface DeviceChoice {
  /** Devices that have crashed this job before. */
  avoid: string[];
  /** Called before a device is used, so that a crash can be blamed on it. */
  using: (device: string) => Promise<void>;
  /** KINWORD_HOME, which may hold CUDA's provider. */
  home?: string;
  /** Where checks of devices are remembered. */
  cache?: {
    read<T>(kind: string, key: string): T | undefined;
    write(kind: 'device', key: string, value: unknown): void;
  };
}

/** A graph of our own, whose weights may be in files in a folder. */
export interface BuiltModel {
  graph: Uint8Array;
  folder?: string;
}

/** An ONNX file, with nodes of ours that turn one of its outputs into what is wanted. */
export interface ReadyMadeModel {
  file: string;
  /** Picks the output that `finish` goes on from. */
  choose: (outputs: { name: string; rank: number }[]) => string;
  finish: (graph: Graph, output: string, device: Device) => string;
  /** The file's other outputs that are wanted too. */
  keep?: RegExp;
}

export type ModelSource = BuiltModel | ReadyMadeModel;

/** Every graph gives its result under this name. */
export const RESULT = 'kinword_result';

export type Inputs = InferenceSession['inputMetadata'];

/** A model loaded on one device. */
export interface LoadedModel {
  inputs: Inputs;
  run(feeds: Feeds): Promise<Results>;
  release(): Promise<void>;
}

/** An error inside ONNX Runtime, whose message is not fit for users. */
export class RuntimeFailure extends Error {}

const failed = (error: unknown): never => {
  throw new RuntimeFailure(messageOf(error), { cause: error });
};

const NEEDS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'a Mac with Apple silicon and macOS 14 or later',
  win32: 'the Microsoft Visual C++ Redistributable, which Microsoft offers as a free download',
};

let loading: Promise<typeof import('onnxruntime-node')> | undefined;

async function importRuntime(home: string | undefined) {
  process.env['ORT_DISABLE_TELEMETRY'] = '1';
  // Otherwise NVIDIA's libraries multiply with 10 bits of mantissa, which moves scores.
  process.env['NVIDIA_TF32_OVERRIDE'] = '0';
  try {
    if (home) preloadCuda(home);
    const runtime = (await import('onnxruntime-node')).default;
    // Its failures reach users in our own words.
    runtime.env.logLevel = 'fatal';
    return runtime;
  } catch {
    const needs = NEEDS[process.platform] ?? 'Linux on x64 or ARM64 with the GNU C library';
    throw new UserError(`Neural models do not run on this computer. ONNX Runtime needs ${needs}.`);
  }
}

export const loadRuntime = (home?: string) => (loading ??= importRuntime(home));

export const cpuThreads = (): number =>
  Number(process.env['KINWORD_THREADS']) || Math.min(8, os.availableParallelism());

/** Anything that the runtime accepts besides, such as its log level or a single thread. */
export type LoadOptions = InferenceSession.SessionOptions;

async function open(
  model: BuiltModel | string,
  device: Device,
  options: LoadOptions,
  wanted?: (name: string) => boolean,
) {
  const ort = await loadRuntime();
  const folder = typeof model === 'string' ? undefined : model.folder;
  const session = await ort.InferenceSession.create((typeof model === 'string' ? model : model.graph) as Uint8Array, {
    executionProviders: [device],
    logSeverityLevel: 4,
    intraOpNumThreads: device === 'cpu' ? cpuThreads() : 1,
    // Batches differ in shape, so a plan of memory would be of no use twice.
    enableMemPattern: false,
    extra: {
      ...(folder && { session: { model_external_initializers_file_folder_path: folder } }),
      // On the CPU, an addition fused with the next norm is slower than the two apart.
      ...(device === 'cpu' && { optimization: { disable_specified_optimizers: 'SkipLayerNormFusion' } }),
    },
    ...options,
  }).catch(failed);
  const fetches = session.outputNames.filter((name) => wanted?.(name) ?? true);
  const tensorOf = ({ data, dims }: Feeds[string]): Tensor => new ort.Tensor(data, dims);
  return {
    inputs: session.inputMetadata,
    outputs: session.outputMetadata.map((output) => ({
      name: output.name,
      rank: output.isTensor ? output.shape.length : 0,
    })),
    async run(feeds: Feeds) {
      const tensors = Object.fromEntries(session.inputNames.map((name) => [name, tensorOf(feeds[name]!)]));
      return (await session.run(tensors, fetches).catch(failed)) as unknown as Results;
    },
    release: () => session.release(),
  };
}

/** On a GPU our nodes join the file's graph, so that only their small result is copied back. */
function openJoined({ file, choose, finish, keep }: ReadyMadeModel, device: Device, options: LoadOptions) {
  const bytes = fs.readFileSync(file);
  const { opset, outputs } = inspectModel(bytes);
  const ending = new Graph(opset);
  const graph = ending.appendTo(bytes, finish(ending, choose(outputs), device), RESULT);
  const wanted = (name: string) => name === RESULT || Boolean(keep?.test(name));
  return open({ graph, folder: path.dirname(file) }, device, options, wanted);
}

/** On the CPU they run after it, so that the file need not be held in memory twice. */
async function openChained({ file, choose, finish, keep }: ReadyMadeModel, options: LoadOptions): Promise<LoadedModel> {
  const first = await open(file, 'cpu', options);
  const [output, ending] = [choose(first.outputs), new Graph()];
  const second = await open(
    { graph: ending.finish(finish(ending, ending.input(output), 'cpu'), RESULT) },
    'cpu',
    options,
  );
  return {
    inputs: [...first.inputs, ...second.inputs.filter(({ name }) => name !== output)],
    async run(feeds) {
      const results = await first.run(feeds);
      const kept = Object.entries(results).filter(([name]) => keep?.test(name));
      return { ...Object.fromEntries(kept), ...(await second.run({ ...feeds, ...(results as Feeds) })) };
    },
    release: () => first.release().then(second.release),
  };
}

export function loadModel(source: ModelSource, device: Device, options: LoadOptions = {}): Promise<LoadedModel> {
  if ('graph' in source) return open(source, device, options);
  return device === 'cpu' ? openChained(source, options) : openJoined(source, device, options);
}

/** Runs a model on one input and lets it go. */
export async function runOnce(source: ModelSource, device: Device, feeds: Feeds): Promise<Float32Array> {
  const model = await loadModel(source, device);
  return (await model.run(feeds).finally(() => model.release()))[RESULT]!.data;
}
