// What other features may use of this one.
export { analysis } from './inputs.ts';
export { teachingAids } from './teaching-aids.ts';
