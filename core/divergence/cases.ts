import type { StemmedText } from '../corpus/vocabulary.ts';
import { dli } from '../meaning/dli.ts';
import { basisOf, type Basis, type Pair } from '../lexicon/records.ts';
import { similarity } from '../text/levenshtein.ts';
import { fold } from '../text/normalise.ts';
import { falseFriendScore, SOURCES, THRESHOLD, type Weighed } from '../meaning/evidence.ts';

/** Two words as the evidence sees them. */
export interface ScoredPair extends Pick<Weighed, 'evidence'> {
  a: string;
  b: string;
  keys: [string, string];
  /** Their IDs in the lexicon, or ''. */
  words: [string, string];
  form: number;
  /** Before any override. */
  computed: { meaning: number | null; score: number | null };
  /** Aligned sentences with each word, and with both. */
  frequency: [number, number];
  together: number;
}

export type Verdict = Pick<Pair, 'relation' | 'meaning' | 'shift' | 'override' | 'basis' | 'bases'>;

export interface Case extends ScoredPair {
  meaning: number | null;
  score: number | null;
  dli: number | null;
  falseFriend: boolean;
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

/** Words that are not cognate can still mislead, so a rejected pair that was judged a false friend remains a case. */
export const isRejected = ({ relation, verdict }: Pick<Case, 'relation' | 'verdict'>): boolean =>
  relation === 'unrelated' && verdict !== 'partial' && verdict !== 'false-friend';

/**
 * A verdict stands beside the score and never changes it; only the user's own meaning score replaces it.
 * A rejected pair loses its flag and goes to the end of the list.
 */
export function caseOf(pair: ScoredPair, verdict?: Verdict): Case {
  const override = verdict?.override ?? null;
  const meaning = override ?? pair.computed.meaning;
  const score = override === null ? pair.computed.score : falseFriendScore(1 - override, pair.form);
  const frequency = (pair.frequency[0] + pair.frequency[1]) / 2;
  const judged = { verdict: verdict?.meaning ?? '', relation: verdict?.relation ?? '' } as const;
  const standing = isRejected(judged) ? 0 : (score ?? 0);
  return {
    ...pair,
    ...judged,
    bases: {
      relation: verdict ? basisOf(verdict, 'relation') : '',
      meaning: verdict ? basisOf(verdict, 'meaning') : '',
    },
    meaning,
    score,
    dli: meaning === null ? null : dli(meaning, pair.form),
    falseFriend: standing >= THRESHOLD,
    basis:
      override === null ? pair.evidence.map(({ source }) => SOURCES[source]).join(', ') || 'no evidence' : 'override',
    priority: standing ** 2 * pair.form * (1 + Math.log10(1 + frequency) / 2),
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

const LOOK_ALIKES = 3000;

/** The commonest words of two texts that have one stem and are spelled much alike, names aside. */
export function lookAlikes(first: StemmedText, second: StemmedText): [string, string][] {
  const commonForms = (stemmed: StemmedText, stem: string) =>
    (stemmed.byStem.get(stem) ?? [])
      .filter((type) => stemmed.isContent(type) && !stemmed.text.names.has(type))
      .map((type) => ({ form: stemmed.text.types[type]!, count: stemmed.text.frequency(type) }))
      .sort((x, y) => y.count - x.count)
      .slice(0, 5);
  return [...first.byStem.keys()]
    .filter((stem) => stem.length > 2 && second.byStem.has(stem))
    .flatMap((stem) =>
      commonForms(first, stem)
        .flatMap((a) =>
          commonForms(second, stem).map((b) => ({
            a,
            b,
            form: similarity(fold(a.form), fold(b.form)),
            count: Math.min(a.count, b.count),
          })),
        )
        .filter(({ form, count }) => form >= 0.7 && count >= 2)
        .sort((x, y) => y.form - x.form || y.count - x.count)
        .slice(0, 1),
    )
    .sort((x, y) => y.count - x.count)
    .slice(0, LOOK_ALIKES)
    .map(({ a, b }) => [a.form, b.form]);
}
