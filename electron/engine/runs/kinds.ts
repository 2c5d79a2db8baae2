import type { Analysis } from '../resources/saved-runs.ts';

/** Every kind of run, under its `kind`. A feature's code loads only if the project has a run of its. */
export const ANALYSES: Record<string, () => Promise<Analysis>> = {
  intelligibility: async () => (await import('../intelligibility/index.ts')).analysis,
  validation: async () => (await import('../intelligibility/index.ts')).validationAnalysis,
  proposals: async () => (await import('../proposals/index.ts')).analysis,
  comparison: async () => (await import('../comparison/index.ts')).comparisonAnalysis,
  tree: async () => (await import('../comparison/index.ts')).treeAnalysis,
  density: async () => (await import('../density/index.ts')).analysis,
  regression: async () => (await import('../comprehension/index.ts')).regressionAnalysis,
  surprisal: async () => (await import('../comprehension/index.ts')).surprisalAnalysis,
  divergence: async () => (await import('../divergence/index.ts')).analysis,
};
