import { count } from '../text/normalise.ts';

/** Says why a bulk acceptance left some proposals, if it did. */
export const leftWaiting = (left: number): string =>
  left
    ? `Left ${count(left, 'proposal')} waiting, since sets made by people are merged only one by one, and changed words get no boundaries.`
    : '';
