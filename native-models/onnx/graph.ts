import proto from 'onnx-proto';
import type { Architecture } from './architectures.ts';
import type { Safetensors } from './safetensors.ts';

const { onnx } = proto;
const { FLOAT, INT8, INT64, UINT8 } = onnx.TensorProto.DataType;
const { AttributeType } = onnx.AttributeProto;

type Attributes = Record<string, number | number[] | string | { float: number }>;

function attribute(name: string, value: Attributes[string]): proto.onnx.IAttributeProto {
  if (typeof value === 'number') return { name, type: AttributeType.INT, i: value };
  if (typeof value === 'string') return { name, type: AttributeType.STRING, s: Buffer.from(value) };
  return Array.isArray(value)
    ? { name, type: AttributeType.INTS, ints: value }
    : { name, type: AttributeType.FLOAT, f: value.float };
}

/** Writes an ONNX graph. Each method adds nodes and returns the name of their result. */
export class Graph {
  readonly #nodes: proto.onnx.INodeProto[] = [];
  readonly #tensors: proto.onnx.ITensorProto[] = [];
  readonly #inputs: proto.onnx.IValueInfoProto[] = [];

  input(name: string, dimensions: (string | number)[], type: 'float' | 'int64' = 'float'): string {
    const dim = dimensions.map((size) => (typeof size === 'string' ? { dimParam: size } : { dimValue: size }));
    this.#inputs.push({ name, type: { tensorType: { elemType: type === 'float' ? FLOAT : INT64, shape: { dim } } } });
    return name;
  }

  #constant({ buffer, byteOffset, byteLength }: ArrayBufferView, dataType: number, dims: number[]): string {
    const name = `c${this.#tensors.length}`;
    this.#tensors.push({ name, dataType, dims, rawData: new Uint8Array(buffer, byteOffset, byteLength) });
    return name;
  }

  floats(values: Float32Array, dims: number[]): string {
    return this.#constant(values, FLOAT, dims);
  }

  /** Floats that the runtime reads from a file in the model's folder, so that they are not copied into the graph. */
  floatsInFile(location: string, offset: number, length: number, dims: number[]): string {
    const name = `c${this.#tensors.length}`;
    const externalData = Object.entries({ location, offset, length }).map(([key, value]) => ({
      key,
      value: String(value),
    }));
    this.#tensors.push({
      name,
      dataType: FLOAT,
      dims,
      dataLocation: onnx.TensorProto.DataLocation.EXTERNAL,
      externalData,
    });
    return name;
  }

  integers(values: number[]): string {
    return this.#constant(BigInt64Array.from(values, BigInt), INT64, [values.length]);
  }

  bytes(values: Int8Array | Uint8Array, dims: number[]): string {
    return this.#constant(values, values instanceof Int8Array ? INT8 : UINT8, dims);
  }

  /** ONNX Runtime's own operators are named with their domain, as in "com.microsoft.BiasGelu". */
  node(operator: string, input: string[], attributes: Attributes = {}): string {
    const cut = operator.lastIndexOf('.');
    const output = `n${this.#nodes.length}`;
    this.#nodes.push({
      opType: operator.slice(cut + 1),
      domain: operator.slice(0, Math.max(0, cut)),
      input,
      output: [output],
      attribute: Object.entries(attributes).map(([name, value]) => attribute(name, value)),
    });
    return output;
  }

  /** The model's bytes, with this result as its output. */
  finish(result: string, name: string): Uint8Array {
    this.#nodes.push({ opType: 'Identity', input: [result], output: [name] });
    const graph = {
      name: 'kinword',
      node: this.#nodes,
      initializer: this.#tensors,
      input: this.#inputs,
      output: [{ name, type: { tensorType: { elemType: FLOAT } } }],
    };
    const opsetImport = [
      { domain: '', version: 20 },
      { domain: 'com.microsoft', version: 1 },
    ];
    return onnx.ModelProto.encode({ irVersion: 9, opsetImport, graph }).finish();
  }
}

function transpose(values: Float32Array, rows: number, columns: number): Float32Array {
  const result = new Float32Array(values.length);
  for (let block = 0; block < rows; block += 16)
    for (let column = 0; column < columns; column++)
      for (let row = block; row < Math.min(block + 16, rows); row++)
        result[column * rows + row] = values[row * columns + column]!;
  return result;
}

/** The layers that Transformers share, over tensors shaped [batch, tokens, width]. */
export class TransformerGraph extends Graph {
  protected readonly weights: Safetensors;
  readonly #architecture: Architecture;

  constructor(weights: Safetensors, architecture: Architecture) {
    super();
    this.weights = weights;
    this.#architecture = architecture;
  }

  weight(name: string): string {
    return this.floats(this.weights.values(name), this.weights.locate(name).shape);
  }

  /** PyTorch stores a linear layer as [out, in]. */
  transposedWeight(name: string): string {
    const [rows = 0, columns = 0] = this.weights.locate(name).shape;
    return this.floats(transpose(this.weights.values(name), rows, columns), [columns, rows]);
  }

  linear(x: string, name: string): string {
    const weight =
      this.#architecture.type === 'gpt2' ? this.weight(`${name}.weight`) : this.transposedWeight(`${name}.weight`);
    return this.node('Add', [this.node('MatMul', [x, weight]), this.weight(`${name}.bias`)]);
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
  attend(query: string, key: string, value: string, width: number, mask?: string): string {
    const { heads } = this.#architecture;
    const split = (x: string, perm: number[]) =>
      this.node('Transpose', [this.node('Reshape', [x, this.integers([0, 0, heads, width / heads])])], { perm });
    const products = this.node('MatMul', [split(query, [0, 2, 1, 3]), split(key, [0, 2, 3, 1])]);
    const scores = this.node('Mul', [products, this.floats(Float32Array.of(Math.sqrt(heads / width)), [])]);
    const weights = this.node('Softmax', [mask ? this.node('Add', [scores, mask]) : scores], { axis: -1 });
    const mixed = this.node('Transpose', [this.node('MatMul', [weights, split(value, [0, 2, 1, 3])])], {
      perm: [0, 2, 1, 3],
    });
    return this.node('Reshape', [mixed, this.integers([0, 0, width])]);
  }
}
