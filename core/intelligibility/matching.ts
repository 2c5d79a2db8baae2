import { append, unique } from '../collections.ts';
import { BLOCKS, blockStart } from '../corpus/index.ts';
import type { Morphology, StemmedText } from '../corpus/vocabulary.ts';
import { matchKey } from '../text/normalise.ts';

export type Tier = 'exact' | 'lemma' | 'stem';

export interface Match<Id = string> {
  tier: Tier;
  /** IDs of lexicon words. */
  words: Id[];
  /** Further words with the token's stem, which serve where those have no relative in the listener's language. */
  kin: Id[];
}

export interface Matchable<Id> {
  id: Id;
  form: string;
  /** A form met in a corpus, not a dictionary entry: it stands for every form of its stem. */
  attested?: boolean;
}

/** Shorter stems of stop words are shared by chance, as by Spanish como and comer. */
const LONG_STEM = 5;

/** Matches tokens to a language's words: by exact form, then lemma, then stem. */
export class Matcher<Id = string> {
  readonly #exact = new Map<string, Id[]>();
  readonly #stems = new Map<string, Id[]>();
  readonly #attested = new Map<string, Id[]>();
  /** A stop word may also be a content word with forms of its own, as Romanian drept is. They are tried last. */
  readonly #stopStems = new Map<string, Id[]>();
  readonly #morphology: Morphology;
  readonly #stemOnly: boolean;

  constructor(words: readonly Matchable<Id>[], tag: string, morphology: Morphology, stemOnly = false) {
    [this.#morphology, this.#stemOnly] = [morphology, stemOnly];
    for (const { id, form, attested } of words) {
      const key = matchKey(form, tag);
      // An affix or a phrase is never one token.
      if (/^-|-$| /.test(key)) continue;
      append(this.#exact, key, id);
      const stem = morphology.stem(key);
      if (morphology.stopWords.has(key)) {
        if (!attested && stem.length >= LONG_STEM) append(this.#stopStems, stem, id);
        continue;
      }
      append(this.#stems, stem, id);
      if (attested) append(this.#attested, stem, id);
    }
  }

  match(key: string, stem = this.#morphology.stem(key)): Match<Id> | undefined {
    const exact = this.#exact.get(key);
    if (this.#morphology.stopWords.has(key)) return exact && { tier: 'exact', words: exact, kin: [] };
    const match = (tier: Tier, words: Id[]) => ({
      tier,
      words,
      kin: this.#attested.get(stem)?.filter((word) => !words.includes(word)) ?? [],
    });
    if (!this.#stemOnly) {
      if (exact) return match('exact', exact);
      const lemmas = this.#morphology.lemmas(key).flatMap((lemma) => this.#exact.get(lemma) ?? []);
      if (lemmas.length) return match('lemma', unique(lemmas));
    }
    const words = this.#stems.get(stem) ?? this.#stopStems.get(stem);
    return words && { tier: 'stem', words, kin: [] };
  }
}

export interface TypeCount {
  type: number;
  key: string;
  stem: string;
  tokens: number;
  /** Of each of its tokens. */
  weight: number;
  name: boolean;
}

/** All that scoring needs of one language's text, so that the text itself is read once. */
export interface TextProfile {
  method: string;
  stopWords: number;
  /** The tokens that count, and their weight in each block of the text. */
  tokens: number;
  content: Float64Array;
  /** The content types that match a word. */
  matched: (TypeCount & Match<number>)[];
  /** Each matched type's blocks and its tokens there, in turns, from its place in `spreadStarts` to the next type's. */
  spread: Uint32Array;
  spreadStarts: Uint32Array;
  /** The types of each word, stop words included. */
  typesOf: Map<number, number[]>;
  /** The commonest content types that match nothing. */
  unmatched: TypeCount[];
}

export interface TokenWeights {
  names: ReadonlySet<string>;
  /** False where every noun has a capital, as in German. */
  capitalsMarkNames: boolean;
  /** How much a token counts in a score, from 0 to 1. `isName` overrules `names`. */
  weight(key: string, isName?: boolean): number;
}

const UNMATCHED_KEPT = 3000;

export function profileText(stemmed: StemmedText, matcher: Matcher<number>, counting: TokenWeights): TextProfile {
  const { text, stems, morphology } = stemmed;
  const { types } = text;
  const matched: TextProfile['matched'] = [];
  const typesOf = new Map<number, number[]>();
  const unmatched: number[] = [];
  const describe = (type: number): TypeCount => ({
    type,
    key: types[type]!,
    stem: stems[type]!,
    tokens: text.frequency(type),
    weight: counting.weight(types[type]!),
    name: counting.names.has(types[type]!),
  });
  const blocks = Math.min(BLOCKS, text.sentences);
  const content = Float64Array.from(
    { length: blocks },
    (_, block) => text.starts[blockStart(block + 1, text.sentences)]! - text.starts[blockStart(block, text.sentences)]!,
  );
  let tokens = 0;
  for (let type = 0; type < types.length; type++) {
    const match = matcher.match(types[type]!, stems[type]);
    if (match) for (const word of [...match.words, ...match.kin]) append(typesOf, word, type);
    const weight = counting.weight(types[type]!);
    if (weight < 1) {
      const own = text.spread(type);
      for (let i = 0; i < own.length; i += 2) content[own[i]!]! -= (1 - weight) * own[i + 1]!;
    }
    if (!weight) continue;
    tokens += text.frequency(type);
    if (match) matched.push(Object.assign(describe(type), match));
    else unmatched.push(type);
  }
  const spreads = matched.map(({ type }) => text.spread(type));
  const spreadStarts = new Uint32Array(matched.length + 1);
  spreads.forEach(({ length }, row) => (spreadStarts[row + 1] = spreadStarts[row]! + length));
  const spread = new Uint32Array(spreadStarts.at(-1)!);
  spreads.forEach((own, row) => spread.set(own, spreadStarts[row]));
  const frequencies = Uint32Array.from(unmatched, (type) => text.frequency(type)).sort();
  const least = frequencies.at(-UNMATCHED_KEPT) ?? 0;
  return {
    method: morphology.method,
    stopWords: morphology.stopWords.size,
    tokens,
    content,
    matched,
    spread,
    spreadStarts,
    typesOf,
    unmatched: unmatched
      .filter((type) => text.frequency(type) >= least)
      .sort((a, b) => text.frequency(b) - text.frequency(a))
      .slice(0, UNMATCHED_KEPT)
      .map(describe),
  };
}
