import { alignment } from './proposals/alignment.js';
import { detection, largeLists } from './proposals/detection.js';
import { miningAccuracy, miningSpeed } from './proposals/mining.js';
import { boundaries, morphemeSets } from './proposals/morphemes.js';

export default async function (bench) {
  await alignment(bench);
  await detection(bench);
  await largeLists(bench);
  await morphemeSets(bench);
  boundaries(bench);
  await miningAccuracy(bench);
  await miningSpeed(bench);
}
