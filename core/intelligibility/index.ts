// What other features may use of this one.
export { asymmetries } from './asymmetry.ts';
export { methodOf, titleOf } from './method.ts';
export { INDEX_NAMES, INDEX_QUESTIONS } from './options.ts';
export { cellOf, INTELLIGIBILITY_RUN, nameIn, type ListedRun, type ScoreFigures } from './run.ts';
export type { Contribution } from './score.ts';
export { BASELINE_NAMES, testedP, type Agreement, type Validation } from './validation.ts';
export { isReportable, type ValidationFigures } from './validation-run.ts';
