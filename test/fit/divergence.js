// The false-friend score, from the expert lists for Italian with English, Spanish and French (false-friends/), with
// the built-in dictionary, NTREX and the Bible (corpora/), aligned vectors of Italian and English (vectors/), and
// three encoders from the model hub. The benchmark fits it again without each list in turn.
import { addFromHub } from '../../electron/engine/resources/hub.ts';
import { describeLists, fitContextual, fitWeights, withData } from '../bench/divergence/expert-lists.js';
import { MODEL_HOME } from '../support/kinword.js';

/** The recommended one comes first. The others have few weights of their own, so a quarter of the pairs suffices. */
const ENCODERS = ['distiluse-base-multilingual-cased-v2', 'paraphrase-multilingual-MiniLM-L12-v2', 'LaBSE'];

export default async function () {
  const [project, encoders] = [await withData(), {}];
  let plain;
  for (const name of ENCODERS) {
    const model = await addFromHub(MODEL_HOME, `sentence-transformers/${name}`, () => {});
    const weights = fitWeights(await describeLists(project, model.name, plain ? 4 : 1));
    encoders[name] = weights.encoder;
    plain ??= { ...weights.plain, ...(await fitContextual(project, model.name)) };
  }
  return { 'core/divergence/calibration.json': { plain, encoders } };
}
