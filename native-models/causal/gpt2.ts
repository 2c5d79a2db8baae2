import fs from 'node:fs';
import path from 'node:path';
import { FileError } from '#core/errors.ts';
import type { Architecture } from '../onnx/architectures.ts';
import { TransformerGraph } from '../onnx/graph.ts';
import { integers, probeBatch, Session, type DeviceChoice } from '../onnx/runtime.ts';
import type { Feeds } from '../onnx/tensors.ts';
import { Safetensors } from '../onnx/safetensors.ts';
import { finishWithSurprisal, type Network, type Window } from './network.ts';

/** Enough tokens to keep matrix products efficient, and few enough that attention across them stays cheap. */
const PACK_TOKENS = 192;
const HIDDEN = -1e30;

/** GPT-2 stores its matrices as the runtime wants them, so they can stay in the checkpoint. */
class CheckpointGraph extends TransformerGraph {
  override weight(name: string): string {
    const { shape, dtype, offset, length } = this.weights.locate(name);
    return dtype === 'F32' && shape.length === 2
      ? this.floatsInFile(path.basename(this.weights.file), offset, length, shape)
      : super.weight(name);
  }
}

function gpt2Graph(weights: Safetensors, architecture: Architecture): Uint8Array {
  const graph = new CheckpointGraph(weights, architecture);
  const width = weights.locate('wte.weight').shape[1] ?? 0;
  const words = graph.weight('wte.weight');
  const lookUp = (table: string, input: string) =>
    graph.node('Gather', [table, graph.input(input, [1, 'tokens'], 'int64')]);
  // The runtime would fuse Add with the next norm into a slower operator; it leaves Sum alone.
  let x = graph.node('Sum', [lookUp(words, 'ids'), lookUp(graph.weight('wpe.weight'), 'positions')]);
  const mask = graph.input('mask', ['tokens', 'tokens']);
  for (let layer = 0; layer < architecture.layers; layer++) {
    const part = (name: string) => `h.${layer}.${name}`;
    const joined = graph.linear(graph.norm(x, part('ln_1')), part('attn.c_attn'));
    const [query = '', key = '', value = ''] = [0, 1, 2].map((i) =>
      graph.node('Slice', [joined, ...[i * width, (i + 1) * width, 2].map((bound) => graph.integers([bound]))]),
    );
    x = graph.node('Sum', [x, graph.linear(graph.attend(query, key, value, width, mask), part('attn.c_proj'))]);
    const widened = graph.activate(graph.linear(graph.norm(x, part('ln_2')), part('mlp.c_fc')));
    x = graph.node('Sum', [x, graph.linear(widened, part('mlp.c_proj'))]);
  }
  const last = graph.node('Squeeze', [graph.norm(x, 'ln_f'), graph.integers([0])]);
  const wanted = graph.node('Gather', [last, graph.input('rows', ['rows'], 'int64')]);
  const head = weights.has('lm_head.weight') ? graph.weight('lm_head.weight') : words;
  return finishWithSurprisal(graph, graph.node('Gemm', [wanted, head], { transB: 1 }));
}

/**
 * Windows of any lengths as one sequence, with no padding. They form a tree in which a token attends only to its
 * ancestors, so a beginning that several windows share, as minimal pairs do, is computed once.
 */
class Pack {
  readonly windows: Window[] = [];
  readonly #ids: number[] = [];
  readonly #positions: number[] = [];
  readonly #parents: number[] = [];
  /** The row of logits for each token that predicts a wanted one. */
  readonly #rows = new Map<number, number>();
  readonly #targets: number[] = [];
  /** The tokens of the last window. */
  readonly #path: number[] = [];

  /** Adds a window if there is room. */
  add(window: Window, room = PACK_TOKENS): boolean {
    const { ids, from } = window;
    const path = this.#path;
    // The last token is only predicted, never read.
    const length = ids.length - 1;
    let shared = 0;
    while (shared < Math.min(length, path.length) && this.#ids[path[shared]!] === ids[shared]) shared++;
    if (this.windows.length && shared < length && this.#ids.length + length - shared > room) return false;
    for (path.length = shared; path.length < length;) {
      this.#parents.push(path.at(-1) ?? -1);
      this.#positions.push(path.length);
      path.push(this.#ids.push(ids[path.length]!) - 1);
    }
    for (let i = from; i <= length; i++) {
      if (!this.#rows.has(path[i - 1]!)) this.#rows.set(path[i - 1]!, this.#rows.size);
      this.#targets.push(this.#rows.get(path[i - 1]!)!, ids[i]!);
    }
    this.windows.push(window);
    return true;
  }

  get feeds(): Feeds {
    const size = this.#ids.length;
    const mask = new Float32Array(size * size).fill(HIDDEN);
    this.#parents.forEach((parent, token) => {
      if (parent >= 0) mask.copyWithin(token * size, parent * size, (parent + 1) * size);
      mask[token * size + token] = 0;
    });
    return {
      ids: integers(this.#ids, [1, size]),
      positions: integers(this.#positions, [1, size]),
      mask: { data: mask, dims: [size, size] },
      rows: integers([...this.#rows.keys()]),
      targets: integers(this.#targets, [this.#targets.length / 2, 2]),
    };
  }
}

function byBeginning({ ids: a }: Window, { ids: b }: Window): number {
  const at = a.findIndex((id, i) => id !== b[i]);
  return at < 0 ? a.length - b.length : a[at]! - (b[at] ?? -1);
}

function* packsOf(windows: Window[]): Generator<Pack> {
  let pack = new Pack();
  for (const window of windows.toSorted(byBeginning))
    if (!pack.add(window)) {
      yield pack;
      (pack = new Pack()).add(window);
    }
  if (pack.windows.length) yield pack;
}

function probe(small: boolean): Feeds {
  const pack = new Pack();
  probeBatch(small).forEach((ids, i) => pack.add({ ids: [i, ...ids], from: 1, surprisals: new Float64Array() }));
  return pack.feeds;
}

/** A GPT-2 checkpoint in safetensors, through a graph of our own. */
export async function openGpt2(file: string, architecture: Architecture, device: DeviceChoice): Promise<Network> {
  // The runtime follows no link out of the folder, and the hub's own cache is made of such links.
  const weights = new Safetensors(fs.realpathSync(file));
  const [vocabulary = 0] = weights.locate('wte.weight').shape;
  const session = await Session.open(
    () => ({ graph: gpt2Graph(weights, architecture), folder: path.dirname(weights.file) }),
    (_, small) => probe(small),
    device,
  );
  return {
    context: weights.locate('wpe.weight').shape[0] ?? 0,
    release: () => session.release().finally(() => weights.close()),
    async score(windows, done) {
      if (windows.some(({ ids }) => ids.some((id) => id >= vocabulary)))
        throw new FileError(file, null, 'the tokenizer does not belong to this checkpoint.');
      for (const pack of packsOf(windows)) {
        const { data } = (await session.run(pack.feeds))['surprisal']!;
        let at = 0;
        for (const { ids, from, surprisals } of pack.windows)
          surprisals.set(data.subarray(at, (at += ids.length - from)), from);
        done(pack.windows);
      }
    },
  };
}
