import path from 'node:path';
import type { Device } from '#core/contract/models.ts';
import type { Architecture } from './architectures.ts';
import type { Checkpoint } from './checkpoint.ts';
import { Graph } from './graph.ts';

/**
 * The layers that Transformers share, over tensors shaped [batch, tokens, width]. Every operator here has a kernel on
 * every provider: one without, such as Sum on WebGPU, sends each batch to the CPU and back in every layer.
 */
export class TransformerGraph extends Graph {
  protected readonly checkpoint: Checkpoint;
  readonly #architecture: Architecture;
  readonly #device: Device;

  constructor(checkpoint: Checkpoint, architecture: Architecture, device: Device) {
    super();
    [this.checkpoint, this.#architecture, this.#device] = [checkpoint, architecture, device];
  }

  /** A tensor of the checkpoint, or some of its rows. Matrices stay in their file until the runtime loads them. */
  weight(name: string, rows?: [from: number, to: number]): string {
    const { file, shape, dtype, offset, length } = this.checkpoint.locate(name, rows);
    return shape.length > 1 && path.dirname(file) === this.checkpoint.folder
      ? this.floatsInFile({ location: path.basename(file), offset, length }, dtype, shape)
      : this.floats(this.checkpoint.values(name, rows), shape);
  }

  add(a: string, b: string): string {
    return this.node('Add', [a, b]);
  }

  /** The runtime transposes a constant once, when it loads the graph. */
  transposed(matrix: string): string {
    return this.node('Transpose', [matrix], { perm: [1, 0] });
  }

  /** A layer over tokens that lie end to end. PyTorch stores its matrix as [out, in], but GPT-2 as [in, out]. */
  linear(x: string, name: string): string {
    const [stored, bias] = [this.weight(`${name}.weight`), this.weight(`${name}.bias`)];
    if (this.#architecture.type === 'gpt2') return this.add(this.node('MatMul', [x, stored]), bias);
    if (this.#device !== 'cpu') return this.add(this.node('MatMul', [x, this.transposed(stored)]), bias);
    // The CPU packs a matrix as it lies, which makes the model quicker to load.
    const product = this.node('Gemm', [this.node('Flatten', [x], { axis: 2 }), stored, bias], { transB: 1 });
    return this.node('Unsqueeze', [product, this.integers([0])]);
  }

  norm(x: string, name: string): string {
    const attributes = { axis: -1, epsilon: { float: this.#architecture.epsilon } };
    return this.node('LayerNormalization', [x, this.weight(`${name}.weight`), this.weight(`${name}.bias`)], attributes);
  }

  activate(x: string): string {
    const { activation } = this.#architecture;
    return activation === 'relu'
      ? this.node('Relu', [x])
      : this.node('Gelu', [x], { approximate: activation === 'gelu_new' ? 'tanh' : 'none' });
  }

  /** Built from standard operators: the fused one gives wrong values on WebGPU. */
  attend([query = '', key = '', value = '']: string[], width: number, mask: string): string {
    const { heads } = this.#architecture;
    const split = (x: string, perm: number[]) =>
      this.node('Transpose', [this.reshape(x, [0, 0, heads, width / heads])], { perm });
    const products = this.node('MatMul', [split(query, [0, 2, 1, 3]), split(key, [0, 2, 3, 1])]);
    const scores = this.node('Mul', [products, this.scalar(Math.sqrt(heads / width))]);
    const weights = this.node('Softmax', [this.add(scores, mask)], { axis: -1 });
    const mixed = this.node('MatMul', [weights, split(value, [0, 2, 1, 3])]);
    return this.reshape(this.node('Transpose', [mixed], { perm: [0, 2, 1, 3] }), [0, 0, width]);
  }
}
