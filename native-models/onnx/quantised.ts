import { memoise, obtain } from '#core/collections.ts';
import type { Architecture } from './architectures.ts';
import type { Checkpoint } from './checkpoint.ts';
import { Graph } from './graph.ts';
import { RESULT, runOnce } from './runtime.ts';
import { TransformerGraph } from './transformer.ts';

export type WeightBytes = 'signed' | 'unsigned';

const LIMIT = 127;
const MIDDLE = 128;
const ROTATED_TOGETHER = 64;

/** Signed weights are faster, but x86 processors without VNNI overflow on them and silently give wrong sums. */
export async function safeWeightBytes(): Promise<WeightBytes> {
  const size = 64;
  const graph = new Graph();
  const one = graph.scalar(1);
  const bytes = graph.node('QuantizeLinear', [graph.input('x', [size, size]), one]);
  const weights = graph.bytes(new Int8Array(size * size).fill(LIMIT), [size, size]);
  const model = graph.finish(graph.node('com.microsoft.MatMulIntegerToFloat', [bytes, weights, one, one]), RESULT);
  const x = { data: new Float32Array(size * size).fill(255), dims: [size, size] };
  const [found] = await runOnce({ graph: model }, 'cpu', { x });
  return found === 255 * LIMIT * size ? 'signed' : 'unsigned';
}

/** A rotation that spreads each of some numbers evenly over all of them. The size is a power of two. */
function hadamard(size: number): Float32Array {
  const odd = (bits: number): number => bits && (bits & 1) ^ odd(bits >> 1);
  return new Float32Array(size * size).map(
    (_, i) => (odd(Math.floor(i / size) & (i % size)) ? -1 : 1) / Math.sqrt(size),
  );
}

/**
 * Linear layers in 8 bits, for the CPU. Each token has its own scale: the runtime's dynamic quantisation takes one
 * for the whole batch, which is less exact and makes a word's vector depend on the sentences read beside it.
 * Inputs and weights are rotated alike first. That keeps their product, and stops a few large values setting the scale.
 */
export class QuantisedGraph extends TransformerGraph {
  readonly #kind: WeightBytes;
  readonly #inputs = new Map<string, { bytes: string; scales: string }>();
  readonly #one = this.scalar(1);
  readonly #middle = this.bytes(Uint8Array.of(MIDDLE), []);
  readonly #rotation = memoise((size: number) => this.floats(hadamard(size), [size, size]));

  constructor(checkpoint: Checkpoint, architecture: Architecture, kind: WeightBytes) {
    super(checkpoint, architecture, 'cpu');
    this.#kind = kind;
  }

  /** A matrix in bytes, with a scale for each row. The runtime does this for weights once, when it loads the graph. */
  #quantised(given: string, columns: number, zero: string): { bytes: string; scales: string } {
    const block = Math.min(ROTATED_TOGETHER, columns & -columns);
    const rotated = this.node('MatMul', [this.reshape(given, [-1, block]), this.#rotation(block)]);
    const matrix = this.reshape(rotated, [-1, columns]);
    const [high, low] = [this.reduce('Max', matrix, 1, 0), this.reduce('Min', matrix, 1, 0)];
    const most = this.node('Max', [high, this.node('Neg', [low]), this.scalar(1e-12)]);
    const scales = this.node('Mul', [most, this.scalar(1 / LIMIT)]);
    const zeros = this.node('Expand', [zero, this.node('Shape', [scales])]);
    return { bytes: this.node('QuantizeLinear', [matrix, scales, zeros], { axis: 0 }), scales };
  }

  override linear(x: string, name: string): string {
    const columns = this.checkpoint.locate(`${name}.weight`).shape[1] ?? 0;
    const zero = this.#kind === 'signed' ? this.bytes(Int8Array.of(0), []) : this.#middle;
    const weights = this.#quantised(this.weight(`${name}.weight`), columns, zero);
    const input = obtain(this.#inputs, x, () => this.#quantised(x, columns, this.#middle));
    const product = this.node('com.microsoft.MatMulIntegerToFloat', [
      this.reshape(input.bytes, [1, -1, columns]),
      this.transposed(weights.bytes),
      this.#one,
      weights.scales,
      this.#middle,
      zero,
    ]);
    const scaled = this.node('Mul', [product, this.reshape(input.scales, [1, -1, 1])]);
    return this.add(scaled, this.weight(`${name}.bias`));
  }
}
