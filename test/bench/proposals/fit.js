// node test/bench/suggest/fit.js prints the weights for core/detection/chances.ts and core/mining/mine.ts.
import { fitDetection, prepare } from './fit-detection.js';
import { fitMining } from './fit-mining.js';
import { allLists } from './lists.js';
import { candidatesIn, curatedRelatives } from './romance.js';

const show = (name, value) =>
  console.log(
    name,
    JSON.stringify(value, (_, part) => (typeof part === 'number' ? Number(part.toFixed(3)) : part)),
  );

const { pair, concept } = fitDetection((await allLists()).map(prepare));
show('DETECTION_MODEL', { pair, concept });
const relatives = curatedRelatives();
show('MINING_WEIGHTS', {
  corpus: fitMining(
    [...(await candidatesIn('NTREX', relatives)), ...(await candidatesIn('Bible', relatives))],
    'corpus',
  ),
  vocabulary: fitMining(await candidatesIn('NTREX', relatives, false), 'vocabulary'),
});
