import proto from 'onnx-proto';

const { onnx } = proto;
const { BFLOAT16, FLOAT, FLOAT16, INT8, INT32, INT64, UINT8 } = onnx.TensorProto.DataType;
const { AttributeType } = onnx.AttributeProto;

const INPUT_TYPES = { float: FLOAT, int32: INT32, int64: INT64 };
const STORED_TYPES: Record<string, number> = { F32: FLOAT, F16: FLOAT16, BF16: BFLOAT16 };

type Attributes = Record<string, number | number[] | string | { float: number }>;

function attribute(name: string, value: Attributes[string]): proto.onnx.IAttributeProto {
  if (typeof value === 'number') return { name, type: AttributeType.INT, i: value };
  if (typeof value === 'string') return { name, type: AttributeType.STRING, s: Buffer.from(value) };
  return Array.isArray(value)
    ? { name, type: AttributeType.INTS, ints: value }
    : { name, type: AttributeType.FLOAT, f: value.float };
}

/** The version of ONNX's operators that a model uses, and its outputs. */
export function inspectModel(bytes: Uint8Array): { opset: number; outputs: { name: string; rank: number }[] } {
  const { opsetImport, graph } = onnx.ModelProto.decode(bytes);
  return {
    opset: Number(opsetImport.find(({ domain }) => !domain || domain === 'ai.onnx')?.version),
    outputs: (graph?.output ?? []).map(({ name, type }) => ({
      name: name ?? '',
      rank: type?.tensorType?.shape?.dim?.length ?? 0,
    })),
  };
}

/** Writes an ONNX graph. Each method adds nodes and returns the name of their result. */
export class Graph {
  readonly #opset: number;
  readonly #nodes: proto.onnx.INodeProto[] = [];
  readonly #tensors: proto.onnx.ITensorProto[] = [];
  readonly #inputs: proto.onnx.IValueInfoProto[] = [];

  constructor(opset = 20) {
    this.#opset = opset;
  }

  /** Without dimensions, it takes any shape. */
  input(name: string, dimensions?: (string | number)[], type: keyof typeof INPUT_TYPES = 'float'): string {
    const dim = dimensions?.map((size) => (typeof size === 'string' ? { dimParam: size } : { dimValue: size }));
    const tensorType = { elemType: INPUT_TYPES[type], shape: dim ? { dim } : null };
    if (!this.#inputs.some((known) => known.name === name)) this.#inputs.push({ name, type: { tensorType } });
    return name;
  }

  #tensor(tensor: proto.onnx.ITensorProto): string {
    const name = `kinword/c${this.#tensors.length}`;
    this.#tensors.push({ name, ...tensor });
    return name;
  }

  #constant({ buffer, byteOffset, byteLength }: ArrayBufferView, dataType: number, dims: number[]): string {
    return this.#tensor({ dataType, dims, rawData: new Uint8Array(buffer, byteOffset, byteLength) });
  }

  floats(values: Float32Array, dims: number[]): string {
    return this.#constant(values, FLOAT, dims);
  }

  scalar(value: number): string {
    return this.floats(Float32Array.of(value), []);
  }

  /** Floats that the runtime reads from a file in the model's folder, so that they are not copied into the graph. */
  floatsInFile(place: { location: string; offset: number; length: number }, dtype: string, dims: number[]): string {
    const stored = this.#tensor({
      dataType: STORED_TYPES[dtype] ?? FLOAT,
      dims,
      dataLocation: onnx.TensorProto.DataLocation.EXTERNAL,
      externalData: Object.entries(place).map(([key, value]) => ({ key, value: String(value) })),
    });
    return dtype === 'F32' ? stored : this.node('Cast', [stored], { to: FLOAT });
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
    const output = `kinword/n${this.#nodes.length}`;
    this.#nodes.push({
      name: output,
      opType: operator.slice(cut + 1),
      domain: operator.slice(0, Math.max(0, cut)),
      input,
      output: [output],
      attribute: Object.entries(attributes).map(([name, value]) => attribute(name, value)),
    });
    return output;
  }

  reshape(x: string, shape: number[]): string {
    return this.node('Reshape', [x, this.integers(shape)]);
  }

  /** The vectors of some tokens of a tensor shaped [batch, tokens, width], counted through the batch. */
  pick(tokens: string, indexes: string): string {
    return this.node('Gather', [this.node('Flatten', [tokens], { axis: 2 }), indexes]);
  }

  /** The axis was an attribute until opset 13 for sums, and until 18 for the others. */
  reduce(kind: 'Sum' | 'Max' | 'Min', x: string, axis: number, keepdims = 1): string {
    return this.#opset < (kind === 'Sum' ? 13 : 18)
      ? this.node(`Reduce${kind}`, [x], { axes: [axis], keepdims })
      : this.node(`Reduce${kind}`, [x, this.integers([axis])], { keepdims });
  }

  #graph(result: string, name: string): proto.onnx.IGraphProto {
    return {
      name: 'kinword',
      node: [...this.#nodes, { opType: 'Identity', input: [result], output: [name] }],
      initializer: this.#tensors,
      input: this.#inputs,
      output: [{ name, type: { tensorType: { elemType: FLOAT } } }],
    };
  }

  /** The model's bytes, with this result as its output. */
  finish(result: string, name: string): Uint8Array {
    const opsetImport = [
      { domain: '', version: this.#opset },
      { domain: 'com.microsoft', version: 1 },
    ];
    return onnx.ModelProto.encode({ irVersion: 9, opsetImport, graph: this.#graph(result, name) }).finish();
  }

  /** Another model with these nodes added to it. Protocol Buffers merges messages that follow one another. */
  appendTo(model: Uint8Array, result: string, name: string): Uint8Array {
    return Buffer.concat([model, onnx.ModelProto.encode({ graph: this.#graph(result, name) }).finish()]);
  }
}
