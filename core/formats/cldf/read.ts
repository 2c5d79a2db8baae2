import { sensesOf } from '../../lexicon/records.ts';
import { FileError } from '../../errors.ts';
import { readGlosses } from '../../phonology/boundaries.ts';
import type { Draft, DraftConcept, DraftLanguage, DraftWord } from '../draft.ts';
import { quoted } from '../notes.ts';
import { COMPONENTS, KEPT_METADATA, KEPT_TABLE, NO_CONCEPT, PAIRS_URL, termOf, type CldfMetadata } from './metadata.ts';
import { readCognates } from './read-cognates.ts';
import { readLanguages } from './read-languages.ts';
import { loanCells, readLoans, type LoanCells } from './read-loans.ts';
import { Dataset } from './rows.ts';

function readConcepts(dataset: Dataset, draft: Draft): Map<string, DraftConcept | undefined> {
  const concepts = new Map<string, DraftConcept | undefined>([[NO_CONCEPT, undefined]]);
  const conceptNames = new Set<string>();
  for (const row of dataset.rows('ParameterTable')) {
    const sourceId = row.text('id');
    if (sourceId === NO_CONCEPT) continue;
    const name = row.text('name') || sourceId;
    const concept = draft.concept(conceptNames.has(name) ? `${name} (${sourceId})` : name);
    conceptNames.add(name);
    concepts.set(
      sourceId,
      concept &&
        Object.assign(
          concept,
          { sourceId, concepticon: row.text('concepticonReference'), note: row.text('description') },
          row.rest('concept'),
        ),
    );
  }

  return concepts;
}

/** The words of each form, by its ID. A form with a list of concepts or languages is a word for each. */
function readForms(dataset: Dataset, languages: Map<string, DraftLanguage>, draft: Draft) {
  const concepts = readConcepts(dataset, draft);
  const rows = dataset.rows('FormTable');
  if (!languages.size) draft.nameLanguages(rows.flatMap((row) => row.peek('languageReference')));
  const words = new Map<string, DraftWord[]>();
  const marks = new Map<DraftWord, LoanCells>();
  const unlisted = new Set<string>();
  for (const row of rows) {
    draft.rows++;
    const [sourceId, form, spoken] = [row.text('id'), row.raw('form'), row.references('languageReference')];
    const meanings = row.references('parameterReference');
    if (!form.trim() || !spoken.length) {
      draft.skip(row.file, row.line, spoken.length ? 'it has no form' : 'it has no language');
      continue;
    }
    for (const id of languages.size ? spoken : []) if (!languages.has(id)) unlisted.add(id);
    for (const id of concepts.size > 1 ? meanings : []) if (!concepts.has(id)) unlisted.add(id);
    const loan = loanCells(row, dataset.isOurs);
    const fields = {
      sourceId,
      original: row.raw('value'),
      segments: row.list('segments', ' ').join(' '),
      ipa: row.text('IPA') || row.text('phon_form'),
      morphemeGlosses: readGlosses(row.raw('Morpheme_Glosses')),
      senses: sensesOf(row.text('Gloss')),
      note: row.text('comment'),
      sources: row.list('source'),
      ...row.rest('word'),
    };
    const own = spoken.flatMap((language) =>
      (meanings.length ? meanings : ['']).map((concept) =>
        draft.word({
          ...fields,
          language: languages.get(language) ?? draft.language(language),
          concept: concepts.has(concept) ? concepts.get(concept) : draft.concept(concept),
          form,
          line: row.line,
        }),
      ),
    );
    if (own.length > 1) draft.notes.add('A form with several concepts or languages was read as a word for each.');
    words.set(sourceId, own);
    if (loan) for (const word of own) marks.set(word, loan);
  }
  if (unlisted.size)
    draft.notes.add(
      `Forms refer to ${quoted([...unlisted])}, which the tables of languages and concepts lack. Each was added under that name.`,
    );
  return { words, marks };
}

function readPairs(dataset: Dataset, words: Map<string, DraftWord[]>, draft: Draft): void {
  for (const row of dataset.rowsOf(dataset.metadata.tables.find(({ url }) => url === PAIRS_URL))) {
    const [[a] = [], [b] = []] = [words.get(row.text('Form_A')), words.get(row.text('Form_B'))];
    for (const shown of ['ID', 'Relation', 'Meaning', 'Basis']) row.raw(shown);
    if (a && b) draft.pairs.push({ relation: '', ...row.rest('pair'), a, b });
    else draft.skip(row.file, row.line, 'one of its two forms is missing');
  }
}

/** Keeps the tables that Kinword has no records for, and the dataset's credit, for a later export. */
function keepRest(metadata: CldfMetadata, texts: Map<string, string>, draft: Draft): void {
  for (const table of metadata.tables)
    if (!(termOf(table['dc:conformsTo']) in COMPONENTS) && table.url !== PAIRS_URL) {
      const kept = { table: { dialect: metadata.dialect ?? undefined, ...table }, text: texts.get(table.url) ?? '' };
      draft.documents.push({ kind: KEPT_TABLE, name: table.url, body: JSON.stringify(kept) });
    }
  const credit = Object.entries(metadata).filter(
    ([key]) => /^(dc|dcat|rdf):/.test(key) && !/conformsTo|dc:source/.test(key),
  );
  if (credit.length)
    draft.documents.push({
      kind: KEPT_METADATA,
      name: String(metadata['rdf:ID'] ?? 'dataset'),
      body: JSON.stringify(Object.fromEntries(credit)),
    });
}

/** Reads a CLDF Wordlist, given the text of each table by its URL. `coding` chooses among rival codings. */
export function readCldf(
  metadata: CldfMetadata,
  file: string,
  texts: Map<string, string>,
  draft: Draft,
  coding?: string,
): void {
  const dataset = new Dataset(metadata, texts);
  if (!dataset.table('FormTable'))
    throw new FileError(file, null, 'this CLDF dataset is not a Wordlist: it has no FormTable.');
  const languages = readLanguages(dataset, draft);
  const { words, marks } = readForms(dataset, languages, draft);
  const cognates = readCognates(dataset, words, draft, coding);
  readLoans(dataset, { languages, words, marks, ...cognates }, draft);
  readPairs(dataset, words, draft);
  keepRest(metadata, texts, draft);
}
