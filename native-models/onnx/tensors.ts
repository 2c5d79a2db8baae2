export type Feeds = Record<string, { data: Float32Array | BigInt64Array; dims: number[] }>;
export type Results = Record<string, { data: Float32Array; dims: readonly number[] }>;
