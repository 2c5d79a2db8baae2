// What other features may use of this one.
export { describeInput, encoderInput, resourceInput, writeMethod, type Work } from './method.ts';
export { REFERENCES } from './references.ts';
export * from './run.ts';
export { changesSince, describeMissing, nameInput } from './staleness.ts';
