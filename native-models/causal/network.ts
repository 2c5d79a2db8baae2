import type { Graph } from '../onnx/graph.ts';

/** A stretch of tokens that a network reads from a blank state. */
export interface Window {
  ids: number[];
  /** The first token whose surprisal is wanted; at least 1. */
  from: number;
  /** Receives the surprisal of each token from there on, at its place in `ids`. */
  surprisals: Float64Array;
}

export interface Network {
  /** The most tokens that it can look back on. */
  context: number;
  /** `done` is told of each batch of windows. */
  score: (windows: Window[], done: (windows: Window[]) => void) => Promise<void>;
  release: () => Promise<void>;
}

/** Text longer than the context is read in windows that overlap by half, so every token sees at least half of it. */
export function* windowsOf(ids: number[], surprisals: Float64Array, context: number): Generator<Window> {
  for (let from = 1; from < ids.length;) {
    const end = Math.min(ids.length, from === 1 ? context + 1 : from + Math.ceil(context / 2));
    const start = Math.max(0, end - context - 1);
    yield { ids: ids.slice(start, end), from: from - start, surprisals: surprisals.subarray(start, end) };
    from = end;
  }
}

/** Ends a graph with the surprisals of its "targets": pairs of a row of the logits and a token. */
export function finishWithSurprisal(graph: Graph, logits: string): Uint8Array {
  const targets = graph.input('targets', ['targets', 2], 'int64');
  const picked = graph.node('GatherND', [graph.node('LogSoftmax', [logits], { axis: -1 }), targets]);
  return graph.finish(graph.node('Neg', [picked]), 'surprisal');
}
