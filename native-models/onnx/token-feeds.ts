import type { Inputs } from './runtime.ts';
import type { Feeds } from './tensors.ts';

/** What fills each input, from a sentence's token IDs and a position that may lie in its padding. */
const FILLERS: Record<string, (ids: number[], position: number) => number> = {
  input_ids: (ids, position) => ids[position] ?? 0,
  attention_mask: (ids, position) => Number(position < ids.length),
  token_type_ids: () => 0,
  position_ids: (_, position) => position,
};

export const longestOf = (sentences: number[][]): number =>
  sentences.reduce((most, { length }) => Math.max(most, length), 0);

/** Token IDs, padded on the right, and whatever else of their kind a ready-made graph asks for. */
export function tokenFeeds(inputs: Inputs, sentences: number[][]): Feeds {
  const length = longestOf(sentences);
  const feeds: Feeds = {};
  for (const input of inputs) {
    const fill = FILLERS[input.name];
    if (!fill) continue;
    const values = new Int32Array(sentences.length * length);
    sentences.forEach((ids, row) => {
      for (let i = 0; i < length; i++) values[row * length + i] = fill(ids, i);
    });
    const data = input.isTensor && input.type === 'int32' ? values : BigInt64Array.from(values, BigInt);
    feeds[input.name] = { data, dims: [sentences.length, length] };
  }
  return feeds;
}
