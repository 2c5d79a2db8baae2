// What other features may use of this one.
export { COUNTED } from './efficiency.ts';
export { describeReference } from './summary.ts';
export { SyllableCounter } from './syllables.ts';
