import { clamp01 } from '../../stats/basic.ts';
import type { Candidate } from './candidates.ts';
import { looksInflected } from './inflection.ts';
import type { MiningVocabulary } from './vocabulary.ts';

/** The evidence on a mined pair, each number on a scale where more or less of it moves the log-odds evenly. */
interface PairFeatures extends Record<string, number> {
  /** How much likelier the spellings are together than apart, in nats. */
  form: number;
  /** The same for their beginnings. */
  root: number;
  /** How far the evidence falls short of singling one word out of a whole vocabulary, in nats. */
  chance: number;
  lengthGap: number;
  /** How far the pair trails each word's best partner, on all the evidence and on spelling alone. */
  rivals: number;
  formRivals: number;
  /** Overlap of the sentences that have the two forms, and of those that have their stems. */
  formOverlap: number;
  overlap: number;
  /** Chances that the words had to meet, if they met no more than by accident. */
  apart: number;
  /** Likeness of meaning by glosses or word vectors, beyond that of unrelated words. */
  meaning: number;
}

const CAP = 12;
const SHORTEST_TWIN = 4;
/** Long words that share only an affix score well in all, but below this many nats a letter. */
const EVIDENCE_A_LETTER = 1.6;

/** How far each candidate trails the best one of each of its two words. */
function shortfall(
  candidates: readonly Candidate[],
  values: readonly number[],
  vocabularies: MiningVocabulary[],
): number[] {
  const [topA, topB] = vocabularies.map(({ keys }) => new Float64Array(keys.length).fill(-Infinity)) as [
    Float64Array,
    Float64Array,
  ];
  candidates.forEach(({ a, b }, n) => {
    topA[a] = Math.max(topA[a]!, values[n]!);
    topB[b] = Math.max(topB[b]!, values[n]!);
  });
  return candidates.map(({ a, b }, n) => Math.log1p(topA[a]! - values[n]!) + Math.log1p(topB[b]! - values[n]!));
}

/** From 0, for no sign that two words mean the same, to 1. */
export type MeaningOf = (a: number, b: number) => number;

export interface Weighed {
  a: number;
  b: number;
  /** How many of the two look inflected. */
  inflected: number;
  features: PairFeatures;
}

/** The candidates with their features, grouped by pair of stems. The best pair of forms leads each group. */
export function weigh(
  first: MiningVocabulary,
  second: MiningVocabulary,
  candidates: readonly Candidate[],
  meaningOf?: MeaningOf,
): Weighed[][] {
  const meanings = candidates.map(({ a, b }) => meaningOf?.(a, b) ?? 0);
  const [inflectedA, inflectedB] = [first, second].map(({ keys, tag }) => keys.map((key) => looksInflected(key, tag)));
  const inflected = ({ a, b }: Pick<Candidate, 'a' | 'b'>) => Number(inflectedA![a]) + Number(inflectedB![b]);
  // An inflected form is a weaker rival, so that it does not hide a pair of dictionary forms.
  const promise = candidates.map(
    ({ a, b, form, surprise, formDice }, n) =>
      form + 2 * Math.log1p(surprise) + 4 * formDice + 6 * meanings[n]! - 2 * inflected({ a, b }),
  );
  const rivals = shortfall(candidates, promise, [first, second]);
  const formRivals = shortfall(
    candidates,
    candidates.map(({ form }) => form),
    [first, second],
  );
  const choice = Math.log(Math.max(first.forms.length, second.forms.length));
  const groups = Map.groupBy(
    candidates.keys(),
    (n) => first.stemOf[candidates[n]!.a]! * second.forms.length + second.stemOf[candidates[n]!.b]!,
  );
  return [...groups.values()].map((group) =>
    group
      .sort((x, y) => promise[y]! - promise[x]!)
      .map((n) => {
        const { a, b, form, root, formDice, dice, surprise, chances } = candidates[n]!;
        // Words spelled alike are worth a look even if one has a better partner: that is how false friends arise.
        const contested = Number(first.plain[a] !== second.plain[b] || first.plain[a]!.length < SHORTEST_TWIN);
        const length = (first.plain[a]!.length + second.plain[b]!.length) / 2;
        const needed = choice + Math.max(0, EVIDENCE_A_LETTER * length - choice) * clamp01(1 - surprise / 4);
        const features = {
          form: Math.min(form, CAP),
          root: Math.min(root, CAP),
          chance: Math.max(0, Math.max(1, needed - surprise - 8 * meanings[n]!) - form),
          lengthGap: Math.abs(first.plain[a]!.length - second.plain[b]!.length),
          rivals: contested * rivals[n]!,
          formRivals: contested * formRivals[n]!,
          formOverlap: Math.sqrt(formDice),
          overlap: Math.sqrt(dice),
          apart: Math.log1p(chances) * clamp01(2 - surprise / 2),
          meaning: meanings[n]!,
        };
        return { a, b, inflected: inflected(candidates[n]!), features };
      }),
  );
}
