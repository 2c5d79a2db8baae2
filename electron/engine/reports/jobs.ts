import type { Exported, ReportChoices } from '#core/contract/reports.ts';
import { compose, type Composed } from '#core/reports/compose.ts';
import { Draft, REPORT_TABLES, type ProjectFacts } from '#core/reports/draft.ts';
import { SECTION_TITLES, type Format, type Recipe } from '#core/reports/recipe.ts';
import { annotatorsOf, authorshipOf } from '#db/queries/reports.ts';
import { listTags } from '#db/queries/words.ts';
import { countConflicts } from '#db/team/index.ts';
import manifest from '../../../package.json' with { type: 'json' };
import { doubtfulPlaces } from '../data/index.ts';
import { writeReport } from './files.ts';
import { sectionWriters } from './writers.ts';
import type { Job } from '../runtime/job.ts';

interface Request {
  recipe: Recipe;
  /** The project's. */
  name: string;
  runs: ProjectFacts['runs'];
}

/** Entries of each section in a preview. */
const PREVIEWED = 60;

async function write(job: Job, { recipe, name, runs }: Request, previewed?: number): Promise<Composed> {
  const store = await job.project();
  const facts: ProjectFacts = {
    ...store.tables(REPORT_TABLES),
    name,
    runs,
    version: manifest.version,
    time: Date.now(),
    conflicts: countConflicts(store),
    doubtful: new Map(
      store.where('resource', 'kind', ['corpus']).flatMap((corpus) => {
        const places = doubtfulPlaces(store, corpus);
        return places === undefined ? [] : [[corpus.hash, places] as const];
      }),
    ),
    authorship: (table, id) => authorshipOf(store, table, id),
  };
  return compose(new Draft(facts, recipe, previewed), sectionWriters(job, store));
}

export const preview = (job: Job, request: Request): Promise<Composed> => write(job, request, PREVIEWED);

export async function exportReport(
  job: Job,
  { format, out, ...request }: Request & { format: Exclude<Format, 'pdf'>; out: string },
): Promise<Exported> {
  job.progress(null, 'Writing the report');
  const { report, empty, stale } = await write(job, request);
  await writeReport(report, format, out);
  const sections = empty.map((i) => request.recipe.sections[i]!);
  return { format, stale, empty: sections.map(({ heading, kind }) => heading || SECTION_TITLES[kind]) };
}

export async function choices(job: Job): Promise<ReportChoices> {
  const store = await job.project();
  return {
    languages: store.all('language').map(({ id, name, tag }) => ({ id, name, tag })),
    tags: listTags(store),
    annotators: annotatorsOf(store),
  };
}
