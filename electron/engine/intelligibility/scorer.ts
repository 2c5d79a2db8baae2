import { memoise } from '#core/collections.ts';
import type { ScoresSoFar } from '#core/contract/intelligibility.ts';
import { UserError } from '#core/errors.ts';
import { Direction } from '#core/intelligibility/direction.ts';
import { reversed, type LanguageWords, type Link } from '#core/intelligibility/inputs.ts';
import type { ScorePlan } from '#core/intelligibility/run.ts';
import type { Relative } from '#core/intelligibility/score.ts';
import type { Corpus } from '#db/corpus/corpus.ts';
import { openCorpus } from '../resources/texts.ts';
import type { Job } from '../runtime/job.ts';
import { Evidence, learnMeanings } from './evidence.ts';
import { cellsOf, readInput, type PlannedCell } from './inputs.ts';
import { LanguageLoader } from './language.ts';

/** Works from a plan alone, never from the project as it is now, so that an old run gives its own numbers. */
export class Scorer {
  readonly plan: ScorePlan;
  readonly corpus: Corpus;
  readonly cells: PlannedCell[];
  /** By its place in the plan. */
  readonly language: (place: number) => LanguageLoader;
  readonly #job: Job;
  readonly #links: (hash: string) => Link[];

  constructor(job: Job, plan: ScorePlan) {
    const { cache } = job;
    [this.#job, this.plan, this.corpus, this.cells] = [job, plan, openCorpus(cache, plan.corpus), cellsOf(plan)];
    this.#links = memoise((hash) => readInput<Link[]>(cache, hash));
    this.language = memoise((place) => {
      const hash = plan.inputs.languages[place]!;
      return new LanguageLoader(job, this.corpus, plan.options, readInput<LanguageWords>(cache, hash), hash);
    });
  }

  cell(speaker: string, listener: string): PlannedCell {
    const found = this.cells.find(
      (cell) => this.language(cell.speaker).label === speaker && this.language(cell.listener).label === listener,
    );
    if (!found) throw new UserError(`This run has no score for ${listener} listeners of ${speaker}.`);
    return found;
  }

  #evidence({ speaker, listener, links }: PlannedCell): Evidence {
    const own = speaker < listener ? this.#links(links) : reversed(this.#links(links));
    const languages = [this.language(speaker), this.language(listener)] as const;
    return new Evidence(this.#job.cache, this.corpus, this.plan, languages, own);
  }

  async #directionOf(evidence: Evidence, relatives: Relative[]): Promise<Direction> {
    const [speaker, listener] = [await evidence.speaker.text(), await evidence.listener.text()];
    return new Direction(this.plan.options, [speaker, listener], evidence.links, relatives);
  }

  /** The window is sent the scores so far, as the detail of the progress. */
  #learn(): Promise<void> {
    const all = this.cells.map((cell) => this.#evidence(cell));
    return learnMeanings(this.#job, this.corpus, this.plan, all, async (relatives) => {
      const soFar: ScoresSoFar = { languages: [], scores: [] };
      for (const place of this.plan.inputs.languages.keys())
        soFar.languages.push(await this.language(place).describe());
      for (const [i, evidence] of all.entries()) {
        const { speaker, listener, score } = await (await this.#directionOf(evidence, relatives[i]!)).score();
        if (relatives[i]!.some(({ meaning }) => meaning !== null)) soFar.scores.push({ speaker, listener, score });
      }
      this.#job.progress(null, undefined, soFar);
    });
  }

  async direction(cell: PlannedCell): Promise<Direction> {
    const evidence = this.#evidence(cell);
    return this.#directionOf(evidence, await evidence.relatives(() => this.#learn()));
  }
}
