import { INTERCEPT } from '../../stats/design.ts';
import type { Equation } from '../../stats/regression.ts';

/**
 * Intelligibility in context of Polish targets for Czech readers (Jágrová et al. 2021).
 * Its surprisal is that of the translated target, in nats, under a Czech Transformer.
 */
export const publishedEquation = (surprisal: string): Equation => ({
  family: 'linear',
  levels: {},
  coefficients: [
    { name: INTERCEPT, factors: [], estimate: 1.209 },
    { name: 'distance', factors: [{ column: 'distance' }], estimate: -0.648 },
    { name: 'non-cognates', factors: [{ column: 'non-cognates' }], estimate: -0.065 },
    { name: surprisal, factors: [{ column: surprisal }], estimate: -0.023 },
  ],
});
