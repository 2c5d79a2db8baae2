import { memoise, unique } from '../collections.ts';
import { sum } from '../stats/basic.ts';
import { tokenise } from '../text/tokenise.ts';
import { commonestGaps } from './gaps.ts';
import { indexFor, type TokenRelatives } from './indices.ts';
import { FLAGS, originOf, type Link } from './inputs.ts';
import type { LanguageText } from './language-text.ts';
import type { TokenWeights, Match, Matcher } from './matching.ts';
import type { ScoreOptions } from './options.ts';
import { readSentences, splitSentences, type Reading, type TokenReading } from './reading.ts';
import type { CellDetails, PairRow, ScoreCell } from './run.ts';
import { chooser, scoreText, type Relative } from './score.ts';

type MatchedToken = Match<number> & { key: string };

/** One speaker and one listener: their score, the word pairs behind it, and any text as that listener meets it. */
export class Direction {
  readonly speaker: LanguageText;
  readonly listener: LanguageText;
  /** Those that the options let count. */
  readonly relatives: Relative[];
  readonly #options: ScoreOptions;
  readonly #links: readonly Link[];

  constructor(
    options: ScoreOptions,
    [speaker, listener]: [LanguageText, LanguageText],
    links: readonly Link[],
    relatives: readonly Relative[],
  ) {
    [this.#options, this.speaker, this.listener, this.#links] = [options, speaker, listener, links];
    const { doubtful, proposals, names } = options;
    const excluded = (doubtful ? 0 : FLAGS.doubt) | (proposals ? 0 : FLAGS.bulk) | (names ? 0 : FLAGS.name);
    const leftOut = new Set(names ? [] : speaker.words.names);
    this.relatives = relatives.filter(({ a, flags }) => !(flags & excluded) && !leftOut.has(a));
  }

  /** Those of some tokens, by default the corpus's, that have relatives. */
  withRelatives(tokens: readonly MatchedToken[] = this.speaker.profile.matched): TokenRelatives[] {
    const byWord = Map.groupBy(this.relatives, ({ a }) => a);
    return tokens
      .map(({ key, words, kin }) => ({ token: key, relatives: [...words, ...kin].flatMap((a) => byWord.get(a) ?? []) }))
      .filter(({ relatives }) => relatives.length);
  }

  #index(tokens?: readonly MatchedToken[]) {
    return indexFor(this.#options, this.speaker, this.listener, () => this.withRelatives(tokens));
  }

  async score(): Promise<Omit<ScoreCell, 'fingerprint'>> {
    const index = await this.#index();
    const score = (relatives: Relative[]) => scoreText(this.speaker.profile, relatives, index, this.#options.seed);
    const { summary } = score(this.relatives);
    const without = (flag: number) => {
      const rest = this.relatives.filter(({ flags }) => !(flags & flag));
      return rest.length < this.relatives.length ? score(rest).summary.score : summary.score;
    };
    return {
      speaker: this.speaker.label,
      listener: this.listener.label,
      ...summary,
      withoutDoubtful: without(FLAGS.doubt),
      withoutProposals: without(FLAGS.bulk),
    };
  }

  /** The word pairs behind the score, and the frequent words that have no relative. */
  async details(): Promise<CellDetails> {
    const { speaker, listener } = this;
    const { form, inflected, seed } = this.#options;
    const index = await this.#index();
    const { pairs, gaps } = scoreText(speaker.profile, this.relatives, index, seed);
    const separator = form === 'sound' ? ' ' : '';
    const rows = pairs.map(({ relative, ...pair }): PairRow => {
      const [{ a, b, flags }, token] = [relative, pair.forms[0]!.key];
      const [heard, own] = index.compared(relative, token);
      return {
        ...pair,
        ...this.#wordsOf(relative),
        compared: [heard.join(separator), own.join(separator)],
        suspect: [speaker.suspect(a, inflected ? token : undefined), listener.suspect(b)].filter(Boolean),
        spellings: [speaker.spellings(a), listener.spellings(b)],
        origin: originOf(flags),
        borrowed: Boolean(flags & FLAGS.borrowed),
        doubt: Boolean(flags & FLAGS.doubt),
        bulk: Boolean(flags & FLAGS.bulk),
        falseFriend: Boolean(flags & FLAGS.falseFriend),
      };
    });
    const named = new Set(this.#links.filter(([, , flags]) => flags & FLAGS.name).map(([a]) => a));
    const names = new Set(
      speaker.profile.matched.filter(({ words }) => words.every((a) => named.has(a))).map(({ key }) => key),
    );
    const toLearn = gaps.filter(({ key }) => !names.has(key));
    return { pairs: rows, gaps: commonestGaps(toLearn, sum(speaker.profile.content)) };
  }

  #wordsOf({ a, b }: Relative) {
    const [spoken, known] = [this.speaker.words, this.listener.words];
    return { a: spoken.ids[a]!, b: known.ids[b]!, formA: spoken.forms[a]!, formB: known.forms[b]! };
  }

  /** `matcher` and `counting` are the speaker's. */
  async read(text: string, matcher: Matcher<number>, counting: TokenWeights): Promise<Reading> {
    const { tag } = this.speaker.words.language;
    const sentences = splitSentences(text, tag);
    const keys = unique(sentences.flatMap((sentence) => tokenise(sentence, tag).map(({ key }) => key)));
    const matches = new Map(keys.map((key) => [key, matcher.match(key)]));
    const index = await this.#index([...matches].flatMap(([key, match]) => (match ? { key, ...match } : [])));
    const { choose } = chooser(this.relatives, index);
    const traps = Map.groupBy(
      this.#links.filter(([, , flags]) => flags & FLAGS.falseFriend),
      ([a]) => a,
    );
    const understand = (key: string): TokenReading => {
      const match = matches.get(key);
      if (!match) return { falseFriends: [] };
      const tempting = match.words.flatMap((word) => traps.get(word) ?? []);
      const falseFriends = unique(tempting.map(([, b]) => this.listener.words.forms[b]!));
      const chosen = choose(match, key);
      if (!chosen) return { falseFriends };
      const { relative, ...rating } = chosen;
      return { falseFriends, relative: { ...rating, ...this.#wordsOf(relative) } };
    };
    // A name that the corpus lacks is known by its capital.
    const weightOf = (key: string, capitalised: boolean) =>
      counting.weight(key, (capitalised && counting.capitalsMarkNames && !matches.get(key)) || undefined);
    return readSentences(sentences, tag, weightOf, memoise(understand));
  }
}
