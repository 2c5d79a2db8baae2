import type { Bitext } from '../../corpus/cooccurrence.ts';
import { probability, type Weights } from '../weights.ts';
import { CandidateSearch } from './candidates.ts';
import type { MiningVocabulary } from './vocabulary.ts';
import { weigh, type MeaningOf, type Weighed } from './weigh.ts';
import fitted from './weights.json' with { type: 'json' };

/** Written by `npm run fit -- mining`. */
export const MINING_WEIGHTS: Record<'corpus' | 'vocabulary', Weights> = fitted;

export interface MinedPair extends Weighed {
  confidence: number;
}

export interface Evidence {
  bitext?: Bitext | undefined;
  meaningOf?: MeaningOf | undefined;
}

/** Every pair worth weighing, grouped by pair of stems. */
export function findCandidates(
  first: MiningVocabulary,
  second: MiningVocabulary,
  { bitext, meaningOf }: Evidence,
  progress?: (fraction: number) => void,
): Weighed[][] {
  const search = new CandidateSearch(first, second, bitext);
  search.learn();
  const candidates = first.forms.flatMap((_, stem) => {
    progress?.(stem / first.forms.length);
    return search.candidatesOf(stem);
  });
  return weigh(first, second, candidates, meaningOf);
}

const MOST_FORMS = 4;

/** The pairs that reach a confidence. Inflected forms stand for their stems only where no dictionary forms do. */
export function choosePairs(groups: readonly Weighed[][], weights: Weights, threshold: number): MinedPair[] {
  return groups.flatMap((group) =>
    group
      .map((pair) => ({ ...pair, confidence: probability(weights, pair.features) }))
      .filter(({ confidence }) => confidence >= threshold)
      .sort((x, y) => x.inflected - y.inflected || y.confidence - x.confidence)
      .filter(({ inflected }, rank) => !rank || !inflected)
      .slice(0, MOST_FORMS),
  );
}
