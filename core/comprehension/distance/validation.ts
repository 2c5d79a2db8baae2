import { regress, type Regression } from '../../stats/regression.ts';
import { RECOGNITION_PREDICTORS, type PairDistance, type Recognition } from './compare.ts';

export interface Validation {
  /** A binomial model on the recognition predictors. */
  model: Regression;
  /** incom.py's model: a line through normalised distance and normalised adaptation surprisal. */
  baseline: Regression;
}

export function validate(pairs: (PairDistance & Recognition)[], human: (number | null)[]): Validation {
  const data = new Map([['human', human]]);
  for (const name of [...RECOGNITION_PREDICTORS, 'normalised', 'normalisedWas'] as const)
    data.set(
      name,
      pairs.map((pair) => pair[name]),
    );
  return {
    model: regress(data, { outcome: 'human', predictors: [...RECOGNITION_PREDICTORS], family: 'binomial' }),
    baseline: regress(data, { outcome: 'human', predictors: ['normalised', 'normalisedWas'] }),
  };
}
