// Cognates across concepts. Data: the morphemes of Liú et al. (2007) for Sinitic, and the roots of IE-CoR.
import { fitAcross, rootLists } from './detection/morphemes.js';
import { wordsByFamily } from './detection/roots.js';
import detection from './detection.js';

export default async function () {
  const [detectionWeights] = Object.values(await detection());
  return { 'core/proposals/morphemes/across-weights.json': fitAcross(rootLists(), wordsByFamily(), detectionWeights) };
}
