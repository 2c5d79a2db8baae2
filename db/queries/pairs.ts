import { unique } from '#core/collections.ts';
import type { PairRow, WordDetail } from '#core/contract/curation/queries.ts';
import { Relations, type RelatedPair } from '#core/lexicon/relations.ts';
import { swapSides, type Pair } from '#core/lexicon/records.ts';
import { orthographyOf } from '../alignments.ts';
import type { Store } from '../store.ts';
import { wordBriefs, wordRows } from './words.ts';

/** A pair's record with `first` as its word a. */
export const oriented = (pair: Pair, first: string): Pair =>
  pair.a === first ? pair : ({ ...pair, ...swapSides(pair), a: pair.b, b: pair.a } as Pair);

export function pairRows(store: Store, pairs: Omit<RelatedPair, 'related'>[]): PairRow[] {
  const words = wordBriefs(
    store,
    pairs.flatMap(({ a, b }) => [a, b]),
  );
  return pairs.flatMap(({ set, borrowed, doubt, basis, verdict, ...pair }) => {
    const [a, b] = [words.get(pair.a), words.get(pair.b)];
    return a && b ? { a, b, set, borrowed, doubt, basis, verdict: verdict ? oriented(verdict, a.id) : null } : [];
  });
}

export function judgedPairs(store: Store, casesOnly: boolean): PairRow[] {
  const pairs = store.select('pair', casesOnly ? "meaning <> ''" : "relation <> '' OR meaning <> '' OR note <> ''");
  return pairRows(
    store,
    pairs.map((verdict) => ({
      ...verdict,
      verdict,
      set: '',
      borrowed: verdict.tags.includes('borrowing'),
      doubt: verdict.relation === 'unsure',
    })),
  );
}

export function wordDetail(store: Store, id: string): WordDetail | null {
  const [word] = wordRows(store, [id]);
  if (!word) return null;
  const own = store.where(
    'cognateSet',
    'id',
    word.sets.map((set) => set.id),
  );
  const roots = own.map((set) => set.loanOf || set.id);
  const cognateSet = [...own, ...store.where('cognateSet', 'id', roots), ...store.where('cognateSet', 'loanOf', roots)];
  const pair = store.select('pair', 'a = ? OR b = ?', id, id);
  const [borrowings, loans] = [store.where('borrowing', 'word', [id]), store.where('borrowing', 'donorWord', [id])];
  const company = unique([
    id,
    ...store
      .where(
        'member',
        'cognateSet',
        cognateSet.map((set) => set.id),
      )
      .map((member) => member.word),
    ...pair.flatMap(({ a, b }) => [a, b]),
    ...[...borrowings, ...loans].flatMap((loan) => [loan.word, loan.donorWord]),
  ]);
  const [words, member] = [store.where('word', 'id', company), store.where('member', 'word', company)];
  const relations = new Relations({
    word: words,
    cognateSet,
    member,
    pair,
    borrowing: store.where('borrowing', 'word', company),
  });
  const relatives = unique(words.map(({ language }) => language))
    .flatMap((language) => relations.between(word.language, language))
    .map((found) => (found.b === id ? { ...found, a: id, b: found.a } : found))
    .filter(({ a, b }) => a === id && b !== id);
  const briefs = wordBriefs(store, [
    ...borrowings.map(({ donorWord }) => donorWord),
    ...loans.map((loan) => loan.word),
  ]);
  return {
    word,
    morphemes: orthographyOf(store, word.language).morphemes(word),
    memberships: member
      .filter((row) => row.word === id)
      .map((row) => ({ ...row, label: word.sets.find((set) => set.id === row.cognateSet)?.label ?? '' })),
    borrowings: borrowings.map((loan) => ({ ...loan, donor: briefs.get(loan.donorWord) ?? null })),
    loans: loans.flatMap((loan) => briefs.get(loan.word) ?? []),
    relatives: pairRows(store, [...new Map(relatives.map((found) => [found.b, found])).values()]),
  };
}
