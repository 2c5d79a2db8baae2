// Simulated experiments for mixed models. test/fixtures/lme4.json has the answers of lme4 1.1-31 and lmerTest 3.1-3.
import { range } from '#core/collections.ts';
import { sigmoid } from '#core/stats/basic.ts';
import { seeded } from '#core/stats/random.ts';

/** Each respondent answers a share of the items. `spread` is the standard deviation of respondents, items and lists. */
export function simulate({ respondents, items, share = 1, spread = [0.8, 1.1, 0], seed = 1 }) {
  const random = seeded(seed);
  const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const rounded = (value) => Number(value.toFixed(4));
  const people = range(respondents).map(() => ({ effect: spread[0] * normal(), age: Math.round(20 + 40 * random()) }));
  const words = range(items).map(() => ({
    effect: spread[1] * normal(),
    distance: rounded(random()),
    surprisal: rounded(8 + 3 * normal()),
  }));
  const lists = range(7).map(() => spread[2] * normal());
  const rows = people.flatMap((person, r) =>
    words.flatMap(({ effect, distance, surprisal }, i) => {
      if (random() > share) return [];
      const [task, list] = [random() < 0.5 ? 'alone' : 'context', Math.floor(7 * random())];
      const ease =
        2 - 2.5 * distance - 0.1 * surprisal + 0.7 * (task === 'context') + person.effect + effect + lists[list];
      const answer = () => Number(random() < sigmoid(ease));
      const tries = 2 + (i % 5);
      return {
        ...{ respondent: `r${r}`, item: i, list: `l${list}`, age: person.age, distance, surprisal, task, tries },
        right: answer(),
        successes: range(tries).filter(answer).length,
        milliseconds: Math.round(9000 - 700 * ease + 900 * normal()),
      };
    }),
  );
  return new Map(Object.keys(rows[0]).map((name) => [name, rows.map((row) => row[name])]));
}

const crossed = { predictors: ['distance', 'surprisal', 'task'], random: ['respondent', 'item'] };
const times = { ...crossed, outcome: 'milliseconds' };
const right = { ...crossed, outcome: 'right', family: 'binomial' };
const counts = { ...right, outcome: 'successes', trials: 'tries' };
const product = { predictors: ['distance', 'surprisal', 'age', 'distance*surprisal'] };
const sparse = { respondents: 70, items: 45, share: 0.35, seed: 2 };
const three = { respondents: 30, items: 40, share: 0.7, spread: [0.6, 0.9, 0.5], seed: 3 };
const alike = { respondents: 12, items: 20, spread: [0, 1, 0], seed: 5 };

export const MIXED_CASES = {
  'linear, complete': [{ respondents: 24, items: 20 }, times],
  'linear, sparse, with a product': [sparse, { ...times, ...product }],
  'linear, three groupings': [three, { ...times, random: ['list', 'respondent', 'item'] }],
  'linear, one grouping and no predictor': [sparse, { ...times, predictors: [], random: ['item'] }],
  'linear, singular': [alike, times],
  'logistic, complete': [{ respondents: 24, items: 20 }, right],
  'logistic, sparse, with a product': [sparse, { ...right, ...product }],
  'logistic, three groupings': [three, { ...right, random: ['list', 'respondent', 'item'] }],
  'logistic, counts': [sparse, counts],
  'logistic, one grouping': [sparse, { ...right, random: ['respondent'] }],
  'logistic, where glmer takes a third step': [alike, right],
  'logistic, singular': [{ ...alike, seed: 6 }, right],
};
