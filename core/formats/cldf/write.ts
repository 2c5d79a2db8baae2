import Papa from 'papaparse';
import { byId, sameData, unique } from '../../collections.ts';
import { DEFAULTS, glossOf, sensesOf, type Lexicon, type Member, type Row, type Table } from '../../lexicon/records.ts';
import { BOUNDARY } from '../../phonology/segments.ts';
import { identifyLanguage } from '../../text/languages.ts';
import { assignNames } from '../names.ts';
import {
  COMPONENTS,
  KEPT_METADATA,
  KEPT_TABLE,
  NO_CONCEPT,
  OWN_COLUMN,
  PAIRS_URL,
  TERMS,
  type CldfTable,
  type Component,
} from './metadata.ts';

const IDENTIFIER = /^[a-zA-Z0-9_-]+$/;
const SEPARATORS: Record<string, string> = { segments: ' ', alignment: ' ', segmentSlice: ' ', source: ';' };
const REFERENCES: Record<string, Component> = {
  languageReference: 'LanguageTable',
  parameterReference: 'ParameterTable',
  formReference: 'FormTable',
  cognatesetReference: 'CognatesetTable',
  targetFormReference: 'FormTable',
  sourceFormReference: 'FormTable',
};

/** Marks our own datasets, which a later export may replace. */
export const GENERATOR = [{ 'dc:title': 'Kinword' }];

type Cells = Record<string, string>;

/** The named fields of a record that differ from their defaults, for the Kinword column. */
function own<T extends Table>(table: T, row: Partial<Row<T>>, fields: (keyof Row<T> & string)[]): Cells {
  const defaults: Record<string, unknown> = DEFAULTS[table];
  const given = fields.filter((field) => row[field] !== undefined && !sameData(row[field], defaults[field]));
  return {
    [OWN_COLUMN]: given.length ? JSON.stringify(Object.fromEntries(given.map((field) => [field, row[field]]))) : '',
  };
}

function sliceOf(member: Member, segments: string): string {
  const sounds = segments.split(' ');
  let morpheme = 1;
  const places = sounds.flatMap((sound, i) =>
    sound === BOUNDARY ? (morpheme++, []) : morpheme === member.morpheme ? i + 1 : [],
  );
  return segments && places.length ? `${places[0]}:${places.at(-1)}` : '';
}

/** A CLDF Wordlist, as the text of each of its files. */
export function writeCldf(lexicon: Lexicon): Map<string, string> {
  const files = new Map<string, string>();
  const tables: object[] = [];
  const ids = <T extends { id: string }>(rows: T[], preferred: (row: T) => string) => {
    const names = assignNames(rows, preferred, IDENTIFIER);
    return (id: string) => names.get(id) ?? '';
  };
  const languageId = ids(lexicon.language, (language) => language.sourceId || language.tag);
  const conceptId = ids(lexicon.concept, (concept) => concept.sourceId);
  const formId = ids(lexicon.word, (word) => word.sourceId);
  const setId = ids(lexicon.cognateSet, (set) => set.name);
  const words = byId(lexicon.word);
  const cited = new Set<string>();
  const cite = (sources: string[]) => {
    for (const source of sources) cited.add(source.replace(/\[.*/s, '').trim());
    return sources.join(';');
  };
  // CLDF cites by BibTeX key, so a reference in free text goes into the Kinword column.
  const citable = (row: { sources: string[] }) => row.sources.every((source) => /^[\w:.-]+(\[[^;]*\])?$/s.test(source));
  const sources = (row: { sources: string[] }) => (citable(row) ? cite(row.sources) : '');
  const uncitable = (row: { sources: string[] }) => (citable(row) ? [] : ['sources' as const]);

  function add(component: Component | null, rows: { cells: Cells; extra?: Cells }[]): void {
    const { url, columns } = component ? COMPONENTS[component] : { url: PAIRS_URL, columns: {} };
    const terms = new Map(Object.entries(columns).map(([term, name]) => [name as string, term]));
    const used = (key: 'cells' | 'extra') =>
      unique(rows.flatMap((row) => Object.keys(row[key] ?? {}).filter((name) => row[key]?.[name])));
    const ours = unique([...terms.keys(), ...used('cells')]);
    const reserved = new Set([...ours, ...Object.keys(rows[0]?.cells ?? {})]);
    const extras = used('extra').map((name) => ({
      name,
      header: reserved.has(name) || !/^[^_\s]/.test(name) ? `Extra ${name}` : name,
    }));
    const data = rows.map((row) => [
      ...ours.map((name) => row.cells[name] ?? ''),
      ...extras.map(({ name }) => row.extra?.[name] ?? ''),
    ]);
    const headers = [...ours, ...extras.map(({ header }) => header)];
    files.set(url, `${Papa.unparse([headers, ...data])}\r\n`);
    const describe = (name: string, term = terms.get(name)) => ({
      name,
      datatype: 'string',
      ...(term && { propertyUrl: TERMS + term, separator: SEPARATORS[term], required: term === 'id' || undefined }),
    });
    const foreignKeys = [...terms].flatMap(([name, term]) => {
      const target = REFERENCES[term];
      return target
        ? { columnReference: [name], reference: { resource: COMPONENTS[target].url, columnReference: ['ID'] } }
        : [];
    });
    const tableSchema = { columns: headers.map((name) => describe(name)), primaryKey: ['ID'], foreignKeys };
    tables.push({ url, ...(component && { 'dc:conformsTo': TERMS + component }), tableSchema });
  }

  add(
    'FormTable',
    lexicon.word.map((word) => ({
      extra: word.extra,
      cells: {
        ID: formId(word.id),
        Language_ID: languageId(word.language),
        Parameter_ID: conceptId(word.concept) || NO_CONCEPT,
        Value: word.original || word.form,
        Form: word.form,
        Segments: word.segments,
        Comment: word.note,
        Source: sources(word),
        IPA: word.ipa,
        Gloss: glossOf(word),
        ...own('word', word, [
          'tags',
          ...uncitable(word),
          ...(sameData(sensesOf(glossOf(word)), word.senses) ? [] : ['senses' as const]),
        ]),
      },
    })),
  );
  add(
    'LanguageTable',
    lexicon.language.map((language) => {
      const { [OWN_COLUMN]: settings } = own('language', language, [
        'voice',
        'stemmer',
        'stopWords',
        'orthography',
        'affixes',
        'distinctive',
      ]);
      const tag = identifyLanguage(language.name).tag === language.tag ? {} : { tag: language.tag };
      const fields = { ...(JSON.parse(settings || '{}') as object), ...tag };
      const cells = { ID: languageId(language.id), Name: language.name, Glottocode: language.glottocode };
      return {
        extra: language.extra,
        cells: { ...cells, [OWN_COLUMN]: Object.keys(fields).length ? JSON.stringify(fields) : '' },
      };
    }),
  );
  add('ParameterTable', [
    ...lexicon.concept.map((concept) => ({
      extra: concept.extra,
      cells: {
        ID: conceptId(concept.id),
        Name: concept.name,
        Description: concept.note,
        Concepticon_ID: concept.concepticon,
      },
    })),
    ...(lexicon.word.some((word) => !conceptId(word.concept))
      ? [{ cells: { ID: NO_CONCEPT, Name: '(no concept)' } }]
      : []),
  ]);
  if (lexicon.cognateSet.length) {
    add(
      'CognatesetTable',
      lexicon.cognateSet.map((set) => ({
        extra: set.extra,
        cells: {
          ID: setId(set.id),
          Description: set.note,
          Source: sources(set),
          Root_Form: set.etymon,
          Root_Language: set.etymonLanguage,
          Root_Gloss: set.gloss,
          ...own('cognateSet', { ...set, loanOf: setId(set.loanOf) }, ['tags', 'loanOf', ...uncitable(set)]),
        },
      })),
    );
    add(
      'CognateTable',
      lexicon.member.map((member, i) => ({
        extra: member.extra,
        cells: {
          ID: String(i + 1),
          Form_ID: formId(member.word),
          Cognateset_ID: setId(member.cognateSet),
          Segment_Slice: sliceOf(member, words.get(member.word)?.segments ?? ''),
          Alignment: member.alignment,
          Source: sources(member),
          Doubt: String(member.doubt),
          ...own('member', { ...member, basis: member.basis === 'imported' ? '' : member.basis }, [
            'morpheme',
            'note',
            'basis',
            ...uncitable(member),
          ]),
        },
      })),
    );
  }
  if (lexicon.borrowing.length)
    add(
      'BorrowingTable',
      lexicon.borrowing.map((loan, i) => ({
        extra: loan.extra,
        cells: {
          ID: String(i + 1),
          Target_Form_ID: formId(loan.word),
          Source_Form_ID: formId(loan.donorWord),
          Comment: loan.note,
          Source: sources(loan),
          Source_Language_ID: languageId(loan.donorLanguage),
          ...own('borrowing', loan, ['doubt', ...uncitable(loan)]),
        },
      })),
    );
  if (lexicon.pair.length)
    add(
      null,
      lexicon.pair.map(({ id: _id, a, b, extra, ...pair }, i) => ({
        extra,
        cells: {
          ID: String(i + 1),
          Form_A: formId(a),
          Form_B: formId(b),
          Relation: pair.relation,
          Meaning: pair.meaning,
          ...own('pair', pair, Object.keys(pair) as []),
        },
      })),
    );

  let credit = {};
  for (const { kind, name, body } of lexicon.document) {
    if (kind === KEPT_METADATA) credit = { ...(JSON.parse(body) as object), ...credit };
    if (kind !== KEPT_TABLE) continue;
    const { table, text } = JSON.parse(body) as { table: CldfTable; text: string };
    const url = name.replace(/[^\w.-]|^\./g, '_');
    if (files.has(url)) continue;
    // Its references may no longer hold once the lexicon has been edited.
    tables.push({ ...table, url, tableSchema: { ...table.tableSchema, foreignKeys: undefined } });
    files.set(url, text);
  }

  const known = new Set(lexicon.source.map((source) => source.key));
  const missing = [...cited].filter((key) => !known.has(key)).map((key) => `@misc{${key},\n  title = {${key}}\n}`);
  files.set(
    'sources.bib',
    [...lexicon.source.map((source) => source.bibtex), ...missing].map((entry) => `${entry}\n\n`).join(''),
  );
  const head = {
    '@context': 'http://www.w3.org/ns/csvw',
    'dc:conformsTo': `${TERMS}Wordlist`,
    'dc:source': 'sources.bib',
    dialect: { commentPrefix: null },
  };
  files.set(
    'cldf-metadata.json',
    JSON.stringify({ ...head, ...credit, 'prov:wasGeneratedBy': GENERATOR, tables }, null, 2),
  );
  return files;
}
