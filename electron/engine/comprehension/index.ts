// What other features may use of this one.
export { regressionAnalysis } from './models.ts';
export { comprehensionRuns } from './report.ts';
export { surprisalAnalysis } from './surprisal.ts';
