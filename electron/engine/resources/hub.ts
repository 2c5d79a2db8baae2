import path from 'node:path';
import { UserError } from '#core/errors.ts';
import { sum } from '#core/stats/basic.ts';
import { describeArchitecture } from '#models/onnx/architectures.ts';
import { licenceIn } from '#models/store/files.ts';
import { fullName, ModelStore, type Model } from '#models/store/models.ts';
import { download, request } from './download.ts';

export interface HubFile {
  path: string;
  url: string;
  bytes: number;
  hash: string | undefined;
}

const SUPPORT_FILES = [
  'config.json',
  'tokenizer.json',
  'sentence_bert_config.json',
  'modules.json',
  '1_Pooling/config.json',
  '2_Dense/config.json',
  '2_Dense/model.safetensors',
];

/** The files that Kinword needs from a model on the Hugging Face hub, and the model's licence. */
export async function inspectHub(name: string): Promise<{ files: HubFile[]; licence: string }> {
  if (!/^\w[\w.-]*\/\w[\w.-]*$/.test(name))
    throw new UserError(`"${name}" is neither a folder nor a hub name such as owner/model.`);
  const hubUrl = (process.env['HF_ENDPOINT'] || 'https://huggingface.co').replace(/\/$/, '');
  const address = (file: string) => `${hubUrl}/${name}/resolve/main/${file}`;
  const { listFiles } = await import('@huggingface/hub');
  const listed = await Array.fromAsync(listFiles({ repo: name, recursive: true, hubUrl, fetch: request })).catch(
    (error: unknown) => {
      throw error instanceof UserError ? error : new UserError(`The hub has no public model "${name}".`);
    },
  );
  const has = (file: string) => listed.some(({ path }) => path === file);
  if (!has('config.json') || !has('tokenizer.json'))
    throw new UserError(`"${name}" lacks config.json or tokenizer.json, which Kinword needs.`);
  const config: unknown = await (await request(address('config.json'))).json();
  const ready = ['onnx/model.onnx', 'model.onnx'].find(has);
  const { buildable, type } = describeArchitecture(config);
  const weights = has('model.safetensors') && buildable ? 'model.safetensors' : ready;
  if (!weights)
    throw new UserError(
      buildable
        ? `"${name}" has no safetensors or ONNX weights. Kinword never reads pickles.`
        : `Kinword cannot run the architecture "${type}" without an ONNX file.`,
    );
  const readme = has('README.md') ? await (await request(address('README.md'))).text() : '';
  const files = listed
    .filter(({ path }) => [...SUPPORT_FILES, weights, `${weights}_data`].includes(path))
    .map(({ path, size, oid, lfs }) => ({ path, url: address(path), bytes: size, hash: lfs?.oid ?? oid }));
  return { files, licence: licenceIn(readme) };
}

/** Downloads a model into KINWORD_HOME, unless it is there. */
export async function addFromHub(home: string, wanted: string, progress?: (fraction: number) => void): Promise<Model> {
  const [store, name] = [new ModelStore(home), fullName(wanted)];
  const known = store.find(name);
  if (known) return known;
  const { files, licence } = await inspectHub(name);
  const total = sum(files.map(({ bytes }) => bytes));
  let before = 0;
  for (const file of files) {
    await download({ ...file, file: path.join(store.folderFor(name), file.path) }, (done) =>
      progress?.((before + done) / total),
    );
    before += file.bytes;
  }
  return store.addDownloaded(name, licence);
}
