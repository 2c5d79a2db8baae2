// What other features may use of this one.
export { analysis } from './runs.ts';
