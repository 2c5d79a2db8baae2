// What sentence-transformers does around the encoder, as a model's folder describes it.
import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { range } from '#core/collections.ts';
import { FileError } from '#core/errors.ts';
import { dot, sum, unit } from '#core/stats/basic.ts';
import { Checkpoint } from '../onnx/checkpoint.ts';
import { modulesSchema, readJson } from '../store/files.ts';
import type { Target } from './averaging.ts';

/** Each way of pooling with the flag that older versions saved for it, in the order in which those were joined. */
const POOLING_FLAGS = {
  cls: 'pooling_mode_cls_token',
  max: 'pooling_mode_max_tokens',
  mean: 'pooling_mode_mean_tokens',
  mean_sqrt_len_tokens: 'pooling_mode_mean_sqrt_len_tokens',
  weightedmean: 'pooling_mode_weightedmean_tokens',
  lasttoken: 'pooling_mode_lasttoken',
};
type Pooling = keyof typeof POOLING_FLAGS;
const POOLINGS = Object.keys(POOLING_FLAGS) as Pooling[];

const sigmoid = (x: number) => 1 / (1 + Math.exp(-x));

/** The normal distribution function, to 1e-7 (Abramowitz & Stegun 26.2.17). */
function normalBelow(x: number): number {
  const t = 1 / (1 + 0.2316419 * Math.abs(x));
  const series = t * (0.31938153 + t * (-0.356563782 + t * (1.781477937 + t * (-1.821255978 + t * 1.330274429))));
  const tail = (series * Math.exp((-x * x) / 2)) / Math.sqrt(2 * Math.PI);
  return x < 0 ? tail : 1 - tail;
}

/** By the names of PyTorch's classes. */
const ACTIVATIONS = new Map<string, (x: number) => number>([
  ['Identity', (x) => x],
  ['Tanh', Math.tanh],
  ['ReLU', (x) => Math.max(0, x)],
  ['Sigmoid', sigmoid],
  ['SiLU', (x) => x * sigmoid(x)],
  ['GELU', (x) => x * normalBelow(x)],
]);

const onSentences = z.literal('sentence_embedding').nullish();
const stepSchema = z.looseObject({ module_input_name: onSentences, module_output_name: onSentences });
const denseSchema = stepSchema.extend({
  bias: z.boolean().default(true),
  activation_function: z.string().default('Tanh'),
  use_residual: z.boolean().default(false),
});
const poolingSchema = z.looseObject({
  pooling_mode: z.union([z.enum(POOLINGS), z.array(z.enum(POOLINGS)).min(1)]).optional(),
  include_prompt: z.boolean().default(true),
});

/** A file of settings. A missing one has the defaults, and one that cannot be followed is refused. */
function settingsIn<S extends z.ZodType>(file: string, schema: S, missing: unknown = {}): z.output<S> {
  const parsed = schema.safeParse(fs.existsSync(file) ? readJson(file) : missing);
  if (parsed.success) return parsed.data;
  throw new FileError(file, null, `Kinword cannot follow its setting "${parsed.error.issues[0]?.path.join('.')}".`);
}

/** How many tokens the model was trained to read, and whether its text is put in lower case first. */
export function readingSettings(folder: string): { limit: number; lowerCase: boolean } {
  const own = settingsIn(
    path.join(folder, 'sentence_bert_config.json'),
    z.looseObject({ max_seq_length: z.number().min(8).nullish(), do_lower_case: z.boolean().nullish() }),
  );
  // Newer versions save the limit with the tokenizer.
  const { model_max_length: tokenizers } = settingsIn(
    path.join(folder, 'tokenizer_config.json'),
    z.looseObject({ model_max_length: z.number().min(8).optional().catch(undefined) }),
  );
  return { limit: own.max_seq_length ?? tokenizers ?? Infinity, lowerCase: own.do_lower_case ?? false };
}

type Step = (vector: Float32Array) => Float32Array;

function denseStep(folder: string): Step {
  const [file, weights] = [path.join(folder, 'config.json'), path.join(folder, 'model.safetensors')];
  const { bias, activation_function: name, use_residual: residual } = settingsIn(file, denseSchema);
  const activate = ACTIVATIONS.get(name.replace(/^torch\..*\./, ''));
  if (!activate) throw new FileError(file, null, `Kinword does not have the activation function "${name}".`);
  if (!fs.existsSync(weights))
    throw new FileError(folder, null, 'this dense layer has no model.safetensors. Kinword never reads pickles.');
  const checkpoint = new Checkpoint(weights);
  const rowsOf = (tensor: string) =>
    range(checkpoint.locate(tensor).shape[0] ?? 0).map((row) => checkpoint.values(tensor, [row, row + 1]));
  try {
    const rows = rowsOf('linear.weight');
    const offsets = bias ? checkpoint.values('linear.bias') : new Float32Array(rows.length);
    const bypass = checkpoint.has('residual.weight') ? rowsOf('residual.weight') : undefined;
    const skipped = (vector: Float32Array, i: number) => (bypass ? dot(bypass[i]!, vector) : vector[i]!);
    return (vector) =>
      offsets.map((offset, i) => activate(offset + dot(rows[i]!, vector)) + (residual ? skipped(vector, i) : 0));
  } finally {
    checkpoint.close();
  }
}

/** The tokens that a way of pooling takes. The largest values are found outside the graph, from every token's vector. */
function targetsOf(pooling: Pooling, pieces: number[]): Target[] {
  const total = sum(pieces) + pieces.length;
  switch (pooling) {
    case 'cls':
      return [{ pieces: pieces.slice(0, 1) }];
    case 'lasttoken':
      return [{ pieces: pieces.slice(-1) }];
    case 'max':
      return pieces.map((piece) => ({ pieces: [piece] }));
    case 'mean':
      return [{ pieces }];
    case 'mean_sqrt_len_tokens':
      return [{ pieces, weights: pieces.map(() => pieces.length ** -0.5) }];
    case 'weightedmean':
      return [{ pieces, weights: pieces.map((piece) => (piece + 1) / total) }];
  }
}

const largest = (vectors: Float32Array[]) =>
  vectors.reduce((most, vector) => most.map((value, i) => Math.max(value, vector[i]!)));

/** A model's way from tokens to one vector for a sentence. A plain encoder takes their mean. */
export class SentenceModules {
  /** What the model wants before every sentence. */
  readonly prompt: string;
  readonly poolsPrompt: boolean = true;
  readonly #poolings: Pooling[] = ['mean'];
  readonly #steps: Step[] = [];

  constructor(folder: string) {
    const file = path.join(folder, 'modules.json');
    for (const { path: own, type } of settingsIn(file, modulesSchema, [])) {
      const [kind, config] = [type.split('.').at(-1), path.join(folder, own, 'config.json')];
      if (kind === 'Pooling') {
        const settings = settingsIn(config, poolingSchema);
        const flagged = POOLINGS.filter((pooling) => settings[POOLING_FLAGS[pooling]]);
        this.#poolings = [settings.pooling_mode ?? (flagged.length ? flagged : 'mean')].flat();
        this.poolsPrompt = settings.include_prompt;
      } else if (kind === 'Dense') this.#steps.push(denseStep(path.dirname(config)));
      else if (kind === 'Normalize' && settingsIn(config, stepSchema)) this.#steps.push(unit);
      else if (kind !== 'Transformer' && kind !== 'Dropout')
        throw new FileError(file, null, `Kinword cannot make sentence vectors with the module "${type}".`);
    }
    const { prompts, default_prompt_name, truncate_dim } = settingsIn(
      path.join(folder, 'config_sentence_transformers.json'),
      z.looseObject({
        prompts: z.record(z.string(), z.string().nullable()).nullish(),
        default_prompt_name: z.string().nullish(),
        truncate_dim: z.int().positive().nullish(),
      }),
    );
    this.prompt = prompts?.[default_prompt_name ?? ''] ?? '';
    if (truncate_dim) this.#steps.push((vector) => vector.slice(0, truncate_dim));
  }

  /** For each way of pooling, what to ask of the encoder about these tokens. */
  targets(pieces: number[]): Target[][] {
    return this.#poolings.map((pooling) => targetsOf(pooling, pieces));
  }

  /** The sentence's vector, from the encoder's answers to `targets`. */
  finish(answers: Float32Array[][]): Float32Array {
    const pooled = answers.map(largest);
    const joined = new Float32Array(sum(pooled.map(({ length }) => length)));
    pooled.forEach((vector, i) => joined.set(vector, i * vector.length));
    return this.#steps.reduce<Float32Array>((vector, step) => step(vector), joined);
  }
}
