import { FileError, messageOf, UserError } from '#core/errors.ts';
import { Graph } from '../onnx/graph.ts';
import { gpuProviders } from '../onnx/providers.ts';
import { integers, probeBatch, Session, tokenFeeds, type DeviceChoice } from '../onnx/runtime.ts';
import type { Feeds, Results } from '../onnx/tensors.ts';
import { finishWithSurprisal, type Network, type Window } from './network.ts';

const BATCH_TOKENS = 512;

/** An input "state_X" takes the output "next_X" of the segment before: an LSTM's state, or Transformer-XL's memory. */
const STATE = /^state_/;

/** Token IDs, with zeros for every state and cache. Of their free dimensions, all but the batch start empty. */
function feedsFor(session: Session, batch: number[][], previous?: Results): Feeds {
  const feeds = tokenFeeds(session, batch);
  const tensors = session.inputs.filter((input) => input.isTensor);
  const batchName = tensors.find(({ name }) => name === 'input_ids')?.shape[0];
  if (batchName === undefined) throw new Error('it has no input named "input_ids"');
  for (const { name, shape, type } of tensors) {
    if (feeds[name]) continue;
    if (type !== 'float32') throw new Error(`its input "${name}" is ${type}, and only float32 is supported`);
    const carried = previous?.[name.replace(STATE, 'next_')];
    if (previous && STATE.test(name) && !carried) throw new Error(`no output continues its input "${name}"`);
    const dims = shape.map((size) => (typeof size === 'number' ? size : size === batchName ? batch.length : 0));
    feeds[name] = carried
      ? { data: carried.data, dims: [...carried.dims] }
      : { data: new Float32Array(dims.reduce((a, b) => a * b, 1)), dims };
  }
  return feeds;
}

/** Windows of similar length, longest first. Padding on the right changes nothing in a model that only looks left. */
function* batchesOf(windows: Window[], segment: number, most: number): Generator<Window[]> {
  const sorted = windows.toSorted((a, b) => b.ids.length - a.ids.length);
  for (let start = 0; start < sorted.length;) {
    const length = sorted[start]!.ids.length;
    const limit = Math.min(sorted.length, start + Math.min(most, BATCH_TOKENS / Math.min(length, segment)));
    let end = start + 1;
    while (end < limit && sorted[end]!.ids.length > 0.75 * length) end++;
    yield sorted.slice(start, (start = end));
  }
}

/** The runtime normalises logits many times faster than a loop here would. */
function openSoftmax(): Promise<Session> {
  const graph = new Graph();
  const bytes = finishWithSurprisal(graph, graph.input('logits', ['rows', 'vocabulary']));
  return Session.open(
    () => bytes,
    () => ({}),
    { avoid: gpuProviders(), using: () => Promise.resolve() },
  );
}

/** An ONNX file that maps "input_ids" to "logits". One with a state reads any length, a segment at a time. */
export async function openReadyMade(file: string, segment: number, device: DeviceChoice): Promise<Network> {
  const fail = (error: unknown): never => {
    throw error instanceof UserError
      ? error
      : new FileError(file, null, `this model cannot be run: ${messageOf(error)}.`);
  };
  const session = await Session.open(
    () => file,
    (opened, small) =>
      feedsFor(
        opened,
        probeBatch(small).map((ids) => ids.slice(0, segment)),
      ),
    device,
  ).catch(fail);
  const softmax = await openSoftmax();
  const unbatched = session.inputs.some(
    (input) => input.isTensor && input.name === 'input_ids' && input.shape[0] === 1,
  );

  async function scoreBatch(batch: Window[]): Promise<void> {
    const length = batch[0]!.ids.length - 1;
    let results: Results | undefined;
    for (let start = 0; start < length; start += segment) {
      const size = Math.min(segment, length - start);
      const padded = batch.map(({ ids }) => Array.from({ length: size }, (_, i) => ids[start + i] ?? 0));
      results = await session.run(feedsFor(session, padded, results));
      const { data, dims } = results['logits'] ?? {};
      if (!data || dims?.length !== 3 || dims[1] !== size)
        throw new Error('it has no output "logits" with a row for each token');
      const places = batch.flatMap((window, row) =>
        padded[row]!.map((_, i) => ({ window, at: start + i + 1, row: row * size + i })).filter(
          ({ at }) => at >= window.from && at < window.ids.length,
        ),
      );
      const { surprisal } = await softmax.run({
        logits: { data, dims: [batch.length * size, dims[2]!] },
        targets: integers(
          places.flatMap(({ window, at, row }) => [row, window.ids[at]!]),
          [places.length, 2],
        ),
      });
      places.forEach(({ window, at }, i) => (window.surprisals[at] = surprisal!.data[i]!));
    }
  }

  return {
    context: session.inputs.some(({ name }) => STATE.test(name)) ? Infinity : segment,
    release: () => session.release().then(() => softmax.release()),
    async score(windows, done) {
      for (const batch of batchesOf(windows, segment, unbatched ? 1 : Infinity)) {
        await scoreBatch(batch).catch(fail);
        done(batch);
      }
    },
  };
}
