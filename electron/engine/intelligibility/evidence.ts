import { obtain } from '#core/collections.ts';
import { renderingRate, smoothedRates, type Bitext } from '#core/corpus/cooccurrence.ts';
import { UserError } from '#core/errors.ts';
import { FLAGS, type Link } from '#core/intelligibility/inputs.ts';
import { INTELLIGIBILITY_RUN, type ScorePlan } from '#core/intelligibility/run.ts';
import type { Relative } from '#core/intelligibility/score.ts';
import { matchKey } from '#core/text/normalise.ts';
import type { Cache } from '#db/cache.ts';
import type { Corpus } from '#db/corpus/corpus.ts';
import { derivedId } from '#db/ids.ts';
import type { Job } from '../runtime/job.ts';
import type { PairList, PartialSimilarities } from '../resources/similarities.ts';
import type { LanguageLoader } from './language.ts';

/** Values by key in one cache entry that grows, so that an edit costs only the pairs that it adds. */
class CachedMap<V> {
  readonly #cache: Cache;
  readonly #entry: string;
  readonly known: Map<string, V>;

  constructor(cache: Cache, entry: string) {
    [this.#cache, this.#entry] = [cache, entry];
    this.known = new Map(JSON.parse(cache.read<string>('intelligibility-evidence', entry) ?? '[]') as [string, V][]);
  }

  save(): void {
    this.#cache.write('intelligibility-evidence', this.#entry, JSON.stringify([...this.known]));
  }
}

/** The sentences with the first word, the second and both; then, for each form of the first, its tokens in both. */
type Counts = [first: number, second: number, both: number, ...aligned: number[]];

/** What a corpus and a meaning source say of the related words of a speaker and a listener. */
export class Evidence {
  readonly speaker: LanguageLoader;
  readonly listener: LanguageLoader;
  readonly links: readonly Link[];
  readonly #cache: Cache;
  readonly #corpus: Corpus;
  readonly #plan: ScorePlan;
  readonly #entry: string;

  constructor(
    cache: Cache,
    corpus: Corpus,
    plan: ScorePlan,
    [speaker, listener]: readonly [LanguageLoader, LanguageLoader],
    links: Link[],
  ) {
    [this.#cache, this.#corpus, this.#plan] = [cache, corpus, plan];
    [this.speaker, this.listener, this.links] = [speaker, listener, links];
    this.#entry = derivedId(INTELLIGIBILITY_RUN.version, corpus.hash, speaker.textHash, listener.textHash);
  }

  get #related(): Link[] {
    return this.links.filter(([, , flags]) => flags & FLAGS.related);
  }

  get #bitext() {
    return this.#corpus.bitext(this.speaker.words.language, this.listener.words.language);
  }

  async #counts(): Promise<(Counts | undefined)[]> {
    const [spoken, known] = [(await this.speaker.text()).profile, (await this.listener.text()).profile];
    const cached = new CachedMap<Counts>(this.#cache, this.#entry);
    const before = cached.known.size;
    let bitext: Bitext | undefined;
    const counts = this.#related.map(([a, b]) => {
      const [x, y] = [spoken.typesOf.get(a), known.typesOf.get(b)];
      if (!x || !y) return undefined;
      return obtain(cached.known, `${x.join()} ${y.join()}`, (): Counts => {
        const { first, second, both, aligned } = (bitext ??= this.#bitext).overlap(x, y);
        return [first, second, both, ...aligned];
      });
    });
    if (cached.known.size > before) cached.save();
    return counts;
  }

  /** The related words as vectors and encoders take them, and what those have already said. */
  async asked() {
    const attested = async (loader: LanguageLoader) => {
      const [{ typesOf }, { forms, language }] = [(await loader.text()).profile, loader.words];
      return (word: number) => ({ key: matchKey(forms[word]!, language.tag), types: typesOf.get(word) ?? [] });
    };
    const [first, second] = [await attested(this.speaker), await attested(this.listener)];
    const pairs: PairList['pairs'] = this.#related.map(([a, b]) => [first(a), second(b)]);
    const cached = new CachedMap<number | null>(this.#cache, derivedId(this.#entry, this.#plan.meaningHash));
    const keys = pairs.map((pair) => pair.map(({ key, types }) => `${key} ${types.join()}`).join('\n'));
    return { pairs, keys, cached, missing: [...keys.keys()].filter((i) => !cached.known.has(keys[i]!)) };
  }

  /** `learn` is called if the meaning source has yet to be asked. */
  async relatives(learn: () => Promise<void>): Promise<Relative[]> {
    const counts = await this.#counts();
    let meanings: (number | null | undefined)[];
    if (this.#plan.options.meaning === 'corpus') {
      const lines = await this.#cache.obtain('intelligibility-usable', this.#entry, () => this.#bitext.size);
      meanings = smoothedRates(
        counts.map(([first, second, both] = [0, 0, 0]) => ({
          rate: renderingRate({ first, second, both }, lines),
          sentences: first,
        })),
      );
    } else {
      let asked = await this.asked();
      if (asked.missing.length) asked = await learn().then(() => this.asked());
      meanings = asked.keys.map((key) => asked.cached.known.get(key));
    }
    return this.#relativesWith(meanings, counts);
  }

  /** The relatives while an encoder is still at work. Those that it has yet to read have no meaning. */
  async relativesSoFar(meanings: (number | null | undefined)[]): Promise<Relative[]> {
    return this.#relativesWith(meanings, await this.#counts());
  }

  #relativesWith(meanings: (number | null | undefined)[], counts: (Counts | undefined)[]): Relative[] {
    return this.#related.map(([a, b, flags, judged], i) => {
      return { a, b, flags, judged, meaning: meanings[i] ?? null, aligned: counts[i]?.slice(3) ?? [] };
    });
  }
}

/**
 * Asks the vectors or the encoder about all of a run's pairs at once, so that each sentence is encoded once.
 * While an encoder works for the window, `show` is given each cell's relatives so far.
 */
export async function learnMeanings(
  job: Job,
  corpus: Corpus,
  plan: ScorePlan,
  cells: Evidence[],
  show: (relatives: Relative[][]) => Promise<void>,
): Promise<void> {
  const { meaningSimilarities } = await import('../resources/similarities.ts');
  const asked = await Promise.all(cells.map((cell) => cell.asked()));
  const lists = asked.map(({ pairs, missing }, cell) => ({
    speaker: cells[cell]!.speaker.words.language,
    listener: cells[cell]!.listener.words.language,
    pairs: missing.map((i) => pairs[i]!),
  }));
  const source = plan.options.meaning === 'static' ? 'static' : 'contextual';
  const partial: PartialSimilarities = async (values) => {
    const relatives = asked.map(({ keys, cached, missing }, cell) => {
      const meanings = keys.map((key) => cached.known.get(key));
      missing.forEach((pair, i) => (meanings[pair] = values[cell]![i]));
      return cells[cell]!.relativesSoFar(meanings);
    });
    await show(await Promise.all(relatives));
  };
  const request = {
    source,
    corpus,
    model: plan.options.model,
    partial: job.interactive ? partial : undefined,
  } as const;
  const { values, provenance } = await meaningSimilarities(job, request, lists);
  if (provenance.hash !== plan.meaningHash)
    throw new UserError(
      `This run was made with ${source === 'static' ? 'other vectors' : 'another encoder or precision'}. Compute it again.`,
    );
  asked.forEach(({ keys, cached, missing }, cell) => {
    missing.forEach((pair, i) => cached.known.set(keys[pair]!, values[cell]![i] ?? null));
    if (missing.length) cached.save();
  });
  job.cache.write('intelligibility-provider', plan.meaningHash, provenance.provider);
}
