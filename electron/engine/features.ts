import type { FeatureName } from '#core/contract/index.ts';
import type { Feature } from './runtime/context.ts';

/** Every feature of the engine. Its code loads when one of its commands or jobs is first asked for. */
export const FEATURES = {
  project: { handlers: () => import('./project/handlers.ts'), jobs: () => import('./project/jobs.ts') },
  data: { handlers: () => import('./data/handlers.ts'), jobs: () => import('./data/jobs.ts') },
  curation: { handlers: () => import('./curation/handlers.ts'), jobs: () => import('./curation/jobs.ts') },
  team: { handlers: () => import('./team/handlers.ts'), jobs: () => import('./team/jobs.ts') },
  proposals: { handlers: () => import('./proposals/handlers.ts'), jobs: () => import('./proposals/jobs.ts') },
  sounds: { handlers: () => import('./sounds/handlers.ts'), jobs: () => import('./sounds/jobs.ts') },
  comparison: { handlers: () => import('./comparison/handlers.ts'), jobs: () => import('./comparison/jobs.ts') },
  divergence: { handlers: () => import('./divergence/handlers.ts'), jobs: () => import('./divergence/jobs.ts') },
  models: { handlers: () => import('./models/handlers.ts'), jobs: () => import('./models/jobs.ts') },
  intelligibility: {
    handlers: () => import('./intelligibility/handlers.ts'),
    jobs: () => import('./intelligibility/jobs.ts'),
  },
  'language-models': {
    handlers: () => import('./language-models/handlers.ts'),
    jobs: () => import('./language-models/jobs.ts'),
  },
  comprehension: {
    handlers: () => import('./comprehension/handlers.ts'),
    jobs: () => import('./comprehension/jobs.ts'),
  },
  density: { handlers: () => import('./density/handlers.ts'), jobs: () => import('./density/jobs.ts') },
  runs: { handlers: () => import('./runs/handlers.ts'), jobs: () => import('./runs/jobs.ts') },
  reports: { handlers: () => import('./reports/handlers.ts'), jobs: () => import('./reports/jobs.ts') },
} satisfies Record<FeatureName, Feature>;

// The runtime imports no feature, so it learns the types of their jobs from here.
declare module './runtime/job.ts' {
  interface Registry {
    jobs: { [F in FeatureName]: Awaited<ReturnType<(typeof FEATURES)[F]['jobs']>> };
  }
}
