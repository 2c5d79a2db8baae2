// What other features may use of this one.
export { pairLabel, pairName } from './stimuli/stimulus.ts';
export type { StimulusTable } from './stimuli/table.ts';
