import type { Architecture } from '../onnx/architectures.ts';
import type { Checkpoint } from '../onnx/checkpoint.ts';
import { lookUp, lookUpFeeds } from '../onnx/embeddings.ts';
import { RESULT, type BuiltModel } from '../onnx/runtime.ts';
import { HIDDEN, indexes, type Feeds } from '../onnx/tensors.ts';
import { longestOf } from '../onnx/token-feeds.ts';
import type { TransformerGraph } from '../onnx/transformer.ts';
import { average, averagingFeeds, type Window } from './averaging.ts';

const BERT = {
  layer: 'encoder.layer',
  projections: ['attention.self.query', 'attention.self.key', 'attention.self.value'],
  mix: 'attention.output.dense',
  mixNorm: 'attention.output.LayerNorm',
  widen: 'intermediate.dense',
  narrow: 'output.dense',
  outNorm: 'output.LayerNorm',
};
const DISTILBERT: typeof BERT = {
  layer: 'transformer.layer',
  projections: ['attention.q_lin', 'attention.k_lin', 'attention.v_lin'],
  mix: 'attention.out_lin',
  mixNorm: 'sa_layer_norm',
  widen: 'ffn.lin1',
  narrow: 'ffn.lin2',
  outNorm: 'output_layer_norm',
};

const WORDS = 'embeddings.word_embeddings.weight';
const TYPES = 'embeddings.token_type_embeddings.weight';

/**
 * A BERT-family encoder, from token IDs to the vectors of words. A batch's sentences lie end to end, and are padded to
 * a grid for attention alone, so padding costs next to nothing. The last layer is finished only for the wanted tokens.
 */
export function bertModel(graph: TransformerGraph, checkpoint: Checkpoint, architecture: Architecture): BuiltModel {
  const names = architecture.type === 'distilbert' ? DISTILBERT : BERT;
  const width = checkpoint.locate(WORDS).shape[1] ?? 0;
  const positions = graph.weight('embeddings.position_embeddings.weight');
  const typed = checkpoint.has(TYPES) ? graph.add(positions, graph.weight(TYPES, [0, 1])) : positions;
  const grid = graph.input('grid', ['sentences', 'length'], 'int32');
  const mask = graph.input('mask', ['sentences', 1, 1, 'length']);
  let x = graph.norm(lookUp(graph, typed, width), 'embeddings.LayerNorm');
  for (let layer = 0; layer < architecture.layers; layer++) {
    const part = (name: string) => `${names.layer}.${layer}.${name}`;
    const projections = names.projections.map((name) => graph.pick(graph.linear(x, part(name)), grid));
    const last = layer === architecture.layers - 1;
    if (last) x = graph.pick(x, graph.input('wanted', [1, 'wanted'], 'int32'));
    const cells = last
      ? graph.input('wanted_cells', [1, 'wanted'], 'int32')
      : graph.input('cells', [1, 'tokens'], 'int32');
    const attended = graph.linear(graph.pick(graph.attend(projections, width, mask), cells), part(names.mix));
    x = graph.norm(graph.add(attended, x), part(names.mixNorm));
    const fed = graph.linear(graph.activate(graph.linear(x, part(names.widen))), part(names.narrow));
    x = graph.norm(graph.add(fed, x), part(names.outNorm));
  }
  return { graph: graph.finish(average(graph, x), RESULT), folder: checkpoint.folder };
}

/** The inputs of `bertModel`. `grid` has the token in each cell of the grid, and `cells` the cell of each token. */
export function bertFeeds(checkpoint: Checkpoint, { firstPosition }: Architecture, batch: Window[]): Feeds {
  const length = longestOf(batch.map(({ ids }) => ids));
  const [grid, mask] = [new Int32Array(batch.length * length), new Float32Array(batch.length * length).fill(HIDDEN)];
  const [ids, cells, positions]: [number[], number[], number[]] = [[], [], []];
  batch.forEach((window, row) =>
    window.ids.forEach((id, position) => {
      const cell = row * length + position;
      grid[cell] = ids.push(id) - 1;
      mask[cell] = 0;
      cells.push(cell);
      positions.push(firstPosition + position);
    }),
  );
  const wanted = new Map<number, number>();
  const averaging = averagingFeeds(batch, (row, token) => {
    const cell = row * length + token;
    return wanted.get(cell) ?? wanted.set(cell, wanted.size).size - 1;
  });
  const wantedCells = Int32Array.from(wanted.keys());
  return {
    ...lookUpFeeds(checkpoint, WORDS, ids, positions),
    ...averaging,
    grid: indexes(grid, [batch.length, length]),
    mask: { data: mask, dims: [batch.length, 1, 1, length] },
    cells: indexes(cells, [1, cells.length]),
    wanted: indexes(
      wantedCells.map((cell) => grid[cell]!),
      [1, wanted.size],
    ),
    wanted_cells: indexes(wantedCells, [1, wanted.size]),
  };
}
