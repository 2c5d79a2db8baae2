import fs from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import zlib from 'node:zlib';
import { writeArpa } from '#core/language-models/arpa-write.ts';
import { NgramTrainer, type NgramOptions } from '#core/language-models/kneser-ney.ts';
import { perplexityOf } from '#core/language-models/model.ts';
import type { NgramModel } from '#core/language-models/ngram.ts';
import type { TrainingResult } from '#core/language-models/training.ts';
import { rename } from '#db/files.ts';
import type { Report } from '../runtime/job.ts';
import { ARPA_NAME, NEURAL_FILES, NGRAM_FILE, prepareFolder, removeFiles } from './destination.ts';
import { allOf, splitText, type Text } from './text.ts';

export interface Training {
  text: Text;
  heldOut: Text | undefined;
  out: string;
  progress: Report;
}

/** Each piece is made while the last is being written. */
async function writePlain(model: NgramModel, file: string): Promise<void> {
  const handle = await fs.promises.open(file, 'w');
  try {
    let writing = Promise.resolve();
    for (const piece of writeArpa(model, true)) {
      await writing;
      writing = handle.writeFile(piece);
    }
    await writing;
  } finally {
    await handle.close();
  }
}

export async function saveArpa(model: NgramModel, file: string): Promise<void> {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const partial = `${file}.part`;
  try {
    if (/\.gz$/i.test(file))
      await pipeline(writeArpa(model), zlib.createGzip({ level: 1 }), fs.createWriteStream(partial));
    else await writePlain(model, partial);
    rename(partial, file);
  } finally {
    fs.rmSync(partial, { force: true });
  }
}

/** A sample that was held out for the perplexity is counted afterwards, so the saved model has seen the whole text. */
export async function trainNgramModel(
  { text, heldOut, out, progress }: Training,
  options: NgramOptions,
): Promise<TrainingResult> {
  const trainer = new NgramTrainer(options);
  const test = await splitText(
    text,
    heldOut,
    (sentence) => trainer.add(sentence),
    (done) => {
      trainer.expectMore(done);
      progress(0.6 * done, 'Counting');
    },
  );
  const folder = !ARPA_NAME.test(out);
  if (folder) prepareFolder(out);
  progress(0.6, 'Estimating');
  let model = trainer.estimate();
  const perplexity = await perplexityOf(model, test.length ? test : await allOf(text), options);
  if (!heldOut) {
    for (const sentence of test) trainer.add(sentence);
    model = trainer.estimate();
  }
  progress(0.75, 'Writing');
  await saveArpa(model, folder ? path.join(out, NGRAM_FILE) : out);
  if (folder) removeFiles(out, NEURAL_FILES);
  const measuredOn = heldOut ? 'file' : test.length ? 'sample' : 'training';
  return { ...perplexity, kind: 'ngram', out, sentences: trainer.sentences, measuredOn, ngrams: model.sizes };
}
