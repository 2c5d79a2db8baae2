import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { FileError, UserError } from '#core/errors.ts';
import { perplexityOf, wordsOf } from '#core/language-models/model.ts';
import type { LossPoint, NeuralKind, Sizes, TrainingResult } from '#core/language-models/training.ts';
import { rename } from '#db/files.ts';
import { CausalModel } from '#models/causal/model.ts';
import type { DeviceChoice } from '#models/onnx/runtime.ts';
import { ARPA_NAME, NEURAL_FILES, NGRAM_FILE, prepareFolder, removeFiles } from './destination.ts';
import { requirePython, runTrainer } from './python.ts';
import { splitText } from './text.ts';
import type { Training } from './train-ngram.ts';

const FEWEST_SENTENCES = 10;
const ONNX_TOLERANCE = 0.01;

/** What training/train.py reports. */
interface TrainerEvent {
  step?: number;
  curve?: LossPoint[];
  unigram?: number;
  /** PyTorch's surprisals for the first held-out sentences. */
  reference?: number[][];
}

const clean = (sentence: string) => `${wordsOf(sentence).join(' ')}\n`;

/**
 * Writes the text where the trainer reads it. The folder is named after the text and the settings, so the same request
 * finds its checkpoint and continues. The number of steps is no part of that: more can be added later.
 */
async function stage({ text, heldOut, out, progress }: Training, { steps: _, ...settings }: Sizes & { kind: string }) {
  const checkpoints = path.join(out, 'checkpoints');
  fs.mkdirSync(checkpoints, { recursive: true });
  const staged = path.join(checkpoints, 'staged.txt');
  const hash = createHash('sha256').update(JSON.stringify(Object.entries(settings).sort()));
  let [pending, sentences] = ['', 0];
  const flush = () => {
    fs.appendFileSync(staged, pending);
    hash.update(pending);
    pending = '';
  };
  fs.writeFileSync(staged, '');
  const add = (sentence: string) => {
    sentences++;
    if ((pending += clean(sentence)).length > 2 ** 20) flush();
  };
  try {
    const test = await splitText(text, heldOut, add, () => progress(0, 'Reading the text'));
    flush();
    if (sentences < FEWEST_SENTENCES)
      throw new UserError(`A neural model needs more than ${FEWEST_SENTENCES} sentences, one a line.`);
    const folder = path.join(checkpoints, hash.digest('hex').slice(0, 16));
    fs.mkdirSync(folder, { recursive: true });
    rename(staged, path.join(folder, 'train.txt'));
    fs.writeFileSync(path.join(folder, 'held-out.txt'), test.map(clean).join(''));
    return { folder, test, sentences };
  } finally {
    fs.rmSync(staged, { force: true });
  }
}

async function gapFrom(reference: number[][], model: CausalModel, test: string[]): Promise<number> {
  const readings = await model.read(test.slice(0, reference.length).map((sentence) => wordsOf(sentence)));
  const ours = readings.flatMap(({ words, end }) => [...words.flat().map(({ surprisal }) => surprisal), end]);
  return reference.flat().reduce((most, value, i) => Math.max(most, Math.abs(value - (ours[i] ?? NaN))), 0);
}

/** The model appears in `out` only once its ONNX file gives the scores that PyTorch does. */
export async function trainNeuralModel(
  training: Training,
  settings: Sizes & { kind: NeuralKind },
  device: DeviceChoice,
): Promise<TrainingResult> {
  const { out, progress } = training;
  if (ARPA_NAME.test(out)) throw new FileError(out, null, 'only an n-gram model can be an ARPA file. Name a folder.');
  if (settings.kind !== 'lstm' && settings.width % settings.heads)
    throw new UserError(`The width (${settings.width}) must be a multiple of the number of heads (${settings.heads}).`);
  const python = await requirePython();
  prepareFolder(out);
  const { folder, test, sentences } = await stage(training, settings);
  progress(0, 'Learning the vocabulary');
  const state: TrainerEvent = {};
  for await (const event of runTrainer(python, [folder, JSON.stringify(settings)]) as AsyncIterable<TrainerEvent>) {
    Object.assign(state, event);
    progress(0.97 * Math.min(1, (state.step ?? 0) / settings.steps), 'Training', event.curve);
  }
  if (!state.reference) throw new UserError('Training stopped early. Start it again to continue from its checkpoint.');
  progress(0.97, 'Measuring perplexity');
  const model = await CausalModel.open({ name: out, folder, weights: 'model.onnx' }, device);
  const measure = async (reference: NonNullable<typeof state.reference>) => {
    const onnxError = await gapFrom(reference, model, test);
    if (!(onnxError < ONNX_TOLERANCE))
      throw new UserError(
        `The exported model differs from PyTorch's by ${onnxError} nats, so it was not kept. Try another version of PyTorch.`,
      );
    return { ...(await perplexityOf(model, test)), onnxError };
  };
  const measured = await measure(state.reference).finally(() => model.release());
  for (const name of NEURAL_FILES.toReversed()) fs.copyFileSync(path.join(folder, name), path.join(out, name));
  removeFiles(out, [NGRAM_FILE]);
  removeFiles(folder, ['model.onnx', 'train.txt', 'held-out.txt']);
  return {
    ...measured,
    kind: settings.kind,
    out,
    sentences,
    measuredOn: training.heldOut ? 'file' : 'sample',
    unigramPerplexity: state.unigram,
    curve: state.curve,
  };
}
