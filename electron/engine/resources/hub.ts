import path from 'node:path';
import { UserError } from '#core/errors.ts';
import { sum } from '#core/stats/basic.ts';
import { describeArchitecture } from '#models/onnx/architectures.ts';
import { CHECKPOINTS, licenceIn, modulesSchema, shardsIn } from '#models/store/files.ts';
import { fullName, ModelStore, type Model } from '#models/store/models.ts';
import { download } from './download.ts';
import { HttpError, request, requestJson, signInPage } from './network.ts';

export interface HubFile {
  path: string;
  url: string;
  bytes: number;
  hash: string | undefined;
}

const SETTINGS = [
  'config.json',
  'tokenizer.json',
  'tokenizer_config.json',
  'sentence_bert_config.json',
  'config_sentence_transformers.json',
  'modules.json',
];

/** The hub answers 401 for a model that does not exist, so as not to give private ones away. */
function explainRefusal(name: string, error: unknown): never {
  if (error instanceof HttpError && error.hubCode === 'GatedRepo')
    throw new UserError(
      `"${name}" is gated: its owner gives it only to those who sign in and accept its terms. Download it from the hub yourself, and add its folder.`,
    );
  if (error instanceof HttpError && [401, 404].includes(error.status))
    throw new UserError(`The hub has no public model "${name}".`);
  throw error;
}

async function filesOf(name: string): Promise<{ files: HubFile[]; licence: string }> {
  const hubUrl = (process.env['HF_ENDPOINT'] || 'https://huggingface.co').replace(/\/$/, '');
  const address = (file: string) => `${hubUrl}/${name}/resolve/main/${file}`;
  const { listFiles } = await import('@huggingface/hub');
  const listed = await Array.fromAsync(listFiles({ repo: name, recursive: true, hubUrl, fetch: request })).catch(
    (error: unknown) => Promise.reject(error instanceof UserError ? error : signInPage(new URL(hubUrl).host)),
  );
  const has = (file: string) => listed.some(({ path }) => path === file);
  if (!has('config.json') || !has('tokenizer.json'))
    throw new UserError(`"${name}" lacks config.json or tokenizer.json, which Kinword needs.`);
  const { buildable, type } = describeArchitecture(await requestJson(address('config.json')));
  const weights = [...(buildable ? CHECKPOINTS : []), 'onnx/model.onnx', 'model.onnx'].find(has);
  if (!weights)
    throw new UserError(
      buildable
        ? `"${name}" has no safetensors or ONNX weights. Kinword never reads pickles.`
        : `Kinword cannot run the architecture "${type}" without an ONNX file.`,
    );
  const shards = weights.endsWith('.json') ? shardsIn(await requestJson(address(weights)), `${name}/${weights}`) : [];
  const modules = has('modules.json') ? modulesSchema.safeParse(await requestJson(address('modules.json'))).data : [];
  const moduleFiles = (modules ?? []).flatMap(({ path }) => [`${path}/config.json`, `${path}/model.safetensors`]);
  const wanted = [...SETTINGS, ...moduleFiles, weights, `${weights}_data`, ...shards];
  const readme = has('README.md') ? await (await request(address('README.md'))).text() : '';
  const files = listed
    .filter(({ path }) => wanted.includes(path))
    .map(({ path, size, oid, lfs }) => ({ path, url: address(path), bytes: size, hash: lfs?.oid ?? oid }));
  return { files, licence: licenceIn(readme) };
}

/** The files that Kinword needs from a model on the Hugging Face hub, and the model's licence. */
export async function inspectHub(name: string): Promise<{ files: HubFile[]; licence: string }> {
  if (!/^\w[\w.-]*\/\w[\w.-]*$/.test(name))
    throw new UserError(`"${name}" is neither a folder nor a hub name such as owner/model.`);
  return filesOf(name).catch((error: unknown) => explainRefusal(name, error));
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
    ).catch((error: unknown) => explainRefusal(name, error));
    before += file.bytes;
  }
  return store.addDownloaded(name, licence);
}
