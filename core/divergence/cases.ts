import { z } from 'zod';
import { basisOf, type Basis, type Pair } from '../lexicon/records.ts';
import { dli } from '../meaning/dli.ts';
import { EVIDENCE_NAMES, falseFriendScore, type EvidenceKind } from './evidence.ts';
import { posterior } from './prevalence.ts';

const both = <T extends z.ZodType>(item: T) => z.tuple([item, item]);
const figure = z.number().nullable();

/** Two words as the evidence sees them. Runs of Kinword 0.1.0 lack the fields that have a default. */
export const scoredPair = z.object({
  a: z.string(),
  b: z.string(),
  keys: both(z.string()),
  /** Their IDs in the lexicon, or ''. */
  words: both(z.string()),
  form: z.number(),
  /** Before any override. */
  computed: z.object({ meaning: figure, score: figure }),
  evidence: z.array(z.object({ source: z.enum(Object.keys(EVIDENCE_NAMES) as EvidenceKind[]), weight: z.number() })),
  /** Aligned sentences with each word, and with both. */
  frequency: both(z.number()),
  together: z.number(),
  /** Whether the pair was found by its looks alone. */
  lookAlike: z.boolean().default(false),
  /** Whether it was mined from a corpus and is not two dictionary forms. */
  inflected: z.boolean().default(false),
  /** The estimated share of false friends among the pairs of its kind in the list. */
  prevalence: z.number().default(0.5),
  /** From 0 to 1: how much it would matter to a learner if these were false friends. */
  importance: z.number().default(1),
  /** What each word means, by the lexicon or else by the dictionary, and the verdict that the dictionary suggests. */
  meanings: both(z.string()).default(['', '']),
  suggested: z.enum(['', 'equivalent', 'partial', 'false-friend']).default(''),
});
export type ScoredPair = z.output<typeof scoredPair>;

/** The kinds of pair differ widely in their share of false friends, so each has a prevalence of its own. */
export const kindOf = ({ lookAlike, inflected }: ScoredPair, others = 'pairs'): string =>
  lookAlike ? 'look-alikes' : inflected ? 'inflected forms from the corpus' : others;

export type Verdict = Pick<Pair, 'relation' | 'meaning' | 'shift' | 'override' | 'basis' | 'bases'>;

export interface Case extends ScoredPair {
  meaning: number | null;
  /** The evidence for a false friend, at even odds. */
  score: number | null;
  /** The probability of a false friend in the list at hand. */
  probability: number | null;
  dli: number | null;
  /** Whether they probably are false friends; null without evidence. */
  falseFriend: boolean | null;
  /** What the answer rests on, the strongest evidence first. */
  basis: string;
  /** What the list is ranked by. */
  priority: number;
  verdict: Pair['meaning'];
  relation: Pair['relation'];
  /** Who stands behind each verdict: '' is a person. */
  bases: Record<'relation' | 'meaning', Basis>;
  shift: string;
}

export const misleads = (verdict: Pair['meaning']): boolean => verdict === 'partial' || verdict === 'false-friend';

/** Words that are not cognate can still mislead, so a rejected pair that was judged a false friend remains a case. */
export const isRejected = ({ relation, verdict }: Pick<Case, 'relation' | 'verdict'>): boolean =>
  relation === 'unrelated' && !misleads(verdict);

/** A model's label is no judgement. */
export const isJudged = (pair: Case): boolean =>
  pair.verdict ? pair.bases.meaning !== 'model' : isRejected(pair) && pair.bases.relation !== 'model';

/**
 * A verdict stands beside the score and never changes it; only the user's own meaning score replaces it.
 * A rejected pair loses its flag and goes to the end of the list.
 */
export function caseOf(pair: ScoredPair, verdict?: Verdict): Case {
  const override = verdict?.override ?? null;
  const meaning = override ?? pair.computed.meaning;
  const score = override === null ? pair.computed.score : falseFriendScore(1 - override, pair.form);
  const probability = score === null || override !== null ? score : posterior(score, pair.prevalence);
  const judged = { verdict: verdict?.meaning ?? '', relation: verdict?.relation ?? '' } as const;
  const standing = isRejected(judged) ? 0 : probability;
  const evidence = pair.evidence.map(({ source }) => EVIDENCE_NAMES[source]).join(', ');
  return {
    ...pair,
    ...judged,
    bases: {
      relation: verdict ? basisOf(verdict, 'relation') : '',
      meaning: verdict ? basisOf(verdict, 'meaning') : '',
    },
    meaning,
    score,
    probability,
    dli: meaning === null ? null : dli(meaning, pair.form),
    falseFriend: standing === null ? null : standing >= 0.5,
    basis: override === null ? evidence || 'no evidence' : 'override',
    priority: standing ? score! * pair.importance : 0,
    shift: verdict?.shift ?? '',
  };
}

/** Finds what is recorded of a pair: by its words or, where it has no one word of the lexicon, by its spellings. */
export function recordFinder<T extends Pair & Pick<ScoredPair, 'keys'>>(records: T[]) {
  const byKeys = Map.groupBy(records, ({ keys }) => keys.join('\t'));
  return ({ keys, words: [a, b] }: Pick<ScoredPair, 'keys' | 'words'>): T | undefined =>
    byKeys.get(keys.join('\t'))?.find((record) => (!a || record.a === a) && (!b || record.b === b));
}

export const SHIFTS = ['narrowing', 'broadening', 'metaphor', 'metonymy', 'pejoration', 'amelioration', 'register'];
