import { append, byId, obtain, pairKey } from '../collections.ts';
import type { Basis, Pair, Row, Table } from './records.ts';

export const RELATION_TABLES = ['word', 'cognateSet', 'member', 'pair', 'borrowing'] as const;

/** The fields that kinship depends on. */
export const RELATION_FIELDS = {
  word: ['id', 'language'],
  cognateSet: ['id', 'loanOf'],
  member: ['word', 'cognateSet', 'morpheme', 'doubt', 'basis'],
  borrowing: ['word', 'donorWord', 'doubt'],
  pair: ['a', 'b', 'relation', 'basis', 'tags'],
} as const;

type Needed<T extends keyof typeof RELATION_FIELDS & Table> = Pick<
  Row<T>,
  (typeof RELATION_FIELDS)[T][number] & keyof Row<T>
>;
type Kinship<Verdict> = { [T in 'word' | 'cognateSet' | 'member' | 'borrowing']: Needed<T>[] } & { pair: Verdict[] };

/** Whether a word came from no list and has no concept, as a mined one does. It may be an inflected form. */
export const isAttestedForm = (word: Pick<Row<'word'>, 'origin' | 'concept'>): boolean => !word.origin && !word.concept;

/** Two words of different languages, with all that the project says of their kinship. */
export interface RelatedPair<Verdict = Pair> {
  /** The word in the first language asked for. */
  a: string;
  b: string;
  /** The set that they share, if any. */
  set: string;
  related: boolean;
  borrowed: boolean;
  doubt: boolean;
  /** Who stands behind the link; '' is a person. */
  basis: Basis;
  verdict: Verdict | undefined;
}

/** Finds related words through sets, borrowings and pair verdicts. A verdict overrules a set, and pairs are never chained. */
export class Relations<Verdict extends Needed<'pair'> = Pair> {
  readonly #languageOf = new Map<string, string>();
  /** Members by language, then by group: a set together with the loans from it. */
  readonly #groups = new Map<string, Map<string, Needed<'member'>[]>>();
  readonly #borrowed: Set<string>;
  readonly #loans: Map<string, Needed<'borrowing'>[]>;
  readonly #verdicts: Map<string, Verdict[]>;

  constructor(lexicon: Kinship<Verdict>) {
    for (const { id, language } of lexicon.word) this.#languageOf.set(id, language);
    this.#borrowed = new Set(lexicon.borrowing.map((loan) => loan.word));
    this.#loans = Map.groupBy(lexicon.borrowing, ({ word, donorWord }) => this.languagesOf(word, donorWord));
    this.#verdicts = Map.groupBy(lexicon.pair, ({ a, b }) => this.languagesOf(a, b));
    const sets = byId(lexicon.cognateSet);
    const join = (group: string, member: Needed<'member'>) =>
      append(
        obtain(this.#groups, this.#languageOf.get(member.word) ?? '', () => new Map()),
        group,
        member,
      );
    for (const members of Map.groupBy(lexicon.member, (member) => member.word).values()) {
      const whole = members.filter((member) => !member.morpheme && sets.has(member.cognateSet));
      for (const member of whole) join(sets.get(member.cognateSet)?.loanOf || member.cognateSet, member);
      if (whole.length) continue;
      // Words coded by morpheme alone are related when all their morphemes are.
      const morphemes = members.map((member) => member.cognateSet);
      join(morphemes.sort().join(), members[0]!);
    }
  }

  /** One key for the languages of two words, in either order. */
  languagesOf(a: string, b: string): string {
    return pairKey(this.#languageOf.get(a) ?? '', this.#languageOf.get(b) ?? '');
  }

  /** Every pair that is linked or has a verdict, rejected ones included. `verdicts` replaces the lexicon's. */
  between(
    first: string,
    second: string,
    verdicts = this.#verdicts.get(pairKey(first, second)) ?? [],
  ): RelatedPair<Verdict>[] {
    const pairs: RelatedPair<Verdict>[] = [];
    const byWord = new Map<string, RelatedPair<Verdict>[]>();
    const pairOf = (a: string, b: string) => {
      const known = byWord.get(a)?.find((pair) => pair.b === b);
      if (known) return known;
      const borrowed = this.#borrowed.has(a) || this.#borrowed.has(b);
      const pair = { a, b, set: '', related: false, borrowed, doubt: false, basis: '' as Basis, verdict: undefined };
      append(byWord, a, pair);
      return pairs[pairs.push(pair) - 1]!;
    };
    const inOrder = (x: string, y: string) => (this.#languageOf.get(x) === first ? pairOf(x, y) : pairOf(y, x));
    /** A link is doubtful only if every way in which the words are linked is. */
    const link = (pair: RelatedPair<Verdict>, doubt: boolean) => {
      pair.doubt = doubt && (pair.doubt || !pair.related);
      pair.related = true;
    };
    const others = this.#groups.get(second);
    for (const [group, members] of this.#groups.get(first) ?? [])
      for (const other of others?.get(group) ?? [])
        for (const member of members) {
          const pair = pairOf(member.word, other.word);
          link(pair, member.doubt || other.doubt);
          pair.set = member.cognateSet;
          pair.basis = other.basis === 'bulk' ? 'bulk' : member.basis || other.basis;
        }
    for (const loan of this.#loans.get(pairKey(first, second)) ?? [])
      link(inOrder(loan.word, loan.donorWord), loan.doubt);
    for (const verdict of verdicts) {
      const { relation, basis, tags } = verdict;
      const pair = inOrder(verdict.a, verdict.b);
      pair.verdict = verdict;
      pair.borrowed ||= tags.includes('borrowing');
      if (relation) Object.assign(pair, { related: relation !== 'unrelated', doubt: relation === 'unsure', basis });
    }
    return pairs;
  }
}
