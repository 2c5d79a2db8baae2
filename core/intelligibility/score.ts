import { best, obtain, range } from '../collections.ts';
import { clamp01, median, quantile, sum } from '../stats/basic.ts';
import { seeded } from '../stats/random.ts';
import type { TextProfile, Tier, TypeCount } from './matching.ts';

/** A speaker's word with one relative in the listener's language. */
export interface Relative {
  a: string;
  b: string;
  borrowed: boolean;
  /** From the meaning source; null without evidence. */
  meaning: number | null;
  /** Set by the user's verdict, in place of the source's. */
  judged: number | null;
  /** For each of the speaker's word's types, its tokens whose aligned sentence has the relative. */
  aligned: number[];
}

/** A pair's share in a score. */
export interface Contribution {
  a: string;
  b: string;
  tokens: number;
  form: number;
  meaning: number;
  /** 'median' stands in where the source has no evidence. */
  basis: 'source' | 'verdict' | 'median';
  value: number;
  contribution: number;
  borrowed: boolean;
  /** The tokens as they stand in the text, commonest first, with how each was matched. */
  forms: { key: string; tokens: number; tier: Tier }[];
}

export interface Score {
  /** Null if there are no content tokens, or related words but no evidence of meaning for any. */
  score: number | null;
  low: number | null;
  high: number | null;
  /** Shares of the content tokens: with a relative whose meaning has evidence, and with any relative. */
  coverage: number;
  matched: number;
  inherited: number;
  borrowed: number;
  contentTokens: number;
  relatedWords: number;
  relatedTokens: number;
  /** Related words, and their tokens, whose relative stands in the aligned sentence. */
  alignedWords: number;
  alignedTokens: number;
  medianMeaning: number | null;
  tiers: Record<Tier, number>;
}

export interface Scored {
  summary: Score;
  pairs: Contribution[];
  /** The commonest tokens with no relative. */
  gaps: TypeCount[];
}

export interface Index {
  /** Form similarity of a pair, given the token as it was met. */
  form: (relative: Relative, token: string) => number;
  combine: (meaning: number, form: number) => number;
}

const RESAMPLES = 1000;

function bootstrap(sums: Float64Array, totals: Uint32Array, seed: number): [number, number] {
  const random = seeded(seed);
  const scores = range(RESAMPLES).flatMap(() => {
    let [top, bottom] = [0, 0];
    for (let i = 0; i < sums.length; i++) {
      const block = Math.floor(random() * sums.length);
      top += sums[block]!;
      bottom += totals[block]!;
    }
    return bottom ? top / bottom : [];
  });
  return [quantile(scores, 0.025), quantile(scores, 0.975)];
}

export const medianMeaning = (relatives: readonly Relative[]): number | null => {
  const known = relatives.flatMap(({ meaning }) => (meaning === null ? [] : clamp01(meaning)));
  return known.length ? median(known) : null;
};

/** The relative that helps a listener most with a token. */
export function bestRelative(relatives: readonly Relative[], token: string, index: Index, fallback: number | null) {
  const rated = relatives.map((relative) => {
    const meaning = clamp01(relative.judged ?? relative.meaning ?? fallback ?? 0);
    const form = index.form(relative, token);
    const basis = relative.judged !== null ? 'verdict' : relative.meaning !== null ? 'source' : 'median';
    return { relative, meaning, form, basis, value: index.combine(meaning, form) } as const;
  });
  return best(rated, ({ value }) => value);
}

/** A text's score for a listener: each content token's best index value, or 0, averaged over all content tokens. */
export function scoreText(profile: TextProfile, relatives: readonly Relative[], index: Index, seed: number): Scored {
  const { blocks, counts } = profile;
  const contentTokens = sum(profile.content);
  const share = (tokens: number) => (contentTokens ? tokens / contentTokens : 0);
  const byWord = Map.groupBy(relatives, ({ a }) => a);
  const fallback = medianMeaning(relatives);
  const pairs = new Map<Relative, Contribution>();
  const gaps = [...profile.unmatched];
  const sums = new Float64Array(blocks);
  const tiers = { exact: 0, lemma: 0, stem: 0 };
  const alignedWords = new Set<string>();
  let alignedTokens = 0;

  profile.matched.forEach(({ type, key, tokens, tier, words }, row) => {
    const chosen = bestRelative(
      words.flatMap((word) => byWord.get(word) ?? []),
      key,
      index,
      fallback,
    );
    if (!chosen) return void gaps.push({ type, key, tokens });
    const { relative, value, form, meaning, basis } = chosen;
    const { a, b, borrowed } = relative;
    const pair = obtain(pairs, relative, () => ({
      a,
      b,
      borrowed,
      meaning,
      basis,
      form: 0,
      value: 0,
      tokens: 0,
      contribution: 0,
      forms: [],
    }));
    pair.tokens += tokens;
    pair.form += ((form - pair.form) * tokens) / pair.tokens;
    pair.value += ((value - pair.value) * tokens) / pair.tokens;
    pair.contribution += share(value * tokens);
    pair.forms.push({ key, tokens, tier });
    tiers[tier] += tokens;
    for (let block = 0; block < blocks; block++) sums[block]! += value * counts[row * blocks + block]!;
    const aligned = relative.aligned[profile.typesOf.get(a)?.indexOf(type) ?? -1] ?? 0;
    alignedTokens += aligned;
    if (aligned) alignedWords.add(a);
  });

  const all = [...pairs.values()].sort((x, y) => y.contribution - x.contribution || y.tokens - x.tokens);
  for (const pair of all) pair.forms.sort((x, y) => y.tokens - x.tokens);
  const total = (field: 'tokens' | 'contribution', counted: (pair: Contribution) => boolean) =>
    sum(all.filter(counted).map((pair) => pair[field]));
  const known = contentTokens > 0 && (fallback !== null || all.every(({ basis }) => basis === 'verdict'));
  const score = total('contribution', () => true);
  const [low, high] = known ? bootstrap(sums, profile.content, seed) : [0, 0];
  const summary: Score = {
    score: known ? score : null,
    low: known ? Math.min(low, score) : null,
    high: known ? Math.max(high, score) : null,
    coverage: share(total('tokens', ({ basis }) => basis !== 'median')),
    matched: share(total('tokens', () => true)),
    inherited: total('contribution', ({ borrowed }) => !borrowed),
    borrowed: total('contribution', ({ borrowed }) => borrowed),
    contentTokens,
    relatedWords: new Set(all.map(({ a }) => a)).size,
    relatedTokens: total('tokens', () => true),
    alignedWords: alignedWords.size,
    alignedTokens,
    medianMeaning: fallback,
    tiers,
  };
  return { summary, pairs: all, gaps: gaps.sort((x, y) => y.tokens - x.tokens).slice(0, 2000) };
}
