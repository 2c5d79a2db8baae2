// ONNX Runtime's CUDA provider, which is too large to bundle and is added to KINWORD_HOME by those who want it.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';

export const CUDA_LIBRARIES = ['libonnxruntime_providers_cuda.so', 'libonnxruntime_providers_shared.so'] as const;

/** The runtime looks for providers only beside its own library, so these are copied to lie beside them. */
export const RUNTIME_FILES = ['onnxruntime_binding.node', 'libonnxruntime.so.1'] as const;

/** ONNX Runtime for Node has CUDA on no other system. */
export const CUDA_POSSIBLE = process.platform === 'linux' && process.arch === 'x64';

const require = createRequire(import.meta.url);

export const runtimeVersion = (): string => (require('onnxruntime-node/package.json') as { version: string }).version;

/** Where the libraries that came with Kinword are. */
export const bundledFolder = (): string =>
  path.join(path.dirname(require.resolve('onnxruntime-node/package.json')), 'bin/napi-v6/linux/x64');

/** A provider works only with the runtime of its own version. */
export const cudaFolder = (home: string): string => path.join(home, 'cuda', runtimeVersion());

/** The provider's library, if the user has added it or npm has installed it. */
export const cudaProvider = (home: string | undefined): string | undefined =>
  (CUDA_POSSIBLE ? [...(home ? [cudaFolder(home)] : []), bundledFolder()] : [])
    .map((folder) => path.join(folder, CUDA_LIBRARIES[0]))
    .find((file) => fs.existsSync(file));

/** Loads the copy of the runtime that lies beside the provider. The package then binds to it, as it has the same name. */
export function preloadCuda(home: string): void {
  if (CUDA_POSSIBLE && fs.existsSync(cudaFolder(home))) loadLibrary(path.join(cudaFolder(home), RUNTIME_FILES[0]));
}

/** The libraries that a provider needs and the system lacks. */
export function missingLibraries(provider: string): string[] {
  const { stdout } = spawnSync('ldd', [provider], { encoding: 'utf8' });
  return [...(stdout ?? '').matchAll(/(\S+) => not found/g)].map(([, name = '']) => name);
}

/** Loads a library, and says whether that worked. Of one that is no add-on, Node complains only after loading it. */
export function loadLibrary(name: string): boolean {
  try {
    process.dlopen({ exports: {} }, name);
    return true;
  } catch (error) {
    return String(error).includes('did not self-register');
  }
}
