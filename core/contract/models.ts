import { z } from 'zod';
import { files, takes } from './command.ts';

export const DEFAULT_MODEL = {
  name: 'sentence-transformers/distiluse-base-multilingual-cased-v2',
  bytes: 542_000_000,
  licence: 'apache-2.0',
};

export interface ModelInfo {
  name: string;
  kind: 'encoder' | 'language';
  architecture: string;
  licence: string;
  bytes: number;
  hash: string;
}

export interface ListedModel extends ModelInfo {
  /** Whether it is the encoder that is used where none is named. */
  isDefault: boolean;
  /** Whether it lies in a folder of the user's, which removing it leaves alone. */
  external: boolean;
}

/** What a download would bring. */
export type Offer = Pick<ModelInfo, 'name' | 'bytes' | 'licence'>;

/** What a model can run on, by ONNX Runtime's names. */
export const DEVICE_NAMES = {
  cpu: 'CPU',
  cuda: 'GPU (CUDA)',
  webgpu: 'GPU (WebGPU)',
  dml: 'GPU (DirectML)',
  coreml: 'Core ML',
};
export type Device = keyof typeof DEVICE_NAMES;
export type Precision = 'float32' | 'int8';

/** Why a device is not used, and what the user can do about it, if anything. */
export interface Refusal {
  reason: string;
  cure: string;
}

/** One device's speed, if it gives right answers, and its refusal, which is empty if there is none. */
export interface DeviceStatus extends Refusal {
  device: Device;
  wordsPerSecond: number | null;
}

/** What a model runs on, and what became of every device. */
export interface DeviceReport {
  provider: Device;
  precision: Precision;
  wordsPerSecond: number;
  devices: DeviceStatus[];
}

export interface CudaStatus {
  /** Whether this kind of computer can have it. */
  possible: boolean;
  hasCard: boolean;
  added: boolean;
  /** The version of ONNX Runtime whose CUDA support fits. */
  version: string;
}

export interface VectorsSummary {
  words: number;
  dimensions: number;
  /** Words that the header promises and the file lacks. */
  missing: number;
}

/** A corpus, dictionary or other thing that was imported on this computer. */
export interface StoredData {
  id: string;
  /** Its name in the open project, or else what it holds. */
  about: string;
  bytes: number;
  time: number;
  /** Whether the open project or one of its runs uses it. */
  inUse: boolean;
}

export interface Storage {
  folder: string;
  importedBytes: number;
  cacheBytes: number;
  cacheLimit: number;
  modelBytes: number;
  downloadBytes: number;
  backupBytes: number;
  /** The data inside the open project's own file, if it was saved with it. */
  attachedBytes: number;
  data: StoredData[];
}

const name = z.string().trim().min(1).max(1000);

export const modelsCommands = {
  'models.list': takes({}).gives<ListedModel[]>(),
  /** Asks the hub; nothing is downloaded. The name 'default' stands for the recommended encoder. */
  'models.inspect': takes({ name }).gives<Offer>(),
  'models.download': takes({ name }).gives<ModelInfo>(),
  'models.addFolder': takes({ files }).gives<ModelInfo>(),
  'models.remove': takes({ name }).gives(),
  /** Tries a model on every device. */
  'models.check': takes({ name }).gives<DeviceReport>(),
  'cuda.status': takes({}).gives<CudaStatus>(),
  'cuda.inspect': takes({}).gives<Offer>(),
  /** Without a file, it is downloaded. */
  'cuda.add': takes({ files: files.optional() }).gives(),
  'cuda.remove': takes({}).gives(),
  'storage.show': takes({}).gives<Storage>(),
  'storage.limit': takes({ bytes: z.int().nonnegative() }).gives(),
  /** Empties the cache, but for what a running job uses. */
  'storage.clear': takes({}).gives(),
  'storage.remove': takes({ id: name }).gives(),
  'vectors.import': takes({ files, language: name, encoding: z.string().optional() }).gives<VectorsSummary>(),
};
