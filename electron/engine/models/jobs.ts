import fs from 'node:fs';
import { DEVICE_NAMES, type DeviceReport, type Offer } from '#core/contract/models.ts';
import { FileError } from '#core/errors.ts';
import { sum } from '#core/stats/basic.ts';
import { StoredText } from '#db/corpus/text-reader.ts';
import { addFromHub, inspectHub } from '../resources/hub.ts';
import { fullName, ModelStore } from '#models/store/models.ts';
import { storeVectors } from '#models/word-vectors.ts';
import { extensionOf, sourcesAt } from '../resources/input-files.ts';
import { TextFile } from '../resources/text-file.ts';
import type { Job } from '../runtime/job.ts';

export async function inspect(_: Job, name: string): Promise<Offer> {
  const { files, licence } = await inspectHub(fullName(name));
  return { name: fullName(name), licence, bytes: sum(files.map(({ bytes }) => bytes)) };
}

export const download = (job: Job, name: string) =>
  addFromHub(job.home, name, (fraction) => job.progress(fraction, `Downloading ${fullName(name)}`));

export function addFolder(job: Job, folder: string) {
  job.progress(null, 'Checking the model');
  return new ModelStore(job.home).addFolder(folder);
}

export async function check(job: Job, name: string): Promise<DeviceReport> {
  job.progress(null, 'Loading the model');
  const { surveyDevices } = await import('#models/devices/survey.ts');
  const model = await new ModelStore(job.home).require(name === 'default' ? '' : name, !job.interactive);
  return surveyDevices(model, job.device, (device) => job.progress(null, `Trying the ${DEVICE_NAMES[device]}`));
}

export const inspectCuda = async (_job: Job, _input: object) => (await import('./cuda.ts')).offerOfCuda();

export const addCuda = async (job: Job, { file }: { file: string | undefined }) =>
  (await import('./cuda.ts')).installCuda(job, file);

export function indexTexts(job: Job, hashes: string[]): void {
  for (const hash of hashes) new StoredText(job.cache, hash).ensureIndex();
}

export async function importVectors(
  job: Job,
  { file, tag, encoding }: { file: string; tag: string; encoding: string | undefined },
) {
  const sources = await sourcesAt(file);
  const source = sources.find((one) => extensionOf(one) === '.vec') ?? sources[0];
  if (!source) throw new FileError(file, null, 'this archive is empty.');
  if (extensionOf(source) === '.bin')
    throw new FileError(file, null, 'this is a binary model. Import its text version, which ends in .vec.');
  const text = new TextFile(source, encoding);
  text.progress = (fraction) => job.progress(fraction, 'Reading the vectors');
  const folder = job.cache.scratch();
  try {
    const stored = await storeVectors(text.lines(), text.name, tag, folder);
    job.cache.imported.adopt(folder, 'vectors', stored.hash);
    return stored;
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}
