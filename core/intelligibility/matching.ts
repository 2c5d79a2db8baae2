import { append } from '../collections.ts';
import type { Morphology, StemmedText } from '../corpus/vocabulary.ts';
import type { Word } from '../model/records.ts';
import { matchKey } from '../text/normalise.ts';

export type Tier = 'exact' | 'lemma' | 'stem';

export interface Match {
  tier: Tier;
  /** IDs of lexicon words. */
  words: string[];
}

/** Matches tokens to a language's words: by exact form, then lemma, then stem. */
export class Matcher {
  readonly #exact = new Map<string, string[]>();
  readonly #stems = new Map<string, string[]>();
  readonly #morphology: Morphology;
  readonly #stemOnly: boolean;

  constructor(words: readonly Pick<Word, 'id' | 'form'>[], tag: string, morphology: Morphology, stemOnly = false) {
    [this.#morphology, this.#stemOnly] = [morphology, stemOnly];
    for (const { id, form } of words) {
      const key = matchKey(form, tag);
      // An affix or a phrase is never one token.
      if (/^-|-$| /.test(key)) continue;
      append(this.#exact, key, id);
      if (!morphology.stopWords.has(key)) append(this.#stems, morphology.stem(key), id);
    }
  }

  match(key: string, stem = this.#morphology.stem(key)): Match | undefined {
    const isStop = this.#morphology.stopWords.has(key);
    const exact = this.#stemOnly && !isStop ? undefined : this.#exact.get(key);
    if (exact || isStop) return exact && { tier: 'exact', words: exact };
    const lemmas = this.#stemOnly ? [] : this.#morphology.lemmas(key).flatMap((lemma) => this.#exact.get(lemma) ?? []);
    if (lemmas.length) return { tier: 'lemma', words: [...new Set(lemmas)] };
    const stems = this.#stems.get(stem);
    return stems && { tier: 'stem', words: stems };
  }
}

/** Contiguous parts of a corpus, resampled for intervals. Neighbouring sentences share words, so they move together. */
export const BLOCKS = 100;

export interface TypeCount {
  type: number;
  key: string;
  tokens: number;
}

/** All that scoring needs of one language's text, so that the text itself is read once. */
export interface TextProfile {
  method: string;
  blocks: number;
  /** Content tokens in each block. */
  content: Uint32Array;
  /** The content types that match a word. */
  matched: (TypeCount & Match)[];
  /** Tokens of each matched type in each block. */
  counts: Uint32Array;
  /** The types of each word, stop words included. */
  typesOf: Map<string, number[]>;
  /** The commonest content types that match nothing, names aside. */
  unmatched: TypeCount[];
}

export function profileText(stemmed: StemmedText, matcher: Matcher): TextProfile {
  const { text } = stemmed;
  const blocks = Math.min(BLOCKS, text.sentences);
  const profile: TextProfile = {
    method: stemmed.morphology.method,
    blocks,
    content: new Uint32Array(blocks),
    matched: [],
    counts: new Uint32Array(),
    typesOf: new Map(),
    unmatched: [],
  };
  // For each type: its row of counts, −1 for an unmatched content type, −2 for the rest.
  const rows = new Int32Array(text.types.length).fill(-2);
  text.types.forEach((key, type) => {
    const match = matcher.match(key, stemmed.stems[type]);
    for (const word of match?.words ?? []) append(profile.typesOf, word, type);
    if (!stemmed.isContent(type)) return;
    const tokens = text.frequency(type);
    rows[type] = match ? profile.matched.push({ type, key, tokens, ...match }) - 1 : -1;
    if (!match && !text.names.has(type)) profile.unmatched.push({ type, key, tokens });
  });
  profile.unmatched = profile.unmatched.sort((a, b) => b.tokens - a.tokens).slice(0, 2000);
  const counts = (profile.counts = new Uint32Array(profile.matched.length * blocks));
  const { tokens, starts } = text;
  for (let block = 0; block < blocks; block++) {
    const end = starts[Math.floor(((block + 1) * text.sentences) / blocks)]!;
    let content = 0;
    for (let i = starts[Math.floor((block * text.sentences) / blocks)]!; i < end; i++) {
      const row = rows[tokens[i]!]!;
      if (row >= -1) content++;
      if (row >= 0) counts[row * blocks + block]!++;
    }
    profile.content[block] = content;
  }
  return profile;
}
