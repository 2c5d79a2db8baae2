import type { Device } from '#core/contract/models.ts';
import type { ModelPlan } from '../devices/check.ts';
import type { Graph } from '../onnx/graph.ts';
import type { Session } from '../onnx/session.ts';

/** A stretch of tokens that a network reads from a blank state. */
export interface Window {
  ids: number[];
  /** The first token whose surprisal is wanted; at least 1. */
  from: number;
  /** Receives the surprisal of each token from there on, at its place in `ids`. */
  surprisals: Float64Array;
}

export interface Network {
  plan: ModelPlan;
  /** The most tokens that it can look back on. */
  context: (session: Session) => number;
  /** `done` is told of each batch of windows. */
  score: (session: Session, windows: Window[], done: (windows: Window[]) => void) => Promise<void>;
  close?: () => void;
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

/**
 * The logarithm of the sum of each row's exponentials, which is any logit less the logarithm of its share. WebGPU has
 * no LogSoftmax, so a GPU takes the largest logit, whose share cannot underflow.
 */
export function logSumExp(graph: Graph, logits: string, device: Device): string {
  if (device === 'cpu') {
    const first = (x: string) => graph.node('Gather', [x, graph.integers([0])], { axis: 1 });
    return graph.node('Sub', [first(logits), first(graph.node('LogSoftmax', [logits], { axis: 1 }))]);
  }
  const share = graph.reduce('Max', graph.node('Softmax', [logits], { axis: 1 }), 1);
  return graph.node('Sub', [graph.reduce('Max', logits, 1), graph.node('Log', [share])]);
}

/** Each target's surprisal, from its own logit and the `logSumExp` of the row that "target_rows" gives it. */
export function surprisalOf(graph: Graph, totals: string, own: string): string {
  const total = graph.node('Gather', [graph.reshape(totals, [-1]), graph.input('target_rows', ['targets'], 'int32')]);
  // Rounding must not make a certain token's surprisal negative.
  return graph.node('Relu', [graph.node('Sub', [total, own])]);
}
