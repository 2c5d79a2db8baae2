export const subsetName = (filter: string): string => filter.trim() || 'All stimuli';

export const pValue = (p: number | null): string => (p === null ? '–' : p < 0.001 ? '< 0.001' : p.toFixed(3));
