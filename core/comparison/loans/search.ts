// One search for loans: from named donors or else between families, and within each family.
import { best, byId } from '../../collections.ts';
import type { Comparison } from '../comparison.ts';
import weights from '../weights.json' with { type: 'json' };
import { stage, type Work } from '../work.ts';
import { loansBetweenFamilies } from './between-families.ts';
import { loansFrom, matchBorrowers } from './from-donor.ts';
import { loansWithinFamily } from './within-family.ts';
import type { ListedWord, Loan } from './words.ts';

export interface LoanSearch {
  words: ListedWord[];
  /** In the list's order. */
  concepts: string[];
  donors: string[];
  threshold: number;
}

function* fromDonors({ words, concepts, donors }: LoanSearch): Work<Loan[]> {
  const families = new Map(words.map(({ language, family }) => [language, family]));
  const found: Loan[][] = [];
  for (const [i, donor] of donors.entries()) {
    // A relative's words resemble the donor's because they are inherited, so only their irregularity can show a loan.
    const borrowers = [...families]
      .filter(([language, family]) => !donors.includes(language) && !(family && family === families.get(donor)))
      .map(([language]) => language);
    const matched = yield* stage(
      i / donors.length,
      (i + 1) / donors.length,
      matchBorrowers(words, concepts, donor, borrowers),
    );
    found.push(loansFrom(donor, matched, weights.loans));
  }
  return found.flat();
}

function* fromRelatives(comparison: Comparison, { words, donors }: LoanSearch): Work<Loan[]> {
  const [listed, families] = [byId(words), new Map(words.map(({ language, family }) => [language, family]))];
  const scored = yield* stage(0, 0.7, comparison.scored());
  const { patterns } = yield* comparison.analysed();
  const mayGive = (donor: string, borrower: string) =>
    families.has(donor) && families.get(donor) === families.get(borrower) && (!donors.length || donors.includes(donor));
  const found = yield* stage(0.7, 1, loansWithinFamily(patterns, [...scored.values()], mayGive));
  return found.map(({ word, source, ...rest }) => ({
    ...rest,
    words: [listed.get(word)!],
    sources: [listed.get(source)!],
    donorLanguage: listed.get(source)!.language,
  }));
}

/** Each word is proposed once, with its likeliest donor. Words that have a verdict are not proposed. */
export function* searchForLoans(comparison: Comparison, search: LoanSearch): Work<Loan[]> {
  const across = yield* stage(
    0,
    0.6,
    search.donors.length ? fromDonors(search) : loansBetweenFamilies(search.words.filter(({ family }) => family)),
  );
  const all = [...across, ...(yield* stage(0.6, 1, fromRelatives(comparison, search)))].filter(
    ({ confidence }) => confidence > search.threshold,
  );
  const ofWord = Map.groupBy(
    all.flatMap((loan) => loan.words.map((word) => ({ word, loan }))),
    ({ word }) => word,
  );
  const isOwn = (word: ListedWord, loan: Loan) =>
    !word.verdict && best(ofWord.get(word)!, (own) => own.loan.confidence)!.loan === loan;
  return all
    .map((loan) => ({ ...loan, words: loan.words.filter((word) => isOwn(word, loan)) }))
    .filter(({ words }) => words.length);
}
