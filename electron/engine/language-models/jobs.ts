import fs from 'node:fs';
import path from 'node:path';
import { chunks } from '#core/collections.ts';
import type { Checked, Output } from '#core/contract/index.ts';
import { UserError } from '#core/errors.ts';
import {
  PerplexityMeter,
  scoreSentences,
  wordsOf,
  wordsRead,
  type ScoredSentence,
} from '#core/language-models/model.ts';
import { presetSizes } from '#core/language-models/training.ts';
import { sum } from '#core/stats/basic.ts';
import { count } from '#core/text/normalise.ts';
import { ModelStore } from '#models/store/models.ts';
import { plainSource } from '../resources/input-files.ts';
import { NGRAM_FILE } from './destination.ts';
import { openLanguageModel, readArpa } from './open.ts';
import { allOf, textOf, textOfFiles } from './text.ts';
import { saveArpa, trainNgramModel } from './train-ngram.ts';
import type { Job } from '../runtime/job.ts';

/** Sentences scored at once: enough to fill a network's batches, and few enough to hold every piece of. */
const CHUNK = 2000;
/** Every word's score is held in memory and sent as one message. */
const MOST_CHARACTERS = 10_000_000;

/** Where a model of this name is installed. Training again replaces a model, unless it came from elsewhere. */
function placeFor(store: ModelStore, name: string): string {
  const folder = store.folderFor(name);
  if (store.list().some((model) => store.folderFor(model.name) === folder && model.folder !== folder))
    throw new UserError(`Another model is called "${name}". Choose a different name.`);
  return folder;
}

export async function train(job: Job, input: Checked<'lm.train'>): Promise<Output<'lm.train'>> {
  const { kind, name, files = [], lastHeldOut } = input;
  const store = new ModelStore(job.home);
  const out = input.out ?? (name && placeFor(store, name));
  if (!out) throw new UserError('Give the model a name, or a place with --out.');
  const training = {
    text: await textOf(job, { ...input, files: lastHeldOut ? files.slice(0, -1) : files }),
    heldOut: lastHeldOut ? textOfFiles(files.slice(-1), input.encoding) : undefined,
    out,
    progress: job.progress,
  };
  const result = await (kind === 'ngram'
    ? trainNgramModel(training, input)
    : (await import('./train-neural.ts')).trainNeuralModel(
        training,
        { ...presetSizes(input.preset, kind), ...input.sizes, kind },
        job.device,
      ));
  return input.out ? result : { ...result, out: (await store.addFolder(out)).name };
}

export async function importArpa(job: Job, { files: [file = ''] }: Checked<'lm.import'>): Promise<Output<'lm.import'>> {
  const store = new ModelStore(job.home);
  const name = path.basename(file).replace(/(\.(arpa|lm))?(\.gz)?$/i, '') || 'n-gram';
  const folder = store.folderFor(name);
  if (fs.existsSync(folder)) throw new UserError(`There is already a model "${name}". Remove it, or rename the file.`);
  const model = await readArpa(job, file);
  await saveArpa(model, path.join(folder, NGRAM_FILE));
  return store.addFolder(folder);
}

export async function exportArpa(job: Job, { model, out }: Checked<'lm.export'>): Promise<void> {
  const found = new ModelStore(job.home).find(model);
  if (found?.weights !== NGRAM_FILE) throw new UserError(`"${model}" is not an installed n-gram model.`);
  await fs.promises.copyFile(path.join(found.folder, NGRAM_FILE), out);
}

async function inChunks(
  job: Job,
  sentences: string[],
  work: (chunk: string[], progress: (done: number) => void) => Promise<void>,
) {
  let done = 0;
  for (const chunk of chunks(sentences, CHUNK)) {
    const progress = (fraction: number) => job.progress((done + fraction * chunk.length) / sentences.length, 'Scoring');
    progress(0);
    await work(chunk, progress);
    done += chunk.length;
  }
}

export async function perplexity(job: Job, input: Checked<'lm.perplexity'>): Promise<Output<'lm.perplexity'>> {
  const sentences = await allOf(await textOf(job, input));
  const model = await openLanguageModel(job, input.model, () => wordsRead(sentences, input));
  const meter = new PerplexityMeter();
  await inChunks(job, sentences, async (chunk, progress) => {
    const words = chunk.map((sentence) => wordsOf(sentence, input.pretokenised));
    for (const reading of await model.read(words, { ...input, progress })) meter.add(reading);
  });
  return meter.result;
}

export async function score(job: Job, input: Checked<'surprisal.score'>): Promise<Output<'surprisal.score'>> {
  const texts = input.sentences ?? (await allOf(await textOf(job, input)));
  if (sum(texts.map(({ length }) => length)) > MOST_CHARACTERS)
    throw new UserError(
      `Score at most ${count(MOST_CHARACTERS, 'character')} at a time. Perplexity has no such limit.`,
    );
  const model = await openLanguageModel(job, input.model, () => wordsRead(texts, input));
  const sentences: ScoredSentence[] = [];
  await inChunks(job, texts, async (chunk, progress) => {
    for (const sentence of await scoreSentences(model, chunk, { ...input, progress })) {
      if (!input.pieces) for (const word of sentence.words) word.pieces = [];
      sentences.push(sentence);
    }
  });
  return { sentences };
}

export async function letters(_job: Job, { file, key }: { file: string; key: string }) {
  const [{ loadTable }, { readLetterMap }] = await Promise.all([
    import('../resources/table-files.ts'),
    import('#core/language-models/letter-table.ts'),
  ]);
  return readLetterMap((await loadTable(plainSource(file))).grid, key);
}
