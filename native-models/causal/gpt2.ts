import { range } from '#core/collections.ts';
import type { Device } from '#core/contract/models.ts';
import type { Architecture } from '../onnx/architectures.ts';
import { Checkpoint } from '../onnx/checkpoint.ts';
import { lookUp, lookUpFeeds } from '../onnx/embeddings.ts';
import { RESULT, type BuiltModel } from '../onnx/runtime.ts';
import { HIDDEN, indexes, LARGEST_TENSOR, type Feeds } from '../onnx/tensors.ts';
import { TransformerGraph } from '../onnx/transformer.ts';
import { logSumExp, surprisalOf, type Network, type Window } from './network.ts';

/** Enough tokens to keep matrix products efficient, and few enough that attention across them stays cheap. */
const PACK_TOKENS = { cpu: 192, gpu: 1024 };
/** The output layer is taken this many words at a time: whole, it and its logits are larger than a GPU may take. */
const PART = LARGEST_TENSOR / PACK_TOKENS.gpu / 4;
const WORDS = 'wte.weight';

const headOf = (checkpoint: Checkpoint) => (checkpoint.has('lm_head.weight') ? 'lm_head.weight' : WORDS);

function gpt2Model(checkpoint: Checkpoint, architecture: Architecture, device: Device): BuiltModel {
  const graph = new TransformerGraph(checkpoint, architecture, device);
  const [vocabulary = 0, width = 0] = checkpoint.locate(headOf(checkpoint)).shape;
  let x = lookUp(graph, graph.weight('wpe.weight'), width);
  const mask = graph.input('mask', ['tokens', 'tokens']);
  for (let layer = 0; layer < architecture.layers; layer++) {
    const part = (name: string) => `h.${layer}.${name}`;
    const joined = graph.linear(graph.norm(x, part('ln_1')), part('attn.c_attn'));
    const projections = [0, 1, 2].map((i) =>
      graph.node('Slice', [joined, ...[i * width, (i + 1) * width, 2].map((bound) => graph.integers([bound]))]),
    );
    x = graph.add(x, graph.linear(graph.attend(projections, width, mask), part('attn.c_proj')));
    const widened = graph.activate(graph.linear(graph.norm(x, part('ln_2')), part('mlp.c_fc')));
    x = graph.add(x, graph.linear(widened, part('mlp.c_proj')));
  }
  const wanted = graph.pick(graph.norm(x, 'ln_f'), graph.input('rows', ['rows'], 'int32'));
  const totals = range(Math.ceil(vocabulary / PART)).map((i) => {
    const words = graph.weight(headOf(checkpoint), [i * PART, Math.min(vocabulary, (i + 1) * PART)]);
    return logSumExp(graph, graph.node('Gemm', [wanted, words], { transB: 1 }), device);
  });
  const before = graph.node('Gather', [wanted, graph.input('target_rows', ['targets'], 'int32')]);
  const own = graph.reduce('Sum', graph.node('Mul', [before, graph.input('target_words', ['targets', width])]), 1, 0);
  const surprisal = surprisalOf(graph, logSumExp(graph, graph.node('Concat', totals, { axis: 1 }), device), own);
  return { graph: graph.finish(surprisal, RESULT), folder: checkpoint.folder };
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
  readonly #targetRows: number[] = [];
  readonly #targets: number[] = [];
  /** The tokens of the last window. */
  readonly #path: number[] = [];

  /** Adds a window if there is room. */
  add(window: Window, room: number): boolean {
    const { ids, from } = window;
    const path = this.#path;
    // The last token is only predicted, never read.
    const length = ids.length - 1;
    let shared = 0;
    while (shared < Math.min(length, path.length) && this.#ids[path[shared]!] === ids[shared]) shared++;
    const tooLong = shared < length && this.#ids.length + length - shared > room;
    if (this.windows.length && (tooLong || this.#targets.length > 8 * room)) return false;
    for (path.length = shared; path.length < length;) {
      this.#parents.push(path.at(-1) ?? -1);
      this.#positions.push(path.length);
      path.push(this.#ids.push(ids[path.length]!) - 1);
    }
    for (let i = from; i <= length; i++) {
      if (!this.#rows.has(path[i - 1]!)) this.#rows.set(path[i - 1]!, this.#rows.size);
      this.#targetRows.push(this.#rows.get(path[i - 1]!)!);
      this.#targets.push(ids[i]!);
    }
    this.windows.push(window);
    return true;
  }

  feeds(checkpoint: Checkpoint): Feeds {
    const size = this.#ids.length;
    const mask = new Float32Array(size * size).fill(HIDDEN);
    this.#parents.forEach((parent, token) => {
      if (parent >= 0) mask.copyWithin(token * size, parent * size, (parent + 1) * size);
      mask[token * size + token] = 0;
    });
    const words = checkpoint.rows(headOf(checkpoint), this.#targets, 'target_words');
    return {
      ...lookUpFeeds(checkpoint, WORDS, this.#ids, this.#positions),
      mask: { data: mask, dims: [size, size] },
      rows: indexes([...this.#rows.keys()]),
      target_rows: indexes(this.#targetRows),
      target_words: { data: words, dims: [this.#targets.length, words.length / this.#targets.length] },
    };
  }
}

function byBeginning({ ids: a }: Window, { ids: b }: Window): number {
  const at = a.findIndex((id, i) => id !== b[i]);
  return at < 0 ? a.length - b.length : a[at]! - (b[at] ?? -1);
}

function packOf(windows: Window[], start: number, room: number): Pack {
  const pack = new Pack();
  for (let i = start; i < windows.length && pack.add(windows[i]!, room);) i++;
  return pack;
}

/** A GPT-2 checkpoint in safetensors, through a graph of our own. */
export function gpt2Network(file: string, key: string, architecture: Architecture): Network {
  const checkpoint = new Checkpoint(file);
  const context = checkpoint.locate('wpe.weight').shape[0] ?? 0;
  const blank = (ids: number[]): Window => ({ ids: ids.slice(0, context), from: 1, surprisals: new Float64Array() });
  return {
    plan: {
      key,
      precision: 'float32',
      source: (device) => gpt2Model(checkpoint, architecture, device),
      probe: (_, sentences) => packOf(sentences.map(blank), 0, Infinity).feeds(checkpoint),
      batchTokens: PACK_TOKENS,
    },
    context: () => context,
    close: () => checkpoint.close(),
    async score(session, unsorted, done) {
      const windows = unsorted.toSorted(byBeginning);
      for (let start = 0; start < windows.length;) {
        const scored = await session.batch(async (model, tokens) => {
          const pack = packOf(windows, start, tokens);
          const { data } = (await model.run(pack.feeds(checkpoint)))[RESULT]!;
          let at = 0;
          for (const { ids, from, surprisals } of pack.windows)
            surprisals.set(data.subarray(at, (at += ids.length - from)), from);
          return pack.windows;
        });
        start += scored.length;
        done(scored);
      }
    },
  };
}
