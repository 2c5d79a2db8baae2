// What other features may use of this one.
export { baselinesOf } from './baselines.ts';
export { humanStudies, storedHumanScores } from './human.ts';
export { RUN, listStudyRuns } from './runs.ts';
export { Study } from './study.ts';
