// Cognate detection in word lists. Data: the lists with experts' sets that detection/lists.js names, of seven families.
import { fittingLists } from './detection/lists.js';
import { fitDetection, prepare } from './detection/train.js';

export default async () => ({
  'core/proposals/wordlist/weights.json': fitDetection((await fittingLists()).map(prepare)),
});
