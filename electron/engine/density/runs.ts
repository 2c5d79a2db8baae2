import type { DensityRun } from '#core/contract/density.ts';
import { listRuns } from '#db/runs.ts';
import type { Store } from '#db/store.ts';

export const RUN = 'density';

/** Newest first. */
export const densityRuns = (store: Store): DensityRun[] => listRuns<DensityRun>(store, RUN);
