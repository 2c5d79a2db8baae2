import { append, byId, pairKey } from '../collections.ts';
import type { Basis, Member, Pair, Tables } from '../model/records.ts';

export const RELATION_TABLES = ['word', 'cognateSet', 'member', 'pair', 'borrowing'] as const;

/** Two words of different languages, with all that the project says of their kinship. */
export interface RelatedPair {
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
  verdict: Pair | undefined;
}

/** Finds related words through sets, borrowings and pair verdicts. A verdict overrules a set, and pairs are never chained. */
export class Relations {
  readonly #languageOf: Map<string, string>;
  /** Members by language, then by group: a set together with the loans from it. */
  readonly #groups = new Map<string, Map<string, Member[]>>();
  readonly #borrowed: Set<string>;
  readonly #verdicts = new Map<string, Pair[]>();
  readonly #lexicon: Tables<(typeof RELATION_TABLES)[number]>;

  constructor(lexicon: Tables<(typeof RELATION_TABLES)[number]>) {
    this.#lexicon = lexicon;
    this.#languageOf = new Map(lexicon.word.map((word) => [word.id, word.language]));
    this.#borrowed = new Set(lexicon.borrowing.map((loan) => loan.word));
    const sets = byId(lexicon.cognateSet);
    const join = (group: string, member: Member) => {
      const language = this.#languageOf.get(member.word) ?? '';
      if (!this.#groups.has(language)) this.#groups.set(language, new Map());
      append(this.#groups.get(language)!, group, member);
    };
    for (const members of Map.groupBy(lexicon.member, (member) => member.word).values()) {
      const whole = members.filter((member) => !member.morpheme && sets.has(member.cognateSet));
      for (const member of whole) join(sets.get(member.cognateSet)?.loanOf || member.cognateSet, member);
      // Words coded by morpheme alone are related when all their morphemes are.
      if (!whole.length)
        join(
          members
            .map((member) => member.cognateSet)
            .sort()
            .join(),
          members[0]!,
        );
    }
    for (const pair of lexicon.pair)
      append(this.#verdicts, pairKey(this.#languageOf.get(pair.a) ?? '', this.#languageOf.get(pair.b) ?? ''), pair);
  }

  /** Every pair that is linked or has a verdict, rejected ones included. */
  between(first: string, second: string): RelatedPair[] {
    const pairs = new Map<string, RelatedPair>();
    const link = (x: string, y: string, facts: Partial<RelatedPair>) => {
      const [a, b] = this.#languageOf.get(x) === first ? [x, y] : [y, x];
      if (this.#languageOf.get(a) !== first || this.#languageOf.get(b) !== second) return;
      const borrowed = this.#borrowed.has(a) || this.#borrowed.has(b);
      pairs.set(a + b, {
        a,
        b,
        set: '',
        related: false,
        borrowed,
        doubt: false,
        basis: '',
        verdict: undefined,
        ...pairs.get(a + b),
        ...facts,
      });
    };
    const others = this.#groups.get(second);
    for (const [group, members] of this.#groups.get(first) ?? [])
      for (const other of others?.get(group) ?? [])
        for (const member of members) {
          const doubt = (member.doubt || other.doubt) && (pairs.get(member.word + other.word)?.doubt ?? true);
          const basis = [member.basis, other.basis].includes('bulk') ? 'bulk' : member.basis || other.basis;
          link(member.word, other.word, { set: member.cognateSet, related: true, doubt, basis });
        }
    for (const loan of this.#lexicon.borrowing) link(loan.word, loan.donorWord, { related: true, doubt: loan.doubt });
    for (const verdict of this.#verdicts.get(pairKey(first, second)) ?? []) {
      const { relation, basis, tags } = verdict;
      const decided = relation ? { related: relation !== 'unrelated', doubt: relation === 'unsure', basis } : {};
      link(verdict.a, verdict.b, { verdict, ...decided, ...(tags.includes('borrowing') && { borrowed: true }) });
    }
    return [...pairs.values()];
  }
}
