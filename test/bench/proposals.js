import { alignment } from './proposals/alignment.js';
import { detection } from './proposals/detection.js';
import { miningAccuracy, miningSpeed } from './proposals/mining.js';

export default async function (bench) {
  await alignment(bench);
  await detection(bench);
  await miningAccuracy(bench);
  await miningSpeed(bench);
}
