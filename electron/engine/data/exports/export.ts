import { byId, unorderedPairs } from '#core/collections.ts';
import type { Loss } from '#core/contract/exports.ts';
import type { Checked } from '#core/contract/index.ts';
import { UserError } from '#core/errors.ts';
import { keepApostrophe, toCsvFile } from '#core/formats/grid.ts';
import { lossesOf, nexusLosses } from '#core/formats/losses.ts';
import { cognateMatrix } from '#core/formats/nexus/matrix.ts';
import { REVIEW_HEADERS } from '#core/formats/review-sheet.ts';
import { LEXICON_TABLES, type Lexicon } from '#core/lexicon/records.ts';
import { Relations } from '#core/lexicon/relations.ts';
import { requireLanguage } from '#core/text/languages.ts';
import { writeFileAtomically } from '#db/files.ts';
import { pairId } from '#db/ids.ts';
import { stateOf } from '#db/importing/existing.ts';
import { holdingsOf, listedSets } from '#db/queries/holdings.ts';
import { pairRows } from '#db/queries/pairs.ts';
import type { Store } from '#db/store.ts';
import type { Job } from '../../runtime/job.ts';

type Choice = Checked<'lexicon.losses'>;

function chosenLanguages(store: Store, wanted: string[] | undefined): string[] | undefined {
  const languages = store.all('language');
  return wanted?.map((label) => requireLanguage(languages, label).id);
}

/** The lexicon, or some languages' part of it. A loan keeps its donor's language, but no other link leads outside. */
function partOf(store: Store, all: Lexicon, chosen: string[] | undefined): Lexicon {
  const word = chosen ? all.word.filter(({ language }) => chosen.includes(language)) : all.word;
  const [words, listed] = [byId(word), listedSets(store)];
  const member = all.member.filter((row) => words.has(row.word) && listed.has(row.cognateSet));
  const used = chosen ? new Set(member.map(({ cognateSet }) => cognateSet)) : listed;
  const borrowing = all.borrowing.filter((row) => words.has(row.word));
  const donors = new Set(borrowing.map(({ donorLanguage }) => donorLanguage));
  if (!word.length) throw new UserError('There are no words to export.');
  return {
    ...all,
    language: all.language.filter(({ id }) => !chosen || chosen.includes(id) || donors.has(id)),
    word,
    member,
    cognateSet: all.cognateSet.filter(({ id }) => used.has(id)),
    pair: all.pair.filter(({ a, b }) => words.has(a) && words.has(b)),
    borrowing,
  };
}

const SHEET_ROWS = 500_000;

/** The verdicts are left blank, so that the reviewer judges independently. */
function reviewSheet(store: Store, lexicon: Lexicon): string[][] {
  const relations = new Relations(lexicon);
  const rows = [REVIEW_HEADERS];
  for (const [first, second] of unorderedPairs(lexicon.language)) {
    for (const { a, b } of pairRows(store, relations.between(first.id, second.id)))
      rows.push([first.name, a.form, a.gloss, second.name, b.form, b.gloss, '', '', '', '', pairId(a.id, b.id)]);
    if (rows.length > SHEET_ROWS)
      throw new UserError('There are too many pairs for one review sheet. Choose fewer languages.');
  }
  if (rows.length === 1) throw new UserError('There are no related words to review.');
  return rows;
}

function matrixOf(lexicon: Lexicon, choice: Choice) {
  const matrix = cognateMatrix(lexicon, choice);
  if (matrix.concepts.length) return matrix;
  throw new UserError(`NEXUS holds cognate sets, and there are none of ${matrix.unit} that count.`);
}

export async function exportLosses(job: Job, choice: Choice): Promise<Loss[]> {
  const store = await job.project();
  const chosen = chosenLanguages(store, choice.languages);
  const holdings = holdingsOf(store, chosen);
  if (choice.format !== 'nexus') return lossesOf(choice.format, holdings);
  return nexusLosses(matrixOf(partOf(store, store.tables(LEXICON_TABLES), chosen), choice), choice, holdings);
}

export async function exportLexicon(job: Job, { out, ...choice }: Checked<'lexicon.export'>): Promise<void> {
  job.progress(null, 'Exporting');
  const store = await job.project();
  const all = store.tables(LEXICON_TABLES);
  const lexicon = partOf(store, all, chosenLanguages(store, choice.languages));
  const computed = async () => {
    const [{ withComputed }, { alignerOf }] = await Promise.all([
      import('#core/formats/exported-lexicon.ts'),
      import('#db/alignments.ts'),
    ]);
    // Learning the list's correspondences takes time, and a list with no sets needs none.
    let align: ReturnType<typeof alignerOf> | undefined;
    const exported = withComputed(lexicon, all, (items) => (align ??= alignerOf(store))(items), job.progress);
    return { ...exported, state: stateOf(store) };
  };
  const table = () => import('#core/formats/word-table/write.ts');
  const workbook = async (name: string, rows: string[][]) =>
    (await import('../../resources/table-files.ts')).workbookOf([{ name, rows }]);
  if (choice.format === 'cldf') return (await import('./dataset.ts')).writeDataset(await computed(), out);
  const writers = {
    edictor: async () => (await table()).writeEdictor(await computed()),
    csv: async () => toCsvFile((await table()).wordTable(await computed(), false)),
    xlsx: async () =>
      workbook(
        'Words',
        (await table()).wordTable(await computed(), false).map((cells) => cells.map(keepApostrophe)),
      ),
    lift: async () => (await import('../lift-files.ts')).liftOf(await computed()),
    nexus: async () => (await import('#core/formats/nexus/write.ts')).writeNexus(matrixOf(lexicon, choice), choice.for),
    review: () => workbook('Review', reviewSheet(store, lexicon)),
  };
  await writeFileAtomically(out, await writers[choice.format]());
}
