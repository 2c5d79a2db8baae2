/** Every function that one of these modules exports is a job: it takes a Job and one plain value. */
export const JOBS = {
  project: () => import('./project.ts'),
  lexicon: () => import('./lexicon.ts'),
  corpus: () => import('./corpus.ts'),
  catalogue: () => import('./catalogue.ts'),
  curation: () => import('./curation.ts'),
  suggest: () => import('./suggest.ts'),
  divergence: () => import('./divergence.ts'),
  models: () => import('./models.ts'),
  study: () => import('./study.ts'),
  surprisal: () => import('./surprisal.ts'),
  stimuli: () => import('./stimuli.ts'),
  density: () => import('./density.ts'),
  reports: () => import('./reports.ts'),
};
