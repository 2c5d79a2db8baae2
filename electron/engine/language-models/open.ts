import fs from 'node:fs';
import path from 'node:path';
import { LRUCache } from 'lru-cache';
import { UserError } from '#core/errors.ts';
import { ArpaReader } from '#core/language-models/arpa-read.ts';
import type { LanguageModel } from '#core/language-models/model.ts';
import { tokensFor, type NgramModel } from '#core/language-models/ngram.ts';
import { ModelStore, type Model } from '#models/store/models.ts';
import { bytesOf, plainSource } from '../resources/input-files.ts';
import { TextFile } from '../resources/text-file.ts';
import type { Job } from '../runtime/job.ts';
import { ARPA_NAME, NGRAM_FILE } from './destination.ts';

/** Models stay open in an idle job process, so that comparing a few of them does not load each again for every sentence. */
const kept = new LRUCache<string, LanguageModel>({ max: 3, dispose: (model) => void model.release?.() });

export async function readArpa(job: Job, file: string, tokens?: string[]): Promise<NgramModel> {
  const text = new TextFile(plainSource(file));
  text.progress = (fraction) => job.progress(fraction, 'Reading the model');
  const reader = new ArpaReader(text.name, tokens);
  // Reading the first piece settles the encoding. UTF-8, which nearly every model is in, then needs no decoding.
  const pieces = text.pieces();
  await pieces.next();
  await pieces.return(undefined);
  if (text.encoding === 'UTF-8') for await (const piece of bytesOf(text.source, text.progress)) reader.add(piece);
  else for await (const piece of text.pieces()) reader.add(Buffer.from(piece));
  return reader.finish();
}

/** An installed language model by its name or, for the command line, an ARPA file or a folder. `file` has its weights. */
export async function locateModel(job: Job, name: string): Promise<{ file: string; model?: Model }> {
  const store = new ModelStore(job.home);
  const installed = store.find(name);
  if (job.interactive && !installed) throw new UserError(`The language model "${name}" is not installed.`);
  const stats = job.interactive ? undefined : fs.statSync(name, { throwIfNoEntry: false });
  if (!installed && (stats ? stats.isFile() : ARPA_NAME.test(name))) return { file: name };
  const model = await store.require(name, !job.interactive);
  return { file: path.join(model.folder, model.weights), model };
}

/** An ARPA file of more bytes than this takes long enough to read that it pays to pass over most of it. */
const LARGE = 2 ** 22;

/**
 * `words` gives all the words that the model will be asked about. The command line, which keeps no model for later,
 * then takes only their n-grams from a large ARPA file.
 */
export async function openLanguageModel(job: Job, name: string, words?: () => string[]): Promise<LanguageModel> {
  const { file, model } = await locateModel(job, name);
  const { size, mtimeMs } = fs.statSync(file);
  const isArpa = !model || model.weights === NGRAM_FILE;
  if (isArpa && words && size > LARGE && !job.interactive) return readArpa(job, file, tokensFor(words()));
  const key = `${path.resolve(file)} ${size} ${mtimeMs}`;
  async function open() {
    if (isArpa) return readArpa(job, file);
    job.progress(null, `Loading ${model.name}`);
    return (await import('#models/causal/model.ts')).CausalModel.open(model, job.device);
  }
  const opened = kept.get(key) ?? (await open());
  kept.set(key, opened);
  return opened;
}
