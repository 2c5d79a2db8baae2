import { z } from 'zod';
import type { Perplexity } from './model.ts';

export const KINDS = { ngram: 'n-gram', lstm: 'LSTM', transformer: 'Transformer', 'transformer-xl': 'Transformer-XL' };
export type Kind = keyof typeof KINDS;
export type NeuralKind = Exclude<Kind, 'ngram'>;

export const sizesSchema = z.object({
  layers: z.int().min(1).max(48),
  width: z.int().min(8).max(2048),
  heads: z.int().min(1).max(32),
  context: z.int().min(4).max(1024),
  vocabulary: z.int().min(300).max(100_000),
  dropout: z.number().min(0).max(0.9),
  rate: z.number().positive().max(1),
  batch: z.int().min(32).max(65_536),
  steps: z.int().min(1).max(10_000_000),
  seed: z
    .int()
    .min(0)
    .max(2 ** 31),
});
export type Sizes = z.output<typeof sizesSchema>;

export const SIZE_LABELS: Record<keyof Sizes, { label: string; help: string }> = {
  layers: { label: 'Layers', help: 'the number of layers' },
  width: { label: 'Width', help: 'the size of each layer' },
  heads: { label: 'Heads', help: 'attention heads, which must divide the width' },
  context: { label: 'Context', help: 'subwords read at once' },
  vocabulary: { label: 'Vocabulary', help: 'the most subwords to learn' },
  dropout: { label: 'Dropout', help: 'the share of units left out in each step' },
  rate: { label: 'Learning rate', help: "Adam's learning rate" },
  batch: { label: 'Batch', help: 'subwords in each step' },
  steps: { label: 'Steps', help: 'the most steps; training ends sooner if it stops improving' },
  seed: { label: 'Seed', help: 'the seed of everything random' },
};

export const PRESETS = ['small', 'paper'] as const;
export type Preset = (typeof PRESETS)[number];

/** "paper" has the sizes of Jágrová et al. (2021); its batch, its steps and its Transformers' width and heads are ours. */
export function presetSizes(preset: Preset, kind: NeuralKind): Sizes {
  const shared = { context: 32, dropout: 0.1, seed: 1 };
  const lstm = kind === 'lstm';
  return preset === 'small'
    ? { ...shared, layers: lstm ? 1 : 2, width: 128, heads: 4, vocabulary: 2000, rate: 0.003, batch: 768, steps: 600 }
    : {
        ...shared,
        layers: lstm ? 4 : 16,
        width: lstm ? 300 : 410,
        heads: 10,
        vocabulary: 32_000,
        rate: 2.5e-4,
        batch: 4096,
        steps: 200_000,
      };
}

/** Mean loss in nats a token: on the batches since the last point, and on sentences set aside. */
export interface LossPoint {
  step: number;
  training: number;
  validation: number;
}

export interface TrainingResult extends Perplexity {
  kind: Kind;
  out: string;
  sentences: number;
  /** What the perplexity was measured on: the file given, sentences held out of the text, or a lone training sentence. */
  measuredOn: 'file' | 'sample' | 'training';
  /** The number of n-grams of each order. */
  ngrams?: number[];
  /** Of the same subwords by frequency alone. */
  unigramPerplexity?: number;
  /** The largest gap in nats between our scores from the ONNX file and PyTorch's. */
  onnxError?: number;
  curve?: LossPoint[];
}

const HELD_OUT_MOST = 4000;

/** Holds out every twentieth sentence, and fewer as the text grows, so that the sample stays small and evenly spread. */
export class HeldOutSample {
  sentences: string[] = [];
  readonly #train: (sentence: string) => void;
  #stride = 20;
  #seen = 0;

  constructor(train: (sentence: string) => void) {
    this.#train = train;
  }

  add(sentence: string): void {
    if (this.#seen++ % this.#stride !== 1) return this.#train(sentence);
    // Joining copies the sentence. A slice of the file would keep all its neighbours alive.
    if (this.sentences.push(` ${sentence}`.slice(1)) < HELD_OUT_MOST) return;
    this.sentences.filter((_, i) => i % 2).forEach(this.#train);
    this.sentences = this.sentences.filter((_, i) => i % 2 === 0);
    this.#stride *= 2;
  }
}
