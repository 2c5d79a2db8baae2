import { UserError } from '#core/errors.ts';
import { validate, type ListedRun, type ScoreFigures } from '#core/intelligibility/index.ts';
import type { Block } from '#core/reports/document.ts';
import type { Draft } from '#core/reports/draft.ts';
import type { Case } from '#core/reports/pairs.ts';
import type { Section } from '#core/reports/recipe.ts';
import type { PairScores } from '#core/reports/sections/cases.ts';
import { scoresFor } from '#core/reports/sections/intelligibility.ts';
import { validationBlocks } from '#core/reports/sections/validation.ts';
import { runLabel } from '#core/runs/index.ts';
import type { Store } from '#db/store.ts';
import { baselinesOf, humanTables, restoreInputs, Scorer, storedHumanScores } from '../intelligibility/index.ts';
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
  const tables = humanTables(store);
  const blocks: Block[] = [];
  // Unless it lists runs of its own, it checks those that the report shows.
  const shown = draft.recipe.sections.filter(({ kind }) => kind === 'intelligibility').flatMap(({ runs }) => runs);
  const runs = scoresFor(draft, section.runs.length ? section : { runs: shown });
  for (const run of tables.length ? runs : []) {
    const { value: baselines = [], problem } = await fromRun(job, store, run, (scorer) => baselinesOf(job, scorer));
    const validated = tables.flatMap(({ id, name, columns }) => {
      const human = storedHumanScores(store, id);
      return columns.map((_, column) => ({ table: name, validation: validate(run, baselines, human, column) }));
    });
    blocks.push(...validationBlocks(draft, run, validated, problem));
  }
  return blocks;
}

/** The scores of pairs in the latest D_LI run, from the cells that are still current. */
export async function pairScores(
  job: Job,
  store: Store,
  draft: Draft,
  runs: ListedRun[],
  cases: Case[],
): Promise<PairScores | undefined> {
  const run = runs.find(
    ({ options, scores, staleCells }) => options.index === 'dli' && staleCells.length < scores.length,
  );
  if (!run) return undefined;
  const label = (language: string) => run.languages.find(({ id }) => id === language)?.label;
  const wanted = new Set(cases.map(({ a, b }) => `${label(a.language)}\n${label(b.language)}`));
  const cells = run.scores.filter(
    (cell) => wanted.has(`${cell.speaker}\n${cell.listener}`) && !run.staleCells.includes(cell.fingerprint),
  );
  const found = new Map<string, ReturnType<PairScores['of']>>();
  await fromRun(job, store, run, async (scorer) => {
    for (const { speaker, listener } of cells) {
      const { pairs } = await (await scorer.direction(scorer.cell(speaker, listener))).details();
      for (const pair of pairs) found.set(`${pair.a} ${pair.b}`, pair);
    }
  });
  if (!cases.some(({ a, b }) => found.has(`${a.id} ${b.id}`))) return undefined;
  if (!draft.shownRuns.has(run.id)) draft.show({ ...run, stale: false });
  return { source: runLabel(run), of: (a, b) => found.get(`${a.id} ${b.id}`) };
}
