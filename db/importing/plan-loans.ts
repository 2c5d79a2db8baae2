import type { Draft, DraftLanguage, DraftWord } from '#core/formats/draft.ts';
import { isLoanCode } from '#core/formats/table/codes.ts';
import type { Borrowing } from '#core/lexicon/records.ts';
import { borrowingId } from '../ids.ts';
import type { Ledger } from './ledger.ts';
import type { WordMatch } from './match-words.ts';

export interface Matched {
  words: Map<DraftWord, WordMatch>;
  languages: Map<DraftLanguage, string>;
  /** False for a word that was deleted here and stays so. */
  isUsable: (word: DraftWord) => boolean;
  /** Names a word, if the file is its own source. */
  subjectOf: (word: DraftWord) => (() => string) | undefined;
}

/** A file that says less of a loan than the project does, as a table that cannot name the donor word, means the same loan. */
export function planLoans(
  { borrowings: loans, roles }: Draft,
  ledger: Ledger,
  { words, languages, isUsable, subjectOf }: Matched,
): void {
  const listsAll = ledger.emptiable('borrowing').length > 0;
  const known = Map.groupBy(
    loans.length || listsAll || ledger.plan.isEdition ? ledger.table('borrowing').values() : [],
    ({ word }) => word,
  );
  const reworked = new Set(ledger.existing.changedIds('borrowing').map((id) => id.split('.')[0]));
  const languageOf = (loan: Borrowing) =>
    loan.donorLanguage || (ledger.table('word').get(loan.donorWord)?.language ?? '');
  const given = Map.groupBy(loans, (loan) => loan.word);
  const hadLoanCode = (word: string) =>
    ledger.existing.store
      .where('member', 'word', [word])
      .some(({ cognateSet }) => isLoanCode(ledger.table('cognateSet').get(cognateSet)?.name ?? ''));
  // An export lists all loans. Any other table takes back only those that it gave, by a column that it still has.
  const isWithdrawn = (loan: Borrowing) =>
    listsAll
      ? !ledger.existing.isNewer('borrowing', loan.id)
      : (roles.has('loan') || roles.has('donor') || (roles.has('set') && hadLoanCode(loan.word))) &&
        ledger.existing.cameWith(loan.word, 'borrowing', loan.id);
  for (const [word, { id }] of known.size ? words : []) {
    const subject = subjectOf(word);
    if (!subject || given.has(word)) continue;
    for (const loan of known.get(id)?.filter(isWithdrawn) ?? []) {
      const sentence = `${subject()} is a loan here, and not in the file.`;
      const difference = { subject: subject(), line: word.line, field: 'loan', here: 'yes', there: 'no', sentence };
      if (ledger.differs(id, { ...difference, byHand: reworked.has(id) }))
        ledger.plan.removed.push({ table: 'borrowing', id: loan.id });
    }
  }
  for (const [word, own] of given) {
    const id = words.get(word)!.id;
    const free = new Set(known.get(id));
    for (const { donorWord: source, donorLanguage: sourceLanguage, ...rest } of isUsable(word) ? own : []) {
      const donorWord = source && isUsable(source) ? words.get(source)!.id : '';
      const donorLanguage = languages.get((sourceLanguage ?? source?.language)!) ?? '';
      const agrees = (here: string, there: string) => !here || !there || here === there;
      const fitting = [...free].filter(
        (loan) => agrees(loan.donorWord, donorWord) && agrees(languageOf(loan), donorLanguage),
      );
      const ownId = borrowingId(id, donorWord || donorLanguage);
      const changed = own.length === 1 && free.size === 1 && subjectOf(word) ? [...free][0] : undefined;
      const same = ledger.table('borrowing').get(ownId) ?? fitting[0] ?? changed;
      if (same) free.delete(same);
      // A person has looked at this word's loans, and left none.
      else if (reworked.has(id) && !known.has(id) && !ledger.options.restore) continue;
      const values = {
        ...rest,
        basis: rest.basis || ledger.options.basis,
        word: id,
        donorWord,
        donorLanguage: same && languageOf(same) === donorLanguage ? undefined : donorLanguage,
      };
      const subject = subjectOf(word);
      ledger.put('borrowing', same?.id ?? ownId, values, {
        line: word.line,
        subject: subject && (() => `${subject()}, as a loan`),
      });
    }
  }
}
