// What other features may use of this one.
export { describeBackup, describeConflicts, describeMerge, lastChangeIn, occasionOf } from './describe.ts';
