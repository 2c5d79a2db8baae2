// Mined pairs. Data: the five Romance languages of NTREX and the Bible, judged by the lists of Meloni, Ravfogel &
// Goldberg (2021) and Fourrier & Montariol (2022).
import { fitMining } from '../bench/proposals/fit-mining.js';
import { candidatesIn, curatedRelatives } from '../bench/proposals/romance.js';

export default async function () {
  const relatives = curatedRelatives();
  const aligned = [...(await candidatesIn('NTREX', relatives)), ...(await candidatesIn('Bible', relatives))];
  return {
    'core/proposals/mining/weights.json': {
      corpus: fitMining(aligned, 'corpus'),
      vocabulary: fitMining(await candidatesIn('NTREX', relatives, false), 'vocabulary'),
    },
  };
}
