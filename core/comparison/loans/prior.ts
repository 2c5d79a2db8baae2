import { logit, sigmoid } from '../../stats/basic.ts';

const ROUNDS = 20;
/** The expected share counts as this many more cases. */
const FIRMNESS = 10;

/** The share of cases in which something holds, from the log-odds that each gives it, by expectation maximisation. */
export function priorOf(odds: readonly number[], expected = 0.05): number {
  let share = expected;
  for (let round = 0; round < ROUNDS; round++) {
    const prior = logit(share);
    share = odds.reduce((total, own) => total + sigmoid(own + prior), FIRMNESS * expected) / (odds.length + FIRMNESS);
  }
  return share;
}
