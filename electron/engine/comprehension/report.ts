import type { Comprehension } from '#core/reports/index.ts';
import { regressSubsets } from '#core/stats/subsets.ts';
import type { Store } from '#db/store.ts';
import type { Job } from '../runtime/job.ts';
import { analysePair } from './analyse-pair.ts';
import { analyse, backgroundOf } from './analysis.ts';
import { MODELS } from './documents.ts';

/** What a report says about the stimuli. It is worked out afresh, so it is never stale. */
export async function comprehensionOf(job: Job, store: Store): Promise<Comprehension> {
  const analysis = await analyse(store, (pair, input) => analysePair(job, { ...input, ...backgroundOf(store, pair) }));
  const table = analysis.table();
  const models = [...MODELS.all(store, 'name')];
  return {
    table,
    distances: new Map([...analysis.pairs].map(([pair, { distances }]) => [pair, distances])),
    models: new Map(models.map(([name, { formula, filters }]) => [name, regressSubsets(table.data, formula, filters)])),
    doubtful: analysis.answers.filter(({ doubtful, count }) => doubtful && count).length,
  };
}
