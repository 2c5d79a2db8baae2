// What can be said of a device without loading a model on it, and its failures in the user's words.
import fs from 'node:fs';
import os from 'node:os';
import { DEVICE_NAMES, type Device, type Refusal } from '#core/contract/models.ts';
import { messageOf, UserError } from '#core/errors.ts';
import { CUDA_POSSIBLE, cudaProvider, loadLibrary, missingLibraries, runtimeVersion } from './cuda.ts';

const VULKAN_FOLDERS = ['/usr/share', '/usr/local/share', '/etc', '/run/opengl-driver/share'];
const UPDATE = 'Update the driver of the graphics card, and check again.';

/** This system's GPU devices, the most promising first. */
export function gpuDevices(): Device[] {
  if (process.platform === 'win32') return ['dml', 'webgpu'];
  if (process.platform === 'darwin') return ['webgpu', 'coreml'];
  return CUDA_POSSIBLE ? ['cuda', 'webgpu'] : [];
}

/** The device that KINWORD_DEVICE names, if it names one. */
export function requestedDevice(): Device | undefined {
  const name = process.env['KINWORD_DEVICE']?.trim().toLowerCase();
  if (!name || name === 'auto') return undefined;
  if (Object.hasOwn(DEVICE_NAMES, name)) return name as Device;
  const choices = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format([...gpuDevices(), 'cpu']);
  throw new UserError(
    `KINWORD_DEVICE is "${name}", which is not a device. Set it to ${choices}, or leave it unset for the fastest that works.`,
  );
}

/** The files that describe the Vulkan drivers, in the places where Vulkan's loader looks. */
function vulkanDrivers(): string[] {
  const { VK_DRIVER_FILES, VK_ICD_FILENAMES, VK_ADD_DRIVER_FILES, XDG_DATA_DIRS } = process.env;
  const installed = [...VULKAN_FOLDERS, ...(XDG_DATA_DIRS?.split(':') ?? [])]
    .map((folder) => `${folder}/vulkan/icd.d`)
    .flatMap((folder) => (fs.existsSync(folder) ? fs.readdirSync(folder).map((name) => `${folder}/${name}`) : []));
  const listed = (VK_DRIVER_FILES || VK_ICD_FILENAMES)?.split(':');
  return (listed ?? [...(VK_ADD_DRIVER_FILES?.split(':') ?? []), ...installed]).filter((file) => fs.existsSync(file));
}

/** Under WSL the card is /dev/dxg. */
export const hasNvidiaCard = (): boolean => fs.existsSync('/dev/nvidiactl') || fs.existsSync('/dev/dxg');

function missingForCuda(home: string | undefined): Refusal | undefined {
  if (!hasNvidiaCard())
    return {
      reason: 'No NVIDIA card with its driver was found.',
      cure: 'If this computer has one, install NVIDIA’s driver for it.',
    };
  if (cudaProvider(home)) return undefined;
  return {
    reason: 'CUDA support has not been added to Kinword.',
    cure: 'Add it on the Models screen, or run: kinword models cuda add',
  };
}

function missingForWebGpu(): Refusal | undefined {
  if (process.platform !== 'linux') return undefined;
  if (!loadLibrary('libvulkan.so.1'))
    return { reason: 'Vulkan is not installed.', cure: 'Install the package libvulkan1 (vulkan-loader on Fedora).' };
  if (vulkanDrivers().length) return undefined;
  return {
    reason: 'No Vulkan driver was found.',
    cure: 'Install mesa-vulkan-drivers for an AMD or Intel GPU, or NVIDIA’s own driver.',
  };
}

/** Why a device cannot be used, if that is plain before it is tried. */
export function missingFor(device: Device, { home, avoid }: { home?: string; avoid: string[] }): Refusal | undefined {
  if (device === 'cpu') return undefined;
  if (!gpuDevices().includes(device)) return { reason: 'Kinword does not have it on this kind of computer.', cure: '' };
  if (avoid.includes(device)) return { reason: 'Its driver crashed.', cure: UPDATE };
  return device === 'cuda' ? missingForCuda(home) : device === 'webgpu' ? missingForWebGpu() : undefined;
}

export const isOutOfMemory = (error: unknown): boolean =>
  /out.?of.?(device.?)?memory|alloc|exceeds the max|8007000E/i.test(messageOf(error));

/** What to say in place of the runtime's own error. */
export function explainFailure(device: Device, error: unknown, home?: string): Refusal {
  const provider = device === 'cuda' && cudaProvider(home);
  const missing = provider ? missingLibraries(provider) : [];
  const version = /libcudart\.so\.(\d+)|libcublas\.so\.(\d+)/.exec(missing.join());
  if (missing.length)
    return {
      reason: `These libraries of NVIDIA’s are not installed: ${missing.join(', ')}.`,
      cure: version
        ? `Install NVIDIA’s CUDA Toolkit ${version[1] ?? version[2]}, or add its folder of libraries to LD_LIBRARY_PATH.`
        : 'Install NVIDIA’s driver and CUDA Toolkit.',
    };
  const message = messageOf(error);
  if (/adapter|no CUDA-capable/i.test(message)) return { reason: 'It found no GPU that it can use.', cure: UPDATE };
  if (/driver version|no kernel image/i.test(message))
    return { reason: 'The graphics card or its driver is too old.', cure: UPDATE };
  if (isOutOfMemory(error))
    return {
      reason: 'It has too little free memory for this model.',
      cure: 'Close other programs that use it, or choose a smaller model.',
    };
  return { reason: 'It could not run this model.', cure: UPDATE };
}

export const WRONG_ANSWERS: Refusal = { reason: 'Its answers differ from the CPU’s.', cure: UPDATE };

export const unusable = (device: Device, { reason, cure }: Refusal): UserError =>
  new UserError(`KINWORD_DEVICE asks for ${device}, which cannot be used. ${reason} ${cure}`.trim());

/** Fails if a device was asked for and is plainly missing, even where every result is in the cache. */
export function requireRequestedDevice(choice: { home?: string; avoid: string[] }): Device | undefined {
  const device = requestedDevice();
  const refusal = device && missingFor(device, choice);
  if (refusal) throw unusable(device, refusal);
  return device;
}

/** Changes when a check of the devices may come out otherwise. */
export function systemFingerprint(home: string | undefined): string {
  const nvidia = '/proc/driver/nvidia/version';
  return JSON.stringify([
    runtimeVersion(),
    os.hostname(),
    os.release(),
    cudaProvider(home),
    process.env['CUDA_VISIBLE_DEVICES'],
    fs.existsSync(nvidia) && fs.readFileSync(nvidia, 'utf8'),
    vulkanDrivers().map((file) => [file, fs.statSync(file).mtimeMs]),
  ]);
}
