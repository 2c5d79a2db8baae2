import type { Checkpoint } from './checkpoint.ts';
import { indexes, type Feeds } from './tensors.ts';
import type { TransformerGraph } from './transformer.ts';

/**
 * Each token's word embedding plus that of its position. A vocabulary's table is larger than a GPU may take, and most
 * of it is never used, so each batch brings the rows of its own words.
 */
export function lookUp(graph: TransformerGraph, positionTable: string, width: number): string {
  const gather = (table: string, name: string) =>
    graph.node('Gather', [table, graph.input(name, [1, 'tokens'], 'int32')]);
  return graph.add(gather(graph.input('words', ['words', width]), 'ids'), gather(positionTable, 'positions'));
}

/** The inputs of `lookUp`. */
export function lookUpFeeds(checkpoint: Checkpoint, table: string, ids: number[], positions: ArrayLike<number>): Feeds {
  const rows = new Map<number, number>();
  const own = ids.map((id) => rows.get(id) ?? rows.set(id, rows.size).size - 1);
  const data = checkpoint.rows(table, [...rows.keys()], 'words');
  return {
    words: { data, dims: [rows.size, data.length / rows.size] },
    ids: indexes(own, [1, ids.length]),
    positions: indexes(positions, [1, ids.length]),
  };
}
