import { detection } from './suggest/detection.js';
import { miningAccuracy, miningSpeed } from './suggest/mining.js';

export default async function (bench) {
  await detection(bench);
  await miningAccuracy(bench);
  await miningSpeed(bench);
}
