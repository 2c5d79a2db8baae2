import fs from 'node:fs';
import path from 'node:path';
import { zipSync } from 'fflate';
import { byId, sameData, unorderedPairs } from '#core/collections.ts';
import type { Checked } from '#core/contract/index.ts';
import { FileError, UserError } from '#core/errors.ts';
import { GENERATOR, writeCldf } from '#core/formats/cldf/write.ts';
import { keepApostrophe, toCsvFile } from '#core/formats/grid.ts';
import { writeLift } from '#core/formats/lift.ts';
import { numberSets } from '#core/formats/names.ts';
import { writeNexus } from '#core/formats/nexus.ts';
import { REVIEW_HEADERS } from '#core/formats/review-sheet.ts';
import { wordTable, writeEdictor } from '#core/formats/word-table.ts';
import { Relations } from '#core/lexicon/relations.ts';
import { LEXICON_TABLES, type Lexicon } from '#core/lexicon/records.ts';
import { requireLanguage } from '#core/text/languages.ts';
import { writeAtomically, writeFileAtomically } from '#db/files.ts';
import { pairId } from '#db/ids.ts';
import { pairRows } from '#db/queries/pairs.ts';
import { findSets } from '#db/queries/sets.ts';
import { idsOfRows } from '#db/queries/words.ts';
import type { Store } from '#db/store.ts';
import { workbookOf } from '../resources/table-files.ts';
import type { Job } from '../runtime/job.ts';

/** The lexicon, or some languages' part of it, with no link that leads outside. */
function lexiconOf(store: Store, wanted: string[] | undefined): Lexicon {
  const all = store.tables(LEXICON_TABLES);
  const language = wanted?.map((label) => requireLanguage(all.language, label)) ?? all.language;
  const languages = byId(language);
  const word = all.word.filter((row) => languages.has(row.language));
  const words = byId(word);
  const listed = new Set(idsOfRows(store, 'cognateSet', [...findSets(store, '', 0)]));
  const member = all.member.filter((row) => words.has(row.word) && listed.has(row.cognateSet));
  const used = wanted ? new Set(member.map(({ cognateSet }) => cognateSet)) : listed;
  return {
    ...all,
    language,
    word,
    member,
    cognateSet: all.cognateSet.filter(({ id }) => used.has(id)),
    pair: all.pair.filter(({ a, b }) => words.has(a) && words.has(b)),
    borrowing: all.borrowing.filter((row) => words.has(row.word)),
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

function isOurDataset(folder: string): boolean {
  try {
    const metadata = JSON.parse(fs.readFileSync(path.join(folder, 'cldf-metadata.json'), 'utf8')) as Record<
      string,
      unknown
    >;
    return sameData(metadata['prov:wasGeneratedBy'], GENERATOR);
  } catch {
    return false;
  }
}

async function writeDataset(files: Map<string, string>, out: string): Promise<void> {
  if (/\.zip$/i.test(out))
    return writeFileAtomically(
      out,
      zipSync(Object.fromEntries([...files].map(([name, text]) => [name, Buffer.from(text)]))),
    );
  if (!fs.existsSync(out))
    return writeAtomically(out, (draft) => {
      fs.mkdirSync(draft);
      for (const [name, text] of files) fs.writeFileSync(path.join(draft, name), text, { flush: true });
    });
  const clash = [...files.keys()].find((name) => fs.existsSync(path.join(out, name)));
  if (clash && !isOurDataset(out))
    throw new FileError(
      out,
      null,
      `this folder already has a ${clash} that Kinword did not write. Choose another folder.`,
    );
  for (const [name, text] of files) await writeFileAtomically(path.join(out, name), text);
}

export async function exportLexicon(job: Job, { format, out, languages }: Checked<'lexicon.export'>): Promise<void> {
  job.progress(null, 'Exporting');
  const store = await job.project();
  const lexicon = lexiconOf(store, languages);
  if (!lexicon.word.length) throw new UserError('There are no words to export.');
  if (format === 'cldf') return writeDataset(writeCldf(lexicon), out);
  const writers = {
    edictor: () => writeEdictor(lexicon),
    csv: () => toCsvFile(wordTable(lexicon, false)),
    xlsx: () =>
      workbookOf([{ name: 'Words', rows: wordTable(lexicon, false).map((cells) => cells.map(keepApostrophe)) }]),
    lift: () => writeLift(lexicon, numberSets(lexicon.cognateSet)),
    nexus: () => writeNexus(lexicon),
    review: () => workbookOf([{ name: 'Review', rows: reviewSheet(store, lexicon) }]),
  };
  await writeFileAtomically(out, await writers[format]());
}
