import { UserError } from '#core/errors.ts';
import type { ScoreFigures } from '#core/intelligibility/index.ts';
import type { Block } from '#core/reports/document.ts';
import type { Draft } from '#core/reports/draft.ts';
import type { Section } from '#core/reports/recipe.ts';
import { scoresFor } from '#core/reports/sections/intelligibility.ts';
import { validationBlocks } from '#core/reports/sections/validation.ts';
import type { Store } from '#db/store.ts';
import {
  baselinesOf,
  namedHumanScores,
  restoreInputs,
  savedValidation,
  Scorer,
  validationRun,
} from '../intelligibility/index.ts';
import type { Job } from '../runtime/job.ts';

/** Works from the words and links kept with a run. Where this computer lacks its corpus or model, it says so. */
async function fromRun<T>(job: Job, store: Store, run: ScoreFigures, work: (scorer: Scorer) => Promise<T>) {
  try {
    restoreInputs(store, job.cache, run);
    return { value: await work(new Scorer(job, run)), problem: '' };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { value: undefined, problem: error.message };
  }
}

export async function validationSection(job: Job, store: Store, draft: Draft, section: Section): Promise<Block[]> {
  const tables = namedHumanScores(store);
  const blocks: Block[] = [];
  // Unless it lists runs of its own, it checks those that the report shows.
  const shown = draft.recipe.sections.filter(({ kind }) => kind === 'intelligibility').flatMap(({ runs }) => runs);
  const runs = scoresFor(draft, section.runs.length ? section : { runs: shown });
  for (const run of tables.length ? runs : []) {
    const saved = tables.map((table) => savedValidation(store, run.id, table));
    // A merge or an earlier version may have left a run and a table that were never compared.
    const { value: baselines = [], problem = '' } = saved.every(Boolean)
      ? {}
      : await fromRun(job, store, run, (scorer) => baselinesOf(job, scorer));
    const validations = tables.map((table, i) => saved[i] ?? validationRun(run, baselines, table));
    blocks.push(...validationBlocks(draft, run, validations, problem));
  }
  return blocks;
}
