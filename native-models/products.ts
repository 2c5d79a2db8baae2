import { Graph } from './onnx/graph.ts';
import { loadModel, RESULT, type LoadedModel } from './onnx/runtime.ts';

let loaded: Promise<LoadedModel> | undefined;

function load(): Promise<LoadedModel> {
  const graph = new Graph();
  const rows = graph.input('rows', ['rows', 'width']);
  const model = { graph: graph.finish(graph.node('Gemm', [rows, rows], { transB: 1 }), RESULT) };
  return loadModel(model, 'cpu', { intraOpNumThreads: 1 });
}

/** The dot product of every two rows of a matrix, many times faster than a loop in JavaScript. */
export async function rowProducts(matrix: Float32Array, rows: number): Promise<Float32Array> {
  const feeds = { rows: { data: matrix, dims: [rows, matrix.length / rows] } };
  return (await (await (loaded ??= load())).run(feeds))[RESULT]!.data;
}
