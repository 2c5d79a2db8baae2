import { memoise } from '../../collections.ts';
import { slug } from '../../text/normalise.ts';
import type { Draft, DraftBorrowing, DraftLanguage, DraftMember, DraftWord } from '../draft.ts';
import { deniesLoan, loanReader } from '../loans.ts';
import { isLoanCode } from '../table/codes.ts';
import { basisNamed } from '../unwritten.ts';
import { isAutomatic } from './read-cognates.ts';
import type { CldfRow, Dataset } from './rows.ts';

/** What a form's own row says of its being a loan. */
export interface LoanCells {
  mark: string;
  donor: string;
  donorForm: string;
  donorMeaning: string;
}

/** Takes a row's loan columns if they mark a loan, as Lexibank's "Loan" and the "Borrowed" of WOLD do. */
export function loanCells(row: CldfRow, isOurs: boolean): LoanCells | undefined {
  const marks = [row.text('Loan'), isOurs ? '' : row.peek('Borrowed').trim()].filter(Boolean);
  const mark = marks.find((text) => !deniesLoan(text));
  if (!mark && (marks.length || isOurs || !row.peek('Donor_Language').trim())) return undefined;
  row.raw('Borrowed');
  const [donor = '', donorForm = '', donorMeaning = ''] = ['Language', 'Value', 'Meaning'].map((name) =>
    row.text(`Donor_${name}`),
  );
  return { mark: mark ?? 'yes', donor, donorForm, donorMeaning };
}

interface Read {
  languages: Map<string, DraftLanguage>;
  words: Map<string, DraftWord[]>;
  marks: Map<DraftWord, LoanCells>;
  members: DraftMember[];
  /** The chosen coding is a program's. */
  automatic: boolean;
}

/** Finds a donor's language and word among the dataset's own. A word that is not there goes into the note. */
function donorFinder({ languages, words }: Read, draft: Draft) {
  const named = new Map(
    [...languages].flatMap(([id, language]) => [id, language.name].map((name) => [slug(name), language] as const)),
  );
  const wordsOf = memoise((language: DraftLanguage) =>
    Map.groupBy(
      [...words.values()].flat().filter((word) => word.language === language),
      ({ form }) => form,
    ),
  );
  return (word: DraftWord, label: string, form: string, meaning: string): Partial<DraftBorrowing> => {
    const isKnown = slug(label) && !/^(unidentified|unknown|unclear)$/i.test(label);
    const own = named.get(slug(label));
    const namesakes = (own && form && wordsOf(own).get(form)) || [];
    const donorWord =
      namesakes.find(({ concept }) => concept === word.concept) ?? (namesakes.length === 1 ? namesakes[0] : undefined);
    const note = donorWord ? '' : [form, meaning && `‘${meaning}’`].filter(Boolean).join(' ');
    return {
      ...(isKnown && { donorLanguage: own ?? draft.language(label) }),
      ...(donorWord && { donorWord }),
      ...(note && { note }),
    };
  };
}

/** IE-CoR records a loan for a whole set, in a table of its own. */
function setLoans(dataset: Dataset, members: DraftMember[]): DraftBorrowing[] {
  const table = dataset.metadata.tables.find(({ tableSchema }) =>
    tableSchema.columns.some(({ name }) => name === 'SourceCognateset_ID'),
  );
  const membersOf = Map.groupBy(members, ({ cognateSet }) => cognateSet.name);
  return dataset.rowsOf(table).flatMap((row) => {
    const [own = [], source] = [
      membersOf.get(row.text('Cognateset_ID')),
      membersOf.get(row.text('SourceCognateset_ID')),
    ];
    const note = [row.text('Source_languoid'), row.text('Source_form'), row.text('Comment')].filter(Boolean).join('; ');
    if (own[0] && source) own[0].cognateSet.loanOf = source[0]!.cognateSet;
    return own.map(({ word }) => ({ word, note }));
  });
}

function tableLoans(
  dataset: Dataset,
  read: Read,
  donorOf: ReturnType<typeof donorFinder>,
  draft: Draft,
): DraftBorrowing[] {
  const isGuess = (row: CldfRow) =>
    !dataset.isOurs && isAutomatic(row.peek('Borrowing_Detection_Method') || row.peek('Xenolog_Cluster_ID'));
  const all = dataset.rows('BorrowingTable');
  const areRivals = all.some(isGuess) && !all.every(isGuess);
  const rows = areRivals ? all.filter((row) => isGuess(row) === read.automatic) : all;
  if (areRivals)
    draft.notes.add(
      `Only the loans that ${read.automatic ? 'a program' : 'the experts'} found were read, to go with the coding.`,
    );
  return rows.flatMap((row) => {
    const [guess, ids] = [isGuess(row), row.references('targetFormReference')];
    const own = ids.flatMap((id) => read.words.get(id) ?? []);
    if (!own.length) draft.skip(row.file, row.line, `there is no form "${ids.join()}"`);
    row.raw('id');
    const [donorWord] = row.references('sourceFormReference').flatMap((id) => read.words.get(id) ?? []);
    const donorLanguage = read.languages.get(row.text('Source_Language_ID'));
    // WOLD lists the earlier history of a donor word too.
    const isDonor = !dataset.isOurs && !donorWord && row.peek('Source_relation') !== 'earlier';
    const [label = '', form = '', meaning = ''] = isDonor
      ? ['languoid', 'word', 'meaning'].map((name) => row.text(`Source_${name}`))
      : [];
    const doubt = guess || row.peek('Source_certain') === 'no';
    const basis = dataset.isOurs ? basisNamed(row.text('Basis')) : guess ? 'model' : '';
    const [comment, sources] = [row.text('comment'), row.list('source')];
    const { donorWord: _word, donorLanguage: _language, ...rest } = row.rest('borrowing');
    return own.map((word) => {
      const donor = donorOf(word, label, form, meaning);
      const note = [guess && 'Found by a program', donor.note, comment].filter(Boolean).join('; ');
      return {
        ...donor,
        note,
        sources,
        doubt,
        basis,
        ...rest,
        word,
        ...(donorWord && { donorWord }),
        ...(donorLanguage && { donorLanguage }),
      };
    });
  });
}

export function readLoans(dataset: Dataset, read: Read, draft: Draft): void {
  const [donorOf, loanIn] = [donorFinder(read, draft), loanReader(draft)];
  const hasTable = Boolean(dataset.table('BorrowingTable'));
  const loans = hasTable ? tableLoans(dataset, read, donorOf, draft) : setLoans(dataset, read.members);
  const listed = new Set(loans.map(({ word }) => word));
  for (const [word, { mark, donor, donorForm, donorMeaning }] of read.marks) {
    const loan = !listed.has(word) && loanIn(word, mark);
    if (loan) listed.add(word);
    if (loan) loans.push({ ...loan, ...donorOf(word, donor, donorForm, donorMeaning) });
  }
  for (const { word, cognateSet } of hasTable || dataset.isOurs ? [] : read.members)
    if (isLoanCode(cognateSet.name ?? '') && !listed.has(word) && listed.add(word)) loans.push({ word });
  for (const loan of loans) draft.borrowings.push(loan);
}
