// What other features may use of this one.
export { probability, type Features, type Weights } from './weights.ts';
export { PROPOSALS_RUN } from './run.ts';
