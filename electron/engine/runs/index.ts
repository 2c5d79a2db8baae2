// What other features may use of this one.
export { allRuns } from './listing.ts';
