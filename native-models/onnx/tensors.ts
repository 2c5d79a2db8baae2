export type Feeds = Record<string, { data: Float32Array | Int32Array | BigInt64Array; dims: number[] }>;
export type Results = Record<string, { data: Float32Array; dims: readonly number[] }>;

/** Indexes for a graph of our own. */
export const indexes = (values: ArrayLike<number>, dims = [values.length]): Feeds[string] => ({
  data: values instanceof Int32Array ? values : Int32Array.from(values),
  dims,
});

/** Added to an attention score, it hides a token. */
export const HIDDEN = -1e30;

/** WebGPU promises every adapter tensors of 128 MiB, and no more. */
export const LARGEST_TENSOR = 2 ** 25;
