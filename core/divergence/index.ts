// What other features may use of this one.
export { caseOf, misleads, type Case as ScoredCase } from './cases.ts';
export { DIVERGENCE_RUN, type SavedRun } from './run.ts';
export { entered, lessonOf, type Statement, type TeachingAids } from './teaching.ts';
