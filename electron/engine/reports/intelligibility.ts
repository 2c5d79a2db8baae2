import { UserError } from '#core/errors.ts';
import { describeOptions, type ListedRun, validate } from '#core/intelligibility/index.ts';
import { note, type Block } from '#core/reports/document.ts';
import type { Draft } from '#core/reports/draft.ts';
import type { Case } from '#core/reports/pairs.ts';
import type { Section } from '#core/reports/recipe.ts';
import type { PairScores } from '#core/reports/sections/cases.ts';
import {
  describeMethod,
  intelligibilitySection,
  validationSection,
  type ReportedRun,
} from '#core/reports/sections/intelligibility.ts';
import type { Store } from '#db/store.ts';
import { ModelStore } from '#models/store/models.ts';
import type { Job } from '../runtime/job.ts';
import { baselinesOf, humanStudies, storedHumanScores, Study } from '../intelligibility/index.ts';

/** What a report shows of the intelligibility runs. */
export class StudySections {
  readonly #job: Job;
  readonly #store: Store;
  readonly #runs: ReportedRun[];

  constructor(job: Job, store: Store, runs: ListedRun[]) {
    const models = new ModelStore(job.home).list();
    [this.#job, this.#store] = [job, store];
    this.#runs = runs.map((run) => ({ ...run, encoder: models.find(({ hash }) => hash === run.meaningHash) }));
  }

  /** The run that a section names, or else the latest with each set of options. */
  #chosen({ run }: Section): ReportedRun[] {
    if (run) return this.#runs.filter(({ id }) => id === run);
    return [...Map.groupBy(this.#runs, ({ options }) => JSON.stringify(options)).values()].map(
      (alike) => alike.find(({ stale }) => !stale) ?? alike[0]!,
    );
  }

  intelligibility = (draft: Draft, section: Section): Block[] => intelligibilitySection(draft, this.#chosen(section));

  validation = async (draft: Draft, section: Section): Promise<Block[]> => {
    const studies = humanStudies(this.#store);
    const blocks: Block[] = [];
    for (const run of studies.length ? this.#chosen(section) : [])
      try {
        const baselines = await baselinesOf(this.#job, Study.ofRun(this.#job, this.#store, run));
        for (const { id, name, columns } of studies) {
          const human = storedHumanScores(this.#store, id);
          const validated = columns.map((_, column) => ({
            run,
            source: name,
            validation: validate(run, baselines, human, column),
          }));
          blocks.push(...validationSection(draft, validated));
        }
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        blocks.push(note(`The run “${describeOptions(run.options)}” could not be validated. ${error.message}`));
      }
    return blocks;
  };

  /** The scores of the latest D_LI run, in the cells that are still current. None where this computer lacks its corpus or model. */
  async pairScores(draft: Draft, cases: Case[]): Promise<PairScores | undefined> {
    const run = this.#runs.find(
      ({ options, scores, staleCells }) => options.index === 'dli' && staleCells.length < scores.length,
    );
    if (!run) return undefined;
    const label = (language: string) => run.languages.find(({ id }) => id === language)?.label;
    const wanted = new Set(cases.map(({ a, b }) => `${label(a.language)}\n${label(b.language)}`));
    const cells = run.scores.filter(
      (cell) => wanted.has(`${cell.speaker}\n${cell.listener}`) && !run.staleCells.includes(cell.fingerprint),
    );
    const found = new Map<string, ReturnType<PairScores['of']>>();
    try {
      const study = Study.ofRun(this.#job, this.#store, run);
      for (const { speaker, listener } of cells)
        for (const pair of (await study.details(speaker, listener)).pairs) found.set(`${pair.a} ${pair.b}`, pair);
    } catch (error) {
      if (error instanceof UserError) return undefined;
      throw error;
    }
    if (!cases.some(({ a, b }) => found.has(`${a.id} ${b.id}`))) return undefined;
    describeMethod(draft, run);
    return { source: describeOptions(run.options), of: (a, b) => found.get(`${a.id} ${b.id}`) };
  }
}
