import { memoise } from '#core/collections.ts';
import { studyMethod } from '#core/comprehension/method.ts';
import { REGRESSION_RUN, type KeptRegression } from '#core/comprehension/models.ts';
import { STUDY_RUN, summarise, type StudySummary } from '#core/comprehension/summary.ts';
import { UserError } from '#core/errors.ts';
import type { Draft, Section } from '#core/reports/index.ts';
import type { Listed, Run } from '#core/runs/index.ts';
import { regressSubsets } from '#core/stats/subsets.ts';
import type { Store } from '#db/store.ts';
import { makeRun } from '../resources/saved-runs.ts';
import type { Job } from '../runtime/job.ts';
import { analysePair } from './analyse-pair.ts';
import { analyse, corpusFor, lexiconFor } from './analysis.ts';
import { studyInputs, surprisalInputs } from './inputs.ts';
import { fitStudy, regressionRun } from './models.ts';

/**
 * The runs that a report shows of a study: its summary as it is now, and the kept models. Unless the section lists its
 * runs, a model that is out of date is fitted again for the report, so that all its figures come from the same data.
 */
export async function comprehensionRuns(
  job: Job,
  store: Store,
  draft: Draft,
  section: Section,
): Promise<{ summary: Run<StudySummary>; models: Run<KeptRegression>[] }> {
  const [kept, refit] = [draft.runsFor(REGRESSION_RUN, section), !section.runs.length];
  const workspace = { store, cache: job.cache, home: job.home };
  const lexiconOf = memoise((pair: string) => lexiconFor(store, pair));
  const results = await analyse(store, (pair, records) =>
    analysePair(job, { ...records, ...lexiconOf(pair), corpus: corpusFor(workspace, pair).corpus }),
  );
  const inputs = studyInputs(workspace, lexiconOf);
  const figures = summarise(results.pairs, results.table(workspace));
  const [method, surprisal] = [studyMethod(figures), surprisalInputs(workspace)];
  const header = {
    title: 'The stimuli and the answers to them',
    used: [...inputs, ...surprisal.used],
    method: { ...method, text: [...method.text, ...surprisal.method] },
  };
  async function current(run: Listed<KeptRegression>): Promise<Run<KeptRegression>> {
    if (!run.stale || (!refit && run.fits.length)) return run;
    try {
      const fits = await fitStudy(workspace, results, run.options, ({ data, formula, filters }) =>
        regressSubsets(data, formula, filters),
      );
      return regressionRun(workspace, inputs, run.name, run.options, fits);
    } catch (error) {
      if (error instanceof UserError) return run;
      throw error;
    }
  }
  return { summary: makeRun(STUDY_RUN, header, figures), models: await Promise.all(kept.map(current)) };
}
