import { obtain } from '#core/collections.ts';
import type { Architecture } from './architectures.ts';
import { Graph, TransformerGraph } from './graph.ts';
import type { Feeds, Results } from './tensors.ts';
import type { Safetensors } from './safetensors.ts';

export type WeightBytes = 'signed' | 'unsigned';

const LIMIT = 127;
const MIDDLE = 128;

/** Signed weights are faster, but x86 processors without VNNI overflow on them and silently give wrong sums. */
export async function safeWeightBytes(
  run: (model: Uint8Array, feeds: Feeds) => Promise<Results>,
): Promise<WeightBytes> {
  const size = 64;
  const graph = new Graph();
  const one = graph.floats(Float32Array.of(1), []);
  const bytes = graph.node('QuantizeLinear', [graph.input('x', [size, size]), one]);
  const weights = graph.bytes(new Int8Array(size * size).fill(LIMIT), [size, size]);
  const model = graph.finish(graph.node('com.microsoft.MatMulIntegerToFloat', [bytes, weights, one, one]), 'y');
  const { y } = await run(model, { x: { data: new Float32Array(size * size).fill(255), dims: [size, size] } });
  return y?.data[0] === 255 * LIMIT * size ? 'signed' : 'unsigned';
}

/** An [out, in] matrix as [in, out] bytes, with a scale for each output. */
function quantise(values: Float32Array, rows: number, columns: number, kind: WeightBytes) {
  const bytes = kind === 'signed' ? new Int8Array(values.length) : new Uint8Array(values.length);
  const offset = kind === 'signed' ? 0 : MIDDLE;
  const scales = new Float32Array(rows);
  for (let row = 0; row < rows; row++) {
    let most = 1e-20;
    for (let i = row * columns; i < (row + 1) * columns; i++) {
      const size = Math.abs(values[i]!);
      if (size > most) most = size;
    }
    scales[row] = most / LIMIT;
  }
  for (let block = 0; block < rows; block += 16)
    for (let column = 0; column < columns; column++)
      for (let row = block, end = Math.min(block + 16, rows); row < end; row++)
        // Truncating a positive number is much cheaper than Math.round.
        bytes[column * rows + row] =
          ((values[row * columns + column]! / scales[row]! + MIDDLE + 0.5) | 0) - MIDDLE + offset;
  return { bytes, scales };
}

/**
 * Linear layers in 8 bits, for the CPU. Each token has its own scale: the runtime's dynamic quantisation takes one
 * for the whole batch, which is less exact and makes a word's vector depend on the sentences read beside it.
 */
export class QuantisedGraph extends TransformerGraph {
  readonly #kind: WeightBytes;
  readonly #inputs = new Map<string, { bytes: string; scale: string }>();
  readonly #one = this.floats(Float32Array.of(1), []);
  readonly #middle = this.bytes(Uint8Array.of(MIDDLE), []);

  constructor(weights: Safetensors, architecture: Architecture, kind: WeightBytes) {
    super(weights, architecture);
    this.#kind = kind;
  }

  #quantised(x: string): { bytes: string; scale: string } {
    const [high = '', low = ''] = ['ReduceMax', 'ReduceMin'].map((reduce) =>
      this.node(reduce, [x, this.integers([-1])]),
    );
    const most = this.node('Max', [high, this.node('Neg', [low]), this.floats(Float32Array.of(1e-12), [])]);
    const scale = this.node('Mul', [most, this.floats(Float32Array.of(1 / LIMIT), [])]);
    // QuantizeLinear takes scales along one axis, so the tokens of the batch are laid in one column.
    const scales = this.node('Reshape', [scale, this.integers([-1])]);
    const middles = this.node('Expand', [this.#middle, this.node('Shape', [scales])]);
    const tokens = this.node('Flatten', [x], { axis: 2 });
    const bytes = this.node('QuantizeLinear', [tokens, scales, middles], { axis: 0 });
    return { bytes: this.node('Reshape', [bytes, this.node('Shape', [x])]), scale };
  }

  override linear(x: string, name: string): string {
    const [rows = 0, columns = 0] = this.weights.locate(`${name}.weight`).shape;
    const { bytes, scales } = quantise(this.weights.values(`${name}.weight`), rows, columns, this.#kind);
    const input = obtain(this.#inputs, x, () => this.#quantised(x));
    const product = this.node('com.microsoft.MatMulIntegerToFloat', [
      input.bytes,
      this.bytes(bytes, [columns, rows]),
      this.#one,
      this.floats(scales, [rows]),
      this.#middle,
      ...(this.#kind === 'unsigned' ? [this.#middle] : []),
    ]);
    return this.node('Add', [this.node('Mul', [product, input.scale]), this.weight(`${name}.bias`)]);
  }
}
