import { obtain } from '#core/collections.ts';
import type { Architecture } from './architectures.ts';
import { TransformerGraph } from './graph.ts';
import { QuantisedGraph, type WeightBytes } from './quantised.ts';
import type { Safetensors } from './safetensors.ts';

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

const REMEMBERED_ROWS = 20_000;

export const WORD_EMBEDDINGS = 'embeddings.word_embeddings.weight';

/**
 * A BERT-family encoder from summed embeddings to the last layer. The embedding table, most of a multilingual model,
 * stays in its file. Sentences in a batch have one length, so there is no mask. With `bytes`, it runs in 8 bits.
 * Only the `wanted` tokens, counted through the batch, are finished and given out, which saves most of a layer.
 */
export function bertGraph(weights: Safetensors, architecture: Architecture, bytes?: WeightBytes): Uint8Array {
  const names = architecture.type === 'distilbert' ? DISTILBERT : BERT;
  const width = weights.locate(WORD_EMBEDDINGS).shape[1] ?? 0;
  const graph = bytes ? new QuantisedGraph(weights, architecture, bytes) : new TransformerGraph(weights, architecture);
  let x = graph.norm(graph.input('embeddings', ['batch', 'tokens', width]), 'embeddings.LayerNorm');
  const wanted = graph.input('wanted', [1, 'wanted'], 'int64');
  const pick = (tokens: string) => graph.node('Gather', [graph.node('Flatten', [tokens], { axis: 2 }), wanted]);
  for (let layer = 0; layer < architecture.layers; layer++) {
    const part = (name: string) => `${names.layer}.${layer}.${name}`;
    const [query = '', key = '', value = ''] = names.projections.map((name) => graph.linear(x, part(name)));
    let context = graph.attend(query, key, value, width);
    if (layer === architecture.layers - 1) [x, context] = [pick(x), pick(context)];
    const attended = graph.linear(context, part(names.mix));
    // The runtime would fuse Add with the norm into an operator that is several times slower.
    x = graph.norm(graph.node('Sum', [attended, x]), part(names.mixNorm));
    const fed = graph.linear(graph.activate(graph.linear(x, part(names.widen))), part(names.narrow));
    x = graph.norm(graph.node('Sum', [fed, x]), part(names.outNorm));
  }
  return graph.finish(x, 'last_hidden_state');
}

/** Looks up and sums each token's word, position and type embeddings. */
export function embedder(weights: Safetensors, firstPosition: number): (batch: number[][]) => Float32Array {
  const width = weights.locate(WORD_EMBEDDINGS).shape[1] ?? 0;
  const places = weights.values('embeddings.position_embeddings.weight');
  const types = 'embeddings.token_type_embeddings.weight';
  const type = weights.has(types) ? weights.values(types, 0) : new Float32Array(width);
  const rows = new Map<number, Float32Array>();
  return (batch) => {
    if (rows.size > REMEMBERED_ROWS) rows.clear();
    const sums = new Float32Array(batch.length * (batch[0]?.length ?? 0) * width);
    let at = 0;
    for (const ids of batch)
      ids.forEach((id, position) => {
        const word = obtain(rows, id, () => weights.values(WORD_EMBEDDINGS, id));
        for (let i = 0; i < width; i++)
          sums[at++] = word[i]! + type[i]! + places[(position + firstPosition) * width + i]!;
      });
    return sums;
  };
}
