import path from 'node:path';
import type { Precision } from '#core/contract/models.ts';
import { UserError } from '#core/errors.ts';
import type { ModelPlan } from '../devices/check.ts';
import { precisionOf } from '../devices/precision.ts';
import type { Architecture } from '../onnx/architectures.ts';
import { Checkpoint } from '../onnx/checkpoint.ts';
import { QuantisedGraph, safeWeightBytes } from '../onnx/quantised.ts';
import type { Inputs, ReadyMadeModel } from '../onnx/runtime.ts';
import { LARGEST_TENSOR, type Feeds } from '../onnx/tensors.ts';
import { longestOf, tokenFeeds } from '../onnx/token-feeds.ts';
import { TransformerGraph } from '../onnx/transformer.ts';
import { isCheckpoint } from '../store/files.ts';
import type { Model } from '../store/models.ts';
import { average, averagingFeeds, type Window } from './averaging.ts';
import { bertFeeds, bertModel } from './bert.ts';

export interface EncoderPlan extends ModelPlan {
  feeds(inputs: Inputs, batch: Window[]): Feeds;
  close(): void;
}

type Parts = Omit<EncoderPlan, 'key' | 'precision' | 'probe' | 'batchTokens'>;

function fromCheckpoint(file: string, architecture: Architecture, precision: Precision): Parts {
  const checkpoint = new Checkpoint(file);
  return {
    async source(device) {
      const graph =
        precision === 'int8'
          ? new QuantisedGraph(checkpoint, architecture, await safeWeightBytes())
          : new TransformerGraph(checkpoint, architecture, device);
      return bertModel(graph, checkpoint, architecture);
    },
    feeds: (_, batch) => bertFeeds(checkpoint, architecture, batch),
    close: () => checkpoint.close(),
  };
}

function readyMade(file: string, name: string): Parts {
  const choose: ReadyMadeModel['choose'] = (outputs) => {
    const found = outputs.find(({ name }) => name === 'last_hidden_state') ?? outputs.find(({ rank }) => rank === 3);
    if (!found) throw new UserError(`"${name}" does not give a vector for each token.`);
    return found.name;
  };
  return {
    source: () => ({ file, choose, finish: average }),
    feeds(inputs, batch) {
      const sentences = batch.map(({ ids }) => ids);
      const length = longestOf(sentences);
      return { ...tokenFeeds(inputs, sentences), ...averagingFeeds(batch, (row, token) => row * length + token) };
    },
    close: () => undefined,
  };
}

export function planEncoder(model: Model, architecture: Architecture): EncoderPlan {
  const [file, precision] = [path.join(model.folder, model.weights), precisionOf(model)];
  const parts = isCheckpoint(file) ? fromCheckpoint(file, architecture, precision) : readyMade(file, model.name);
  // About a fifth of a sentence's tokens are wanted in real work.
  const windowOf = (ids: number[]): Window => ({
    ids: ids.slice(0, architecture.maxTokens),
    targets: ids.flatMap((_, i) => (i % 10 === 1 && i + 1 < architecture.maxTokens ? { pieces: [i - 1, i] } : [])),
  });
  return {
    ...parts,
    key: model.hash,
    precision,
    probe: (inputs, sentences) => parts.feeds(inputs, sentences.map(windowOf)),
    batchTokens: { cpu: 512, gpu: Math.min(8192, Math.floor(LARGEST_TENSOR / (4 * architecture.width))) },
  };
}
