import { memoise } from '#core/collections.ts';
import { UserError } from '#core/errors.ts';
import { commonestGaps } from '#core/intelligibility/gaps.ts';
import { FLAGS, reversed, type Link, type StudyWords } from '#core/intelligibility/inputs.ts';
import type { Match } from '#core/intelligibility/matching.ts';
import type { CellDetails, PairRow, StudyCell, StudyPlan } from '#core/intelligibility/run.ts';
import { scoreText, type Relative } from '#core/intelligibility/score.ts';
import type { Corpus } from '#db/corpus/corpus.ts';
import type { Store } from '#db/store.ts';
import { openCorpus } from '../resources/texts.ts';
import type { Job } from '../runtime/job.ts';
import { Evidence, learnMeanings } from './evidence.ts';
import { indexFor } from './indexes.ts';
import { cellsOf, readInput, restoreInputs, type PlannedCell } from './inputs.ts';
import { Side } from './side.ts';

/** Works out scores from a plan alone, never from the project as it is now, so that an old run gives its own numbers. */
export class Study {
  readonly plan: StudyPlan;
  readonly corpus: Corpus;
  readonly cells: PlannedCell[];
  readonly side: (place: number) => Side;
  readonly #job: Job;
  readonly #links: (hash: string) => Link[];

  constructor(job: Job, plan: StudyPlan) {
    const { cache } = job;
    [this.#job, this.plan, this.corpus, this.cells] = [job, plan, openCorpus(cache, plan.corpus), cellsOf(plan)];
    this.#links = memoise((hash) => readInput<Link[]>(cache, hash));
    this.side = memoise((place) => {
      const hash = plan.inputs.languages[place]!;
      return new Side(cache, this.corpus, plan.options, readInput<StudyWords>(cache, hash), hash);
    });
  }

  /** For a run that the project kept, perhaps on another computer. */
  static ofRun(job: Job, store: Store, run: StudyPlan): Study {
    restoreInputs(store, job.cache, run);
    return new Study(job, run);
  }

  cell(speaker: string, listener: string): PlannedCell {
    const found = this.cells.find(
      (cell) => this.side(cell.speaker).label === speaker && this.side(cell.listener).label === listener,
    );
    if (!found) throw new UserError(`This run has no score for ${listener} listeners of ${speaker}.`);
    return found;
  }

  #evidence({ speaker, listener, links }: PlannedCell): Evidence {
    const sides: [Side, Side] = [this.side(speaker), this.side(listener)];
    const own = speaker < listener ? this.#links(links) : reversed(this.#links(links));
    return new Evidence(this.#job.cache, this.corpus, this.plan, sides, own);
  }

  /** A cell's links and relatives, and its index made ready for some tokens: by default, those of the corpus. */
  async prepare(cell: PlannedCell, tokens?: readonly (Match<number> & { key: string })[]) {
    const { plan, corpus } = this;
    const evidence = this.#evidence(cell);
    const { speaker, listener, links } = evidence;
    const all = () => this.cells.map((own) => this.#evidence(own));
    const excluded = (plan.options.doubtful ? 0 : FLAGS.doubt) | (plan.options.proposals ? 0 : FLAGS.bulk);
    const known = await evidence.relatives(() => learnMeanings(this.#job, corpus, plan, all()));
    const relatives = known.filter(({ flags }) => !(flags & excluded));
    const profile = await speaker.profile();
    const byWord = Map.groupBy(relatives, ({ a }) => a);
    const meetings = () =>
      (tokens ?? profile.matched)
        .map((match) => ({
          token: match.key,
          relatives: [...match.words, ...match.kin].flatMap((word) => byWord.get(word) ?? []),
        }))
        .filter((meeting) => meeting.relatives.length);
    const index = await indexFor(plan.options, speaker, listener, meetings);
    const score = (counted: Relative[]) => scoreText(profile, counted, index, plan.options.seed);
    return { speaker, listener, links, relatives, index, meetings, score };
  }

  async score(cell: PlannedCell): Promise<StudyCell> {
    const { speaker, listener, relatives, score } = await this.prepare(cell);
    const { summary } = score(relatives);
    const without = (flag: number) => {
      const rest = relatives.filter(({ flags }) => !(flags & flag));
      return rest.length < relatives.length ? score(rest).summary.score : summary.score;
    };
    return {
      speaker: speaker.label,
      listener: listener.label,
      ...summary,
      withoutDoubtful: without(FLAGS.doubt),
      withoutProposals: without(FLAGS.bulk),
      fingerprint: cell.fingerprint,
    };
  }

  /** The word pairs behind a score, and the frequent words that have no relative. */
  async details(speakerLabel: string, listenerLabel: string): Promise<CellDetails> {
    const { speaker, listener, relatives, index, score } = await this.prepare(this.cell(speakerLabel, listenerLabel));
    const { summary, pairs, gaps } = score(relatives);
    const [spoken, known] = [await speaker.spellings(), await listener.spellings()];
    const separator = this.plan.options.form === 'sound' ? ' ' : '';
    const rows = pairs.map(({ relative, ...pair }): PairRow => {
      const { a, b, flags } = relative;
      const [heard, own] = index.compared(relative, pair.forms[0]!.key);
      return {
        ...pair,
        a: speaker.words.ids[a]!,
        b: listener.words.ids[b]!,
        formA: speaker.words.forms[a]!,
        formB: listener.words.forms[b]!,
        compared: [heard.join(separator), own.join(separator)],
        suspect: [
          speaker.suspect(a, this.plan.options.inflected ? pair.forms[0]!.key : undefined),
          listener.suspect(b),
        ].filter(Boolean),
        spellings: [spoken(a), known(b)],
        borrowed: Boolean(flags & FLAGS.borrowed),
        doubt: Boolean(flags & FLAGS.doubt),
        bulk: Boolean(flags & FLAGS.bulk),
        falseFriend: Boolean(flags & FLAGS.falseFriend),
      };
    });
    return { pairs: rows, gaps: commonestGaps(gaps, summary.contentTokens) };
  }
}
