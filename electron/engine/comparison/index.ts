// What other features may use of this one.
export { findLoans } from './loans.ts';
export { comparisonAnalysis, treeAnalysis } from './runs.ts';
