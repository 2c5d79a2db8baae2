// The comparative method: its accuracy with each dataset left out of the fit, and its speed, beside LingRex and DendroPy.
import { needsData } from '../support/kinword.js';
import { ancestors } from './comparison/ancestors.js';
import { betweenFamilies, fromDonor, withinFamily } from './comparison/loans.js';
import { prediction } from './comparison/prediction.js';

export default async function (bench) {
  if (needsData.skip) return;
  for (const part of [prediction, ancestors, fromDonor, betweenFamilies, withinFamily]) await part(bench);
}
