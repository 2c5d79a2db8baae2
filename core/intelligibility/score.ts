import { z } from 'zod';
import { memoise, obtain } from '../collections.ts';
import { clamp01, median, quantile, sum } from '../stats/basic.ts';
import { seeded } from '../stats/random.ts';
import { originOf } from './inputs.ts';
import type { Match, TextProfile, Tier, TypeCount } from './matching.ts';

/** A speaker's word with one relative in the listener's language. */
export interface Relative {
  a: number;
  b: number;
  flags: number;
  /** From the meaning source; null without evidence. */
  meaning: number | null;
  /** Set by the user's verdict, in place of the source's. */
  judged: number | null;
  /** For each of the speaker's word's types, its tokens whose aligned sentence has the relative. */
  aligned: number[];
}

export interface Rating {
  form: number;
  meaning: number;
  /** 'median' stands in where the source has no evidence. */
  basis: 'source' | 'verdict' | 'median';
  value: number;
}

/** A pair's share in a score. */
export interface Contribution extends Rating {
  relative: Relative;
  tokens: number;
  contribution: number;
  /** The tokens as they stand in the text, commonest first, with how each was matched. */
  forms: { key: string; tokens: number; tier: Tier }[];
}

export const scoreSummary = z.object({
  /** Null if there are no content tokens, or related words but no evidence of meaning for any. */
  score: z.number().nullable(),
  low: z.number().nullable(),
  high: z.number().nullable(),
  /** Shares of the content tokens: with a relative whose meaning has evidence, and with any relative. */
  coverage: z.number(),
  matched: z.number(),
  /** The parts of the score that come from inherited words, from borrowed ones and from those of unknown origin. */
  inherited: z.number(),
  borrowed: z.number(),
  unknownOrigin: z.number().nullable().default(null),
  contentTokens: z.int(),
  relatedWords: z.int(),
  relatedTokens: z.int(),
  /** Related words, and their tokens, whose relative stands in the aligned sentence. */
  alignedWords: z.int(),
  alignedTokens: z.int(),
  medianMeaning: z.number().nullable(),
  tiers: z.object({ exact: z.int(), lemma: z.int(), stem: z.int() }),
});
export type Score = z.output<typeof scoreSummary>;

export interface TextScore {
  summary: Score;
  pairs: Contribution[];
  /** The commonest tokens with no relative. */
  gaps: TypeCount[];
}

export interface Index {
  /** Form similarity of a pair, given the token as it was met. */
  form: (relative: Relative, token: string) => number;
  combine: (meaning: number, form: number) => number;
  /** The chance that the listener takes the token for this relative and not for another word; 1 if not given. */
  chance?: (relative: Relative, token: string, form: number) => number;
}

const RESAMPLES = 1000;

/** The blocks that each resample draws. Every cell of a run has the same, so they are drawn once. */
const draws = memoise((blocksAndSeed: string) => {
  const [blocks = 0, seed = 0] = blocksAndSeed.split(' ').map(Number);
  const [random, drawn] = [seeded(seed), new Uint8Array(RESAMPLES * blocks)];
  for (let i = 0; i < drawn.length; i++) drawn[i] = random() * blocks;
  return drawn;
});

function bootstrap(sums: Float64Array, totals: Float64Array, seed: number): [number, number] {
  const drawn = draws(`${sums.length} ${seed}`);
  const scores: number[] = [];
  for (let from = 0; from < drawn.length; from += sums.length) {
    let top = 0;
    let bottom = 0;
    for (let i = from; i < from + sums.length; i++) {
      top += sums[drawn[i]!]!;
      bottom += totals[drawn[i]!]!;
    }
    if (bottom) scores.push(top / bottom);
  }
  return [quantile(scores, 0.025), quantile(scores, 0.975)];
}

/** The relatives that a match leads to, and by which tier. */
export function relativesFor(byWord: ReadonlyMap<number, Relative[]>, { tier, words, kin }: Match<number>) {
  const of = (list: number[]) =>
    list.length === 1 ? (byWord.get(list[0]!) ?? []) : list.flatMap((word) => byWord.get(word) ?? []);
  const relatives = of(words);
  return relatives.length ? { tier, relatives } : { tier: 'stem' as const, relatives: of(kin) };
}

/** Finds the relative that helps a listener most with a token, among those of the words that the token matches. */
export function chooser(relatives: readonly Relative[], index: Index) {
  const byWord = Map.groupBy(relatives, ({ a }) => a);
  const known = relatives.filter(({ meaning }) => meaning !== null).map(({ meaning }) => clamp01(meaning!));
  const medianMeaning = known.length ? median(known) : null;
  const choose = (match: Match<number>, token: string) => {
    const { tier, relatives: found } = relativesFor(byWord, match);
    let top: (Rating & { relative: Relative; tier: Tier }) | undefined;
    for (const relative of found) {
      const meaning = clamp01(relative.judged ?? relative.meaning ?? medianMeaning ?? 0);
      const form = index.form(relative, token);
      const unrivalled = index.combine(meaning, form);
      if (top && unrivalled <= top.value) continue;
      const value = unrivalled && unrivalled * (index.chance?.(relative, token, form) ?? 1);
      const basis = relative.judged !== null ? 'verdict' : relative.meaning !== null ? 'source' : 'median';
      if (!top || value > top.value) top = { relative, tier, meaning, form, basis, value };
    }
    return top;
  };
  return { medianMeaning, choose };
}

/** A text's score for a listener: the weighted mean of each counted token's best index value, or 0. */
export function scoreText(profile: TextProfile, relatives: readonly Relative[], index: Index, seed: number): TextScore {
  const { spread, spreadStarts } = profile;
  const blocks = profile.content.length;
  const [contentTokens, totalWeight] = [profile.tokens, sum(profile.content)];
  const share = (tokens: number) => (contentTokens ? tokens / contentTokens : 0);
  const { medianMeaning, choose } = chooser(relatives, index);
  const pairs = new Map<Relative, Contribution>();
  const gaps = [...profile.unmatched];
  const sums = new Float64Array(blocks);
  const tiers = { exact: 0, lemma: 0, stem: 0 };
  const alignedWords = new Set<number>();
  let alignedTokens = 0;

  profile.matched.forEach((type, row) => {
    const { key, tokens, weight } = type;
    const chosen = choose(type, key);
    if (!chosen) return void gaps.push(type);
    const { relative, tier, value, form, meaning, basis } = chosen;
    const pair = obtain(pairs, relative, () => ({
      relative,
      meaning,
      basis,
      form,
      value,
      tokens: 0,
      contribution: 0,
      forms: [],
    }));
    pair.tokens += tokens;
    pair.form += ((form - pair.form) * tokens) / pair.tokens;
    pair.value += ((value - pair.value) * tokens) / pair.tokens;
    pair.contribution += (value * weight * tokens) / totalWeight;
    pair.forms.push({ key, tokens, tier });
    tiers[tier] += tokens;
    for (let i = spreadStarts[row]!; i < spreadStarts[row + 1]!; i += 2)
      sums[spread[i]!]! += value * weight * spread[i + 1]!;
    const aligned = relative.aligned[profile.typesOf.get(relative.a)?.indexOf(type.type) ?? -1] ?? 0;
    alignedTokens += aligned;
    if (aligned) alignedWords.add(relative.a);
  });

  const all = [...pairs.values()].sort((x, y) => y.contribution - x.contribution || y.tokens - x.tokens);
  for (const pair of all) if (pair.forms.length > 1) pair.forms.sort((x, y) => y.tokens - x.tokens);
  const total = (field: 'tokens' | 'contribution', counted: (pair: Contribution) => unknown = () => true) =>
    all.reduce((so, pair) => (counted(pair) ? so + pair[field] : so), 0);
  const known = contentTokens > 0 && (medianMeaning !== null || all.every(({ basis }) => basis === 'verdict'));
  const score = Math.min(1, total('contribution'));
  const [low, high] = known ? bootstrap(sums, profile.content, seed) : [0, 0];
  const summary: Score = {
    score: known ? score : null,
    low: known ? Math.min(low, score) : null,
    high: known ? Math.max(high, score) : null,
    coverage: share(total('tokens', ({ basis }) => basis !== 'median')),
    matched: share(total('tokens')),
    inherited: total('contribution', ({ relative }) => originOf(relative.flags) === 'inherited'),
    borrowed: total('contribution', ({ relative }) => originOf(relative.flags) === 'borrowed'),
    unknownOrigin: total('contribution', ({ relative }) => originOf(relative.flags) === 'unknown'),
    contentTokens,
    relatedWords: new Set(all.map(({ relative }) => relative.a)).size,
    relatedTokens: total('tokens'),
    alignedWords: alignedWords.size,
    alignedTokens,
    medianMeaning,
    tiers,
  };
  return { summary, pairs: all, gaps };
}
