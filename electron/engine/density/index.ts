// What other features may use of this one.
export { densityRuns } from './runs.ts';
