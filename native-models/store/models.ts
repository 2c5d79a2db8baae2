import { hash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { DEFAULT_MODEL, type ModelInfo } from '#core/contract/models.ts';
import { FileError, UserError } from '#core/errors.ts';
import { sum } from '#core/stats/basic.ts';
import { architectureOf } from '../onnx/architectures.ts';
import { CHECKPOINTS, hashFile, isCheckpoint, licenceIn, readJson, weightFiles } from './files.ts';

export interface Model extends ModelInfo {
  folder: string;
  /** The file of weights, inside the folder. */
  weights: string;
}

const RECORD = 'kinword-model.json';
const WEIGHTS = [...CHECKPOINTS, 'model.onnx', 'onnx/model.onnx', 'model.arpa'];

/** A model's record, unless another process is writing it this instant or it is damaged. */
function readRecord(file: string): Model | undefined {
  try {
    const model = readJson(file) as Model;
    // A downloaded model moves with KINWORD_HOME.
    return { ...model, folder: path.resolve(path.dirname(file), model.folder) };
  } catch {
    return undefined;
  }
}

const isFolder = (file: string): boolean => fs.statSync(file, { throwIfNoEntry: false })?.isDirectory() ?? false;

export const fullName = (name: string) => (name === 'default' ? DEFAULT_MODEL.name : name);

/** The models on this computer: downloaded ones, and records of folders that the user has added. */
export class ModelStore {
  readonly #root: string;

  constructor(home: string) {
    this.#root = path.resolve(home, 'models');
  }

  folderFor(name: string): string {
    return path.join(this.#root, name.replaceAll('/', '--').replace(/[^\p{L}\p{N}_.-]|^\./gu, '_'));
  }

  list(): Model[] {
    const names = fs.existsSync(this.#root) ? fs.readdirSync(this.#root) : [];
    return names.flatMap((name) => readRecord(path.join(this.#root, name, RECORD)) ?? []);
  }

  /** An installed model by its name or the last part of it. */
  find(name: string): Model | undefined {
    const models = this.list();
    return (
      models.find((model) => model.name === fullName(name)) ??
      models.find((model) => model.name.split('/').at(-1) === name)
    );
  }

  /** The recommended encoder or else any other that is installed. */
  get defaultEncoder(): Model | undefined {
    return this.find('default') ?? this.list().find(({ kind }) => kind === 'encoder');
  }

  /** A model by name or, where a path may be trusted, by folder; with neither, the default encoder. */
  async require(name: string | undefined, mayBeFolder = false): Promise<Model> {
    const model = name ? this.find(name) : this.defaultEncoder;
    if (model && !isFolder(model.folder))
      throw new UserError(`The folder of the model "${model.name}" is gone. Add it again from where it is now.`);
    // The user's own folder may have changed since it was added.
    if (model)
      return model.folder === this.folderFor(model.name)
        ? model
        : this.#describe(model.folder, model.name, model.licence);
    if (name && mayBeFolder && isFolder(name)) return this.#describeFolder(name);
    throw new UserError(
      `The model "${fullName(name || 'default')}" is not installed. Get it on the Models screen, or run: kinword models add ${name || 'default'}`,
    );
  }

  /** Hashing a large file is slow, so the hash is remembered for as long as the file is unchanged. */
  async #hashOf(file: string): Promise<string> {
    const { size, mtimeMs } = fs.statSync(file);
    const note = path.join(this.#root, '.hashes', hash('sha256', `${file} ${size} ${mtimeMs}`));
    const known = fs.existsSync(note) ? fs.readFileSync(note, 'utf8') : '';
    if (known.length === 64) return known;
    const found = await hashFile(file);
    fs.mkdirSync(path.dirname(note), { recursive: true });
    fs.writeFileSync(note, found);
    return found;
  }

  async #describe(folder: string, name: string, licence: string): Promise<Model> {
    const present = WEIGHTS.filter((file) => fs.existsSync(path.join(folder, file)));
    const isNgram = present[0] === 'model.arpa';
    for (const file of isNgram ? [] : ['config.json', 'tokenizer.json'])
      if (!fs.existsSync(path.join(folder, file)))
        throw new FileError(folder, null, `this model folder has no ${file}.`);
    const { type, kind, buildable } = isNgram
      ? ({ type: 'n-gram', kind: 'language', buildable: true } as const)
      : architectureOf(folder);
    const weights = present.find((file) => buildable || !isCheckpoint(file));
    if (!weights)
      throw new FileError(
        folder,
        null,
        present.length
          ? `Kinword cannot run the architecture "${type}" without an ONNX file.`
          : 'this folder has no model.safetensors or model.onnx. Kinword never reads pickles.',
      );
    const files = weightFiles(path.join(folder, weights));
    const hashes = await Promise.all(files.map((file) => this.#hashOf(file)));
    return {
      name,
      kind,
      architecture: type,
      licence,
      bytes: sum(files.map((file) => fs.statSync(file).size)),
      hash: hashes.length > 1 ? hash('sha256', hashes.join()) : hashes[0]!,
      folder,
      weights,
    };
  }

  #describeFolder(folder: string): Promise<Model> {
    const readme = path.join(folder, 'README.md');
    const licence = licenceIn(fs.existsSync(readme) ? fs.readFileSync(readme, 'utf8') : '');
    return this.#describe(path.resolve(folder), path.basename(path.resolve(folder)), licence);
  }

  #record(model: Model, folder: string): Model {
    fs.mkdirSync(this.folderFor(model.name), { recursive: true });
    fs.writeFileSync(path.join(this.folderFor(model.name), RECORD), JSON.stringify({ ...model, folder }));
    return model;
  }

  /** Registers a folder where it is. */
  async addFolder(folder: string): Promise<Model> {
    if (!isFolder(folder)) throw new FileError(folder, null, 'this is not a folder.');
    const model = await this.#describeFolder(folder);
    const known = this.list().find(({ name }) => this.folderFor(name) === this.folderFor(model.name));
    if (known && known.folder !== model.folder && isFolder(known.folder))
      throw new UserError(`There is a model "${known.name}" already. Remove it, or rename this folder.`);
    return this.#record(model, model.folder === this.folderFor(model.name) ? '.' : model.folder);
  }

  /** Registers a model whose files have been downloaded into its folder. */
  async addDownloaded(name: string, licence: string): Promise<Model> {
    return this.#record(await this.#describe(this.folderFor(name), name, licence), '.');
  }

  /** Deletes a downloaded model, or forgets an added folder. */
  remove(name: string): void {
    const folder = this.folderFor(this.find(name)?.name ?? fullName(name));
    if (!name || !fs.existsSync(folder)) throw new UserError(`There is no model "${name}" to remove.`);
    fs.rmSync(folder, { recursive: true });
  }
}
