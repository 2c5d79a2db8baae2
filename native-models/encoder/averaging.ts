import type { Graph } from '../onnx/graph.ts';
import { indexes, type Feeds } from '../onnx/tensors.ts';

/** Tokens of a window whose vectors are to be summed, each with its weight. Without weights it is their mean. */
export interface Target {
  pieces: number[];
  weights?: number[];
}

/** What the model reads at once, and what is wanted of it. */
export interface Window {
  ids: number[];
  targets: Target[];
}

/** Averages each word's pieces inside the graph, so that only one vector a word comes back from the device. */
export function average(graph: Graph, tokens: string): string {
  const pieces = graph.pick(tokens, graph.input('pieces', ['targets', 'pieces'], 'int32'));
  const weighted = graph.node('Mul', [pieces, graph.input('piece_weights', ['targets', 'pieces', 1])]);
  return graph.reduce('Sum', weighted, 1, 0);
}

/** The inputs of `average`. `placeOf` says where a window's token is among the tokens that are averaged. */
export function averagingFeeds(batch: Window[], placeOf: (row: number, token: number) => number): Feeds {
  const all = batch.flatMap(({ targets }) => targets);
  const most = all.reduce((longest, { pieces }) => Math.max(longest, pieces.length), 1);
  const [places, shares] = [new Int32Array(all.length * most), new Float32Array(all.length * most)];
  let at = 0;
  batch.forEach(({ targets }, row) => {
    for (const { pieces, weights } of targets) {
      for (let i = 0; i < pieces.length; i++) {
        places[at + i] = placeOf(row, pieces[i]!);
        shares[at + i] = weights?.[i] ?? 1 / pieces.length;
      }
      at += most;
    }
  });
  return {
    pieces: indexes(places, [all.length, most]),
    piece_weights: { data: shares, dims: [all.length, most, 1] },
  };
}
