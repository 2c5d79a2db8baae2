// What other features may use of this one.
export { CLASSES, type AnswerClass } from './experiment/classify.ts';
export { markedCaption } from './made-up.ts';
export { describeRespondents, TASK_NAMES } from './method.ts';
export type { KeptFit, KeptRegression } from './models.ts';
export { identityOf } from './stimuli/merge.ts';
export { lastWord, pairLabel } from './stimuli/stimulus.ts';
export type { PairSummary, StudySummary } from './summary.ts';
