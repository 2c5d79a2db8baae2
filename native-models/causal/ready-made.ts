import type { Device } from '#core/contract/models.ts';
import { FileError } from '#core/errors.ts';
import type { Architecture } from '../onnx/architectures.ts';
import type { Graph } from '../onnx/graph.ts';
import { RESULT, type Inputs, type LoadedModel, type ReadyMadeModel } from '../onnx/runtime.ts';
import { indexes, LARGEST_TENSOR, type Feeds, type Results } from '../onnx/tensors.ts';
import { tokenFeeds } from '../onnx/token-feeds.ts';
import { logSumExp, surprisalOf, type Network, type Window } from './network.ts';

/** Logits take memory for every token read at once, so a longer context is cut to this. */
const MAX_CONTEXT = 1024;

/** An input "state_X" takes the output "next_X" of the segment before: an LSTM's state, or Transformer-XL's memory. */
const STATE = /^state_/;

/** Turns logits shaped [batch, tokens, vocabulary] into the surprisal of each target. */
function finish(graph: Graph, output: string, device: Device): string {
  const logits = graph.node('Flatten', [output], { axis: 2 });
  const own = graph.node('GatherND', [logits, graph.input('targets', ['targets', 2], 'int64')]);
  return surprisalOf(graph, logSumExp(graph, logits, device), own);
}

const tensorsOf = (inputs: Inputs) => inputs.filter((input) => input.isTensor);
const batchSizeOf = (inputs: Inputs) => tensorsOf(inputs).find(({ name }) => name === 'input_ids')?.shape[0];

/** Windows of similar length, from a list that has the longest first. */
function batchAt(windows: Window[], start: number, rows: number): Window[] {
  const { length } = windows[start]!.ids;
  const batch = windows.slice(start, start + Math.max(1, rows));
  return batch.filter(({ ids }) => ids.length > 0.75 * length);
}

/** An ONNX file that maps "input_ids" to "logits". One with a state reads any length, a segment at a time. */
export function readyMadeNetwork(file: string, key: string, { maxTokens, vocabulary }: Architecture): Network {
  const segment = Math.min(maxTokens, MAX_CONTEXT);
  const unfit = (cause: string) => new FileError(file, null, `this model cannot be run: ${cause}.`);

  const choose: ReadyMadeModel['choose'] = (outputs) => {
    if (outputs.some(({ name }) => name === 'logits')) return 'logits';
    throw unfit('it has no output "logits" with a row for each token');
  };

  /** Zeros for every state and cache that is not carried over. Of their free dimensions, all but the batch start empty. */
  function withStates(feeds: Feeds, inputs: Inputs, rows: number, previous?: Results): Feeds {
    const batchName = batchSizeOf(inputs);
    if (batchName === undefined) throw unfit('it has no input named "input_ids"');
    for (const { name, shape, type } of tensorsOf(inputs)) {
      if (feeds[name]) continue;
      if (type !== 'float32') throw unfit(`its input "${name}" is ${type}, and only float32 is supported`);
      const carried = previous?.[name.replace(STATE, 'next_')];
      if (previous && STATE.test(name) && !carried) throw unfit(`no output continues its input "${name}"`);
      const dims = shape.map((size) => (typeof size === 'number' ? size : size === batchName ? rows : 0));
      feeds[name] = carried
        ? { data: carried.data, dims: [...carried.dims] }
        : { data: new Float32Array(dims.reduce((a, b) => a * b, 1)), dims };
    }
    return feeds;
  }

  /** One segment of a batch. Padding on the right changes nothing in a model that only looks left. */
  function segmentOf(inputs: Inputs, batch: Window[], start: number, previous?: Results) {
    const size = Math.min(segment, batch[0]!.ids.length - 1 - start);
    const padded = batch.map(({ ids }) => Array.from({ length: size }, (_, i) => ids[start + i] ?? 0));
    const places = batch.flatMap((window, row) =>
      padded[row]!.map((_, i) => ({ window, at: start + i + 1, row: row * size + i })).filter(
        ({ at }) => at >= window.from && at < window.ids.length,
      ),
    );
    const feeds = {
      ...tokenFeeds(inputs, padded),
      target_rows: indexes(places.map(({ row }) => row)),
      targets: {
        data: BigInt64Array.from(
          places.flatMap(({ window, at, row }) => [row, window.ids[at]!]),
          BigInt,
        ),
        dims: [places.length, 2],
      },
    };
    return { places, feeds: withStates(feeds, inputs, batch.length, previous) };
  }

  async function scoreBatch(model: LoadedModel, batch: Window[]): Promise<void> {
    let results: Results | undefined;
    for (let start = 0; start < batch[0]!.ids.length - 1; start += segment) {
      const { places, feeds } = segmentOf(model.inputs, batch, start, results);
      const { data } = (results = await model.run(feeds))[RESULT]!;
      places.forEach(({ window, at }, i) => (window.surprisals[at] = data[i]!));
    }
  }

  const blank = (ids: number[]): Window => ({ ids, from: 1, surprisals: new Float64Array() });
  return {
    plan: {
      key,
      precision: 'float32',
      source: () => ({ file, choose, finish, keep: /^next_/ }),
      probe: (inputs, sentences) =>
        segmentOf(inputs, sentences.slice(0, batchSizeOf(inputs) === 1 ? 1 : undefined).map(blank), 0).feeds,
      batchTokens: { cpu: 512, gpu: Math.min(8192, Math.floor(LARGEST_TENSOR / vocabulary)) },
    },
    context: ({ inputs }) => (inputs.some(({ name }) => STATE.test(name)) ? Infinity : segment),
    async score(session, unsorted, done) {
      const windows = unsorted.toSorted((a, b) => b.ids.length - a.ids.length);
      for (let start = 0; start < windows.length;) {
        const scored = await session.batch(async (model, tokens) => {
          const rows = batchSizeOf(model.inputs) === 1 ? 1 : tokens / Math.min(windows[start]!.ids.length, segment);
          const batch = batchAt(windows, start, Math.floor(rows));
          await scoreBatch(model, batch);
          return batch;
        });
        start += scored.length;
        done(scored);
      }
    },
  };
}
