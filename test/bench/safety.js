import { killRepeatedly } from '../support/crashing.js';

export default async function (bench) {
  bench.report('200 kills, with nothing lost and no half import', await killRepeatedly(200, Date.now()));
}
