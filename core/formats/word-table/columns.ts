// The columns of Kinword's own table, a word a row. EDICTOR, CSV, XLSX and LIFT all carry these cells.
import { glossOf, sensesOf, type Sense, type Table } from '../../lexicon/records.ts';
import { readGlosses, writeGlosses } from '../../phonology/boundaries.ts';
import { isYes } from '../grid.ts';
import { basisNamed } from '../unwritten.ts';

export type Cells = Record<string, string>;

export interface Column {
  name: string;
  field: string;
  show(value: unknown): string;
  read(cell: string): unknown;
}

const text = (name: string, field: string): Column => ({ name, field, show: String, read: (cell) => cell });
const flag = (name: string, field: string): Column => ({
  name,
  field,
  show: (value) => (value ? '1' : ''),
  read: isYes,
});
const list = (name: string, field: string): Column => ({
  name,
  field,
  show: (items) => (items as string[]).join('; '),
  read: (cell) => cell.split(';').flatMap((item) => item.trim() || []),
});

/** The fields that have a column each. */
export const COLUMNS = {
  word: [
    text('IPA', 'ipa'),
    text('TOKENS', 'segments'),
    {
      name: 'MORPHEMES',
      field: 'morphemeGlosses',
      show: (glosses) => writeGlosses(glosses as string[]),
      read: readGlosses,
    },
    { name: 'SENSES', field: 'senses', show: (senses) => glossOf({ senses: senses as Sense[] }), read: sensesOf },
    text('NOTE', 'note'),
    list('TAGS', 'tags'),
    list('SOURCES', 'sources'),
    text('ORIGINAL', 'original'),
  ],
  language: [text('GLOTTOCODE', 'glottocode')],
  concept: [text('CONCEPTICON_ID', 'concepticon')],
  member: [
    text('ALIGNMENT', 'alignment'),
    text('SUBSET', 'subset'),
    flag('DOUBT', 'doubt'),
    { ...text('BASIS', 'basis'), read: basisNamed },
    text('LINK_NOTE', 'note'),
    list('LINK_SOURCES', 'sources'),
  ],
  cognateSet: [
    text('SET_NAME', 'name'),
    text('ETYMON', 'etymon'),
    text('ETYMON_LANGUAGE', 'etymonLanguage'),
    text('SET_GLOSS', 'gloss'),
    text('SET_NOTE', 'note'),
    list('SET_SOURCES', 'sources'),
  ],
  borrowing: [
    flag('LOAN_DOUBT', 'doubt'),
    { ...text('LOAN_BASIS', 'basis'), read: basisNamed },
    text('LOAN_NOTE', 'note'),
    list('LOAN_SOURCES', 'sources'),
  ],
} satisfies Partial<Record<Table, Column[]>>;

/** The columns of a word's morphemes have this before their names, and a value for each morpheme between plus signs. */
export const PART = 'PART_';
export const joinParts = (values: string[]): string => (values.some(Boolean) ? values.join(' + ').trim() : '');
export const splitParts = (cell: string): string[] => cell.split('+').map((value) => value.trim());

/** EDICTOR looks for the alignments of morphemes under ALIGNMENT, so they stand there unless the whole word has one. */
export const columnName = ({ name }: Column, isPart: boolean, hasWhole: boolean): string =>
  isPart && (hasWhole || name !== 'ALIGNMENT') ? PART + name : name;

const names = (...tables: (keyof typeof COLUMNS)[]) =>
  tables.flatMap((table) => COLUMNS[table].map(({ name }) => name));

export const COMPUTED = 'COMPUTED';
/** Holds, as JSON, whatever the other cells of the row cannot. */
export const REST = 'KINWORD';

export const HEADERS = [
  ...['ID', 'DOCULECT', 'CONCEPT', 'FORM', 'IPA', 'TOKENS', 'MORPHEMES', 'COGID', 'COGIDS', 'FURTHER_SETS'],
  ...names('member', 'cognateSet'),
  ...names('member', 'cognateSet').map((name) => PART + name),
  ...['LOAN', 'DONOR', 'DONOR_ID', 'DONOR_FORM', ...names('borrowing'), 'VERDICTS'],
  ...names('word').slice(3),
  ...[...names('language', 'concept'), COMPUTED, REST],
];

/** The fields that a table with these columns has all the values of. */
export function fieldsUnder(headers: string[]): Partial<Record<Table, string[]>> {
  const fieldsOf = (table: keyof typeof COLUMNS) =>
    COLUMNS[table]
      .filter(({ name }) => headers.includes(name) || headers.includes(PART + name))
      .map(({ field }) => field);
  return {
    word: fieldsOf('word'),
    member: fieldsOf('member'),
    cognateSet: fieldsOf('cognateSet').filter((field) => field !== 'name'),
    borrowing: headers.includes('LOAN') ? ['word', ...fieldsOf('borrowing')] : [],
    pair: headers.includes('VERDICTS') ? ['relation', 'meaning'] : [],
  };
}

/** A word's own further column gets this before its name, if it would be taken for one of the above. */
export const EXTRA = 'EXTRA_';

export const isOwnTable = (headers: string[]): boolean =>
  ['ID', 'DOCULECT', 'FORM', COMPUTED].every((name) => headers.some((header) => header.toUpperCase() === name));
