// What other features may use of this one.
export { COUNTED } from './efficiency.ts';
export { methodOf, titleOf } from './method.ts';
export { DENSITY_RUN, METHOD_NAMES, type Efficiency, type KeptText, type ScoredSentence } from './run.ts';
export { describeReference, EXTREMES_NOTE } from './summary.ts';
export { SyllableCounter } from './syllables.ts';
