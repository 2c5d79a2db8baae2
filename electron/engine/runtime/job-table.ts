/** Every function that one of these modules exports is a job: it takes a Job and one plain value. */
export const JOBS = {
  project: () => import('../project/jobs.ts'),
  lexicon: () => import('../data/lexicon.ts'),
  corpus: () => import('../data/corpus.ts'),
  catalogue: () => import('../data/catalogue.ts'),
  curation: () => import('../curation/jobs.ts'),
  proposals: () => import('../proposals/jobs.ts'),
  divergence: () => import('../divergence/jobs.ts'),
  models: () => import('../models/jobs.ts'),
  intelligibility: () => import('../intelligibility/jobs.ts'),
  'language-models': () => import('../language-models/jobs.ts'),
  comprehension: () => import('../comprehension/jobs.ts'),
  density: () => import('../density/jobs.ts'),
  reports: () => import('../reports/jobs.ts'),
};
