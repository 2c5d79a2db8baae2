export const subsetName = (filter: string): string => filter.trim() || 'All stimuli';

/** The name of a subset of a model, whose rows may be single answers. */
export const rowsName = (filter: string, ofAnswers: boolean): string =>
  ofAnswers && !filter.trim() ? 'All answers' : subsetName(filter);
