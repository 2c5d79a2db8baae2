// What other features may use of this one.
export { baselinesOf } from './baselines.ts';
export { namedHumanScores } from './human.ts';
export { restoreInputs } from './inputs.ts';
export { analysis } from './runs.ts';
export { Scorer } from './scorer.ts';
export { savedValidation, validationAnalysis, validationRun } from './validations.ts';
