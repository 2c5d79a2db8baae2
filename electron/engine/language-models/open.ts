import fs from 'node:fs';
import path from 'node:path';
import { UserError } from '#core/errors.ts';
import { ArpaReader } from '#core/language-models/arpa-read.ts';
import type { LanguageModel } from '#core/language-models/model.ts';
import type { NgramModel } from '#core/language-models/ngram.ts';
import { ModelStore } from '#models/store/models.ts';
import { plainSource } from '../resources/input-files.ts';
import { TextFile } from '../resources/text-file.ts';
import type { Job } from '../runtime/job.ts';
import { ARPA_NAME, NGRAM_FILE } from './destination.ts';

/** Models stay open in an idle job process, so that comparing a few of them does not load each again for every sentence. */
const KEPT = 3;
const kept = new Map<string, LanguageModel>();

async function reuse(file: string, open: () => Promise<LanguageModel>): Promise<LanguageModel> {
  const { size, mtimeMs } = fs.statSync(file);
  const key = `${path.resolve(file)} ${size} ${mtimeMs}`;
  const model = kept.get(key) ?? (await open());
  kept.delete(key);
  kept.set(key, model);
  for (const [old, unused] of [...kept].slice(0, -KEPT)) {
    kept.delete(old);
    await unused.release?.();
  }
  return model;
}

export async function readArpa(job: Job, file: string): Promise<NgramModel> {
  const text = new TextFile(plainSource(file));
  text.progress = (fraction) => job.progress(fraction, 'Reading the model');
  const reader = new ArpaReader(text.name);
  for await (const lines of text.lines()) for (const line of lines) reader.add(line);
  return reader.finish();
}

/** An installed language model by its name or, for the command line, an ARPA file or a folder. */
export async function openLanguageModel(job: Job, name: string): Promise<LanguageModel> {
  const store = new ModelStore(job.home);
  const installed = store.find(name);
  if (job.interactive && !installed) throw new UserError(`The language model "${name}" is not installed.`);
  const stats = job.interactive ? undefined : fs.statSync(name, { throwIfNoEntry: false });
  if (!installed && (stats ? stats.isFile() : ARPA_NAME.test(name))) return reuse(name, () => readArpa(job, name));
  const model = await store.require(name, !job.interactive);
  const file = path.join(model.folder, model.weights);
  return reuse(file, async () => {
    if (model.weights === NGRAM_FILE) return readArpa(job, file);
    job.progress(null, `Loading ${model.name}`);
    return (await import('#models/causal/model.ts')).CausalModel.open(model, job.device);
  });
}
