// The comparative method: its accuracy with each dataset left out of the fit, and its speed, beside LingRex and DendroPy.
import { needsData } from '../support/kinword.js';
import { ancestors } from './comparison/ancestors.js';
import { afterImport, commands, patterns } from './comparison/commands.js';
import { irregular } from './comparison/irregular.js';
import { betweenFamilies, fromDonor, withinFamily } from './comparison/loans.js';
import { prediction } from './comparison/prediction.js';
import { screen } from './comparison/window.js';

const SPEED = [patterns, commands, screen];
const ACCURACY = [prediction, afterImport, ancestors, irregular, fromDonor, betweenFamilies, withinFamily];

export default async function (bench) {
  if (needsData.skip) return;
  for (const part of [...SPEED, ...ACCURACY]) await part(bench);
}
