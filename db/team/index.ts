// What other features may use of this one.
export { agreement } from './agreement.ts';
export { countConflicts } from './conflicts.ts';
export { mergeLogs } from './merge.ts';
export { compareOpenConflicts } from './old-conflicts.ts';
export { previewMerge } from './preview.ts';
