// What other features may use of this one.
export { asymmetries } from './asymmetry.ts';
export {
  INDEX_NAMES,
  KEPT_CHOICES,
  cellOf,
  describeOptions,
  isPublished,
  type ListedRun,
  type StudyRun,
} from './run.ts';
export type { Contribution } from './score.ts';
export { BASELINE_NAMES, type Agreement, type Validation, validate } from './validation.ts';
