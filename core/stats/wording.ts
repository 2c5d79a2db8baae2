export const subsetName = (filter: string): string => filter.trim() || 'All stimuli';
