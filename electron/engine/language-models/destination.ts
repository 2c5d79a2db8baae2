import fs from 'node:fs';
import path from 'node:path';
import { FileError } from '#core/errors.ts';
import { describeArchitecture } from '#models/onnx/architectures.ts';
import { readJson } from '#models/store/files.ts';

export const ARPA_NAME = /\.arpa(\.gz)?$/i;
export const NGRAM_FILE = 'model.arpa';
export const NEURAL_FILES = ['model.onnx', 'tokenizer.json', 'config.json'];

/** Makes a model's folder. A model trained earlier may be replaced, but nobody else's. */
export function prepareFolder(folder: string): void {
  if (fs.statSync(folder, { throwIfNoEntry: false })?.isFile())
    throw new FileError(
      folder,
      null,
      'this is a file. A model needs a folder or, for an n-gram model, a name ending in .arpa.',
    );
  const config = path.join(folder, 'config.json');
  const foreign = fs.existsSync(config)
    ? !describeArchitecture(readJson(config)).type.startsWith('kinword-')
    : ['model.safetensors', ...NEURAL_FILES].some((name) => fs.existsSync(path.join(folder, name)));
  if (foreign)
    throw new FileError(folder, null, 'this folder holds a model that Kinword did not train. Choose another.');
  fs.mkdirSync(folder, { recursive: true });
}

/** Removes a model of the other family, which would be found in place of the new one. */
export function removeFiles(folder: string, names: string[]): void {
  for (const name of names) fs.rmSync(path.join(folder, name), { force: true });
}
