import { range } from '../../collections.ts';
import { FileError } from '../../errors.ts';
import { changesTo, sensesOf, type Fields, type Table } from '../../lexicon/records.ts';
import { BOUNDARY } from '../../phonology/segments.ts';
import { identifyLanguage, languageKey } from '../../text/languages.ts';
import { tidy } from '../../text/normalise.ts';
import type { Draft, DraftConcept, DraftLanguage, DraftSet, DraftWord } from '../draft.ts';
import { isYes, parseDelimited } from '../grid.ts';
import { isLoanCode, NamedSets } from '../table/read-words.ts';
import {
  COMPONENTS,
  KEPT_METADATA,
  KEPT_TABLE,
  NO_CONCEPT,
  OWN_COLUMN,
  PAIRS_URL,
  termOf,
  type CldfMetadata,
  type CldfTable,
  type Component,
} from './metadata.ts';

/** One row, from which each field is taken once; what nobody takes is kept as extra. */
class CldfRow {
  readonly file: string;
  readonly line: number;
  readonly #cells: Map<string, string>;
  readonly #columns: Map<string, { name: string; separator?: string | null | undefined }>;

  constructor(file: string, line: number, cells: Map<string, string>, columns: CldfRow['columns']) {
    this.file = file;
    this.line = line;
    this.#cells = cells;
    this.#columns = columns;
  }

  get columns(): Map<string, { name: string; separator?: string | null | undefined }> {
    return this.#columns;
  }

  /** A cell by CLDF property or, for columns that have none, by header. */
  raw(key: string): string {
    const name = this.#columns.get(key)?.name ?? key;
    const value = this.#cells.get(name) ?? '';
    this.#cells.delete(name);
    return value;
  }

  text(key: string): string {
    return this.raw(key).trim().normalize('NFC');
  }

  list(key: string, separator = ';'): string[] {
    return this.text(key)
      .split(this.#columns.get(key)?.separator ?? separator)
      .filter(Boolean);
  }

  /** Everything not yet taken: Kinword's own fields, and the unknown columns. */
  rest<T extends Table>(table: T): Partial<Fields<T>> {
    const own = this.raw(OWN_COLUMN);
    const extra = Object.fromEntries([...this.#cells].filter(([, value]) => value));
    try {
      return { extra, ...(own && changesTo(table).parse(JSON.parse(own))) } as unknown as Partial<Fields<T>>;
    } catch {
      throw new FileError(this.file, this.line, `the ${OWN_COLUMN} column is damaged.`);
    }
  }
}

function rowsOf(
  table: CldfTable | undefined,
  metadata: CldfMetadata,
  texts: Map<string, string>,
  component?: Component,
): CldfRow[] {
  if (!table) return [];
  const { delimiter = ',', header = true } = { ...metadata.dialect, ...table.dialect };
  const { rows } = parseDelimited(texts.get(table.url) ?? '', table.url, { separator: delimiter, unquoted: false });
  const described = table.tableSchema.columns.filter((column) => !column.virtual);
  const names = header ? (rows.shift()?.cells ?? []).map(tidy) : described.map(({ name }) => name);
  const columns: CldfRow['columns'] = new Map(
    Object.entries(component ? COMPONENTS[component].columns : {}).map(([term, name]) => [
      term,
      { name: name as string },
    ]),
  );
  for (const column of described) if (termOf(column.propertyUrl)) columns.set(termOf(column.propertyUrl), column);
  const required =
    component &&
    Object.keys(COMPONENTS[component].columns).filter((term) =>
      /^(id|form|languageReference|formReference|cognatesetReference)$/.test(term),
    );
  for (const term of rows.length && required ? required : [])
    if (!names.includes(columns.get(term)?.name ?? ''))
      throw new FileError(table.url, 1, `the column "${columns.get(term)?.name}" is missing.`);
  return rows.map(
    ({ line, cells }) => new CldfRow(table.url, line, new Map(names.map((name, i) => [name, cells[i] ?? ''])), columns),
  );
}

/** The morpheme in which a slice such as "3:5" starts, or 0 if it covers the word. */
function morphemeOf(slice: string[], segments: string): number {
  const sounds = segments.split(' ');
  const covered = slice.flatMap((part) => {
    const [from = 1, to = from] = part.split(':').map(Number);
    return range(Math.max(0, Math.min(to, sounds.length) - from + 1)).map((i) => from + i);
  });
  if (!covered.length || covered.length >= sounds.length) return 0;
  return 1 + sounds.slice(0, covered[0]).filter((sound) => sound === BOUNDARY).length;
}

/** Reads a CLDF Wordlist, given the text of each table by its URL. */
export function readCldf(metadata: CldfMetadata, file: string, texts: Map<string, string>, draft: Draft): void {
  const tableOf = (component: Component) =>
    metadata.tables.find((table) => termOf(table['dc:conformsTo']) === component);
  const rows = (component: Component) => rowsOf(tableOf(component), metadata, texts, component);
  if (!tableOf('FormTable'))
    throw new FileError(file, null, 'this CLDF dataset is not a Wordlist: it has no FormTable.');
  const skip = (row: CldfRow, reason: string) => draft.skip(row.file, row.line, reason);

  const languages = new Map<string, DraftLanguage>();
  for (const row of rows('LanguageTable')) {
    const sourceId = row.text('id');
    const name = row.text('name') || sourceId;
    const language = {
      tag: identifyLanguage(name).tag,
      name,
      sourceId,
      glottocode: row.text('glottocode'),
      ...row.rest('language'),
    };
    // Two varieties may share a name or a tag.
    if ([...languages.values()].some((other) => languageKey(other) === languageKey(language)))
      Object.assign(language, { tag: '', name: `${name} (${sourceId})` });
    languages.set(sourceId, draft.variety(language));
  }

  const concepts = new Map<string, DraftConcept | undefined>([[NO_CONCEPT, undefined]]);
  const conceptNames = new Set<string>();
  for (const row of rows('ParameterTable')) {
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

  const words = new Map<string, DraftWord>();
  const loans = new Set<DraftWord>();
  for (const row of rows('FormTable')) {
    draft.rows++;
    const [sourceId, language, form] = [row.text('id'), row.text('languageReference'), row.raw('form')];
    const concept = row.text('parameterReference');
    if (!form.trim() || !language) {
      skip(row, language ? 'it has no form' : 'it has no language');
      continue;
    }
    const isLoan = isYes(row.raw('Loan'));
    const fields = {
      original: row.raw('value'),
      segments: row.list('segments', ' ').join(' '),
      ipa: row.text('IPA') || row.text('phon_form'),
      senses: sensesOf(row.text('Gloss')),
      note: row.text('comment'),
      sources: row.list('source'),
    };
    const word = draft.word({
      sourceId,
      ...fields,
      ...row.rest('word'),
      language: languages.get(language) ?? draft.language(language),
      concept: concepts.has(concept) ? concepts.get(concept) : draft.concept(concept),
      form,
      line: row.line,
    });
    words.set(sourceId, word);
    if (isLoan) loans.add(word);
  }

  const sets = new NamedSets(draft);
  const loanSets: [DraftSet, string][] = [];
  for (const row of rows('CognatesetTable')) {
    const set = sets.get(row.text('id'));
    Object.assign(set, {
      etymon: row.text('Root_Form'),
      etymonLanguage: row.text('Root_Language'),
      gloss: row.text('Root_Gloss'),
      note: row.text('description'),
      sources: row.list('source'),
    });
    const { loanOf, ...rest } = row.rest('cognateSet');
    Object.assign(set, rest);
    if (loanOf) loanSets.push([set, loanOf]);
  }
  for (const row of rows('CognateTable')) {
    const [id, code] = [row.text('formReference'), row.text('cognatesetReference')];
    const word = words.get(id);
    if (!word || !code) {
      skip(row, word ? 'it names no cognate set' : `there is no form "${id}"`);
      continue;
    }
    row.raw('id');
    const fields = {
      morpheme: morphemeOf(row.list('segmentSlice', ' '), word.segments ?? ''),
      doubt: isYes(row.raw('Doubt')),
      alignment: row.list('alignment', ' ').join(' '),
      sources: row.list('source'),
    };
    draft.members.push({ ...fields, ...row.rest('member'), word, cognateSet: sets.get(code) });
    if (isLoanCode(code) && !tableOf('BorrowingTable')) loans.add(word);
  }
  sets.linkLoans();
  for (const [set, source] of loanSets) set.loanOf = sets.get(source);

  for (const row of rows('BorrowingTable')) {
    const id = row.text('targetFormReference');
    const word = words.get(id);
    if (!word) {
      skip(row, `there is no form "${id}"`);
      continue;
    }
    row.raw('id');
    const fields = {
      donorWord: words.get(row.text('sourceFormReference')),
      donorLanguage: languages.get(row.text('Source_Language_ID')),
    };
    draft.borrowings.push({
      note: row.text('comment'),
      sources: row.list('source'),
      ...row.rest('borrowing'),
      word,
      ...fields,
    });
    loans.delete(word);
  }
  // IE-CoR records a loan for a whole set, in a table of its own.
  const setLoans = tableOf('BorrowingTable')
    ? undefined
    : metadata.tables.find(({ tableSchema }) => tableSchema.columns.some(({ name }) => name === 'SourceCognateset_ID'));
  const membersOf = Map.groupBy(draft.members, ({ cognateSet }) => cognateSet.name);
  for (const row of rowsOf(setLoans, metadata, texts)) {
    const [members = [], source] = [membersOf.get(row.text('Cognateset_ID')), row.text('SourceCognateset_ID')];
    const note = [row.text('Source_languoid'), row.text('Source_form'), row.text('Comment')].filter(Boolean).join('; ');
    if (members[0] && membersOf.has(source)) members[0].cognateSet.loanOf = sets.get(source);
    for (const { word } of members) {
      draft.borrowings.push({ word, note });
      loans.delete(word);
    }
  }
  for (const word of loans) draft.borrowings.push({ word });

  for (const row of rowsOf(
    metadata.tables.find(({ url }) => url === PAIRS_URL),
    metadata,
    texts,
  )) {
    const [a, b] = [words.get(row.text('Form_A')), words.get(row.text('Form_B'))];
    for (const shown of ['ID', 'Relation', 'Meaning']) row.raw(shown);
    if (a && b) draft.pairs.push({ relation: '', ...row.rest('pair'), a, b });
    else skip(row, 'one of its two forms is missing');
  }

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
