/** One language's side of a corpus. Types are match keys, numbered in order of first use. */
export interface TextIndex {
  readonly hash: string;
  readonly tag: string;
  readonly sentences: number;
  readonly types: readonly string[];
  /** Types that are capitalised inside a sentence and seldom written otherwise. */
  readonly names: ReadonlySet<number>;
  /** The commonest lemma of each type, where the corpus gives lemmas. */
  readonly lemmas: ReadonlyMap<string, string>;
  /** Where each sentence's tokens start, and where the last one's end. */
  readonly starts: Uint32Array;
  readonly tokens: Uint32Array;
  /** Characters in each sentence. */
  readonly lengths: Uint32Array;
  frequency(type: number): number;
  /** The sentence of each occurrence of a type, in order. */
  postings(type: number): Uint32Array;
  /** The blocks that have a type, each followed by the type's tokens there. */
  spread(type: number): Uint32Array;
  sentence(index: number): string;
}

/** Contiguous parts of a corpus, resampled for intervals. Neighbouring sentences share words, so they move together. */
export const BLOCKS = 100;

/** The first sentence of a block. A corpus with fewer sentences than blocks has a block for each. */
export const blockStart = (block: number, sentences: number): number =>
  Math.floor((block * sentences) / Math.min(BLOCKS, sentences || 1));

/** The sentences that have any of these types, in order and once each. */
export function sentencesWith(text: TextIndex, types: readonly number[]): Uint32Array {
  const lists = types.map((type) => text.postings(type));
  const all = new Uint32Array(lists.reduce((total, list) => total + list.length, 0));
  lists.reduce((at, list) => (all.set(list, at), at + list.length), 0);
  if (lists.length > 1) all.sort();
  let size = 0;
  for (let i = 0; i < all.length; i++) if (i === 0 || all[i] !== all[i - 1]) all[size++] = all[i]!;
  return all.subarray(0, size);
}

export const tokensOf = (text: TextIndex, sentence: number): Uint32Array =>
  text.tokens.subarray(text.starts[sentence], text.starts[sentence + 1]);
