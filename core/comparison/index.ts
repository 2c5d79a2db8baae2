// What other features may use of this one.
export { loanNotes } from './loans/notes.ts';
export { COMPARISON_RUN, TREE_METHODS, TREE_RUN, treeOptions, vocabularyOptions } from './runs.ts';
export type { ComparisonFigures } from './runs.ts';
export { drawTree, ROW } from './trees/draw-tree.ts';
export type { Picture } from './trees/picture.ts';
export { describeChange, describeDeviation, shownSound, starred } from './wording.ts';
