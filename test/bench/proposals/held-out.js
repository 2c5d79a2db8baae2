// Detection with weights that have not seen a family.
import { memoise } from '#core/collections.ts';
import { fittingLists } from '../../fit/detection/lists.js';
import { fitDetection, prepare } from '../../fit/detection/train.js';

let prepared;
export const preparedLists = () => (prepared ??= fittingLists().then((lists) => lists.map(prepare)));

export const weightsWithout = memoise(async (family) =>
  fitDetection((await preparedLists()).filter((list) => list.family !== family)),
);

/** For each entry, the number of its group. */
export function labelsOf(groups) {
  const labels = [];
  groups.forEach(({ entries }, n) => entries.forEach((entry) => (labels[entry] = n)));
  return labels;
}
