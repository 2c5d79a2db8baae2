import { unique } from '../../collections.ts';
import { FileError, UserError } from '../../errors.ts';
import { knownLanguage, languagesInName, languageWithin } from '../../text/languages.ts';
import { slug } from '../../text/normalise.ts';
import type { Grid } from '../grid.ts';
import { findHeader } from '../header.ts';
import { columnsByContent, columnsByHeader, kindOfColumn, shareAlike } from './columns.ts';
import { roleOfHeader, ROLES, ROLES_BY_LAYOUT, type Column, type Layout, type Mapping, type Role } from './mapping.ts';
import { cellAt, isNumbered, viewOf, type View } from './view.ts';

/** What the user has said about a table; the rest is guessed. */
export interface Hints {
  layout?: Layout | undefined;
  transposed?: boolean | undefined;
  hasHeader?: boolean | undefined;
  /** The table is said to link words, as a list of false friends, of proposals or of translations does. */
  linking?: boolean | undefined;
  /** The languages of the word columns, left to right. */
  languages?: string[] | undefined;
  /** Field or language, and the header or number of its column. */
  columns?: [string, string][] | undefined;
}

const BASIC_CONCEPTS = new Set(
  'all big bird black blood bone dog ear egg eye fire fish foot hand head heart leaf moon mouth name new night nose one rain red stone sun tail tongue tooth tree two water white woman'.split(
    ' ',
  ),
);

const isNamed = (header: string) => Boolean(roleOfHeader(header) ?? languageWithin(header));

function headerOf(grid: Grid, hints: Hints): Pick<Mapping, 'skipRows' | 'hasHeader'> {
  const wanted = new Set(hints.columns?.map(([, header]) => slug(header)));
  const inName = languagesInName(grid.file);
  const { skipRows, hasHeader } = findHeader(grid.rows, {
    isHeading: (cell, column, cells) =>
      wanted.has(slug(cell)) || isNamed(cell) || (column > 0 && cells.length > 2 && roleOfHeader(cells[0]!)),
    isHeader(cells) {
      // Short words such as "que" and "de" are language codes too, so two of them must differ and agree with the file's name.
      const codes = cells.flatMap((cell) => (/^[a-z]{2,3}$/.test(cell) && knownLanguage(cell)?.tag) || []);
      const areWords = codes[0] === codes[1] || (inName.length === 2 && !inName.every((tag) => codes.includes(tag)));
      return cells.length === 2 && codes.length === 2 && areWords ? false : undefined;
    },
  });
  return { skipRows, hasHeader: hints.hasHeader ?? hasHeader };
}

/** Whether languages run down the side and concepts along the top. */
function isTransposed(view: View): boolean {
  const roles = view.headers.map((header) => roleOfHeader(header)?.role);
  if (view.headers.length < 3 || roles.some((role) => role === 'form' || role === 'ipa' || role === 'segments'))
    return false;
  const numbered = isNumbered(view.rows);
  if (roles[0] === 'language' || (numbered && roles[1] === 'language')) return true;
  if (view.headers[0]) return false;
  const side = Math.max(0, view.headers.findIndex(Boolean) - 1);
  const labels = view.rows.map((row) => cellAt(row, side));
  const conceptness = (names: string[]) =>
    names.filter((name) => BASIC_CONCEPTS.has(slug(name))).length -
    names.filter((name) => name.length !== 3 && knownLanguage(name)).length;
  if (numbered) return conceptness(view.headers) > 0;
  return (conceptness(view.headers) - conceptness(labels) || view.headers.length - labels.length) > 0;
}

function applyNamedColumns(view: View, columns: Column[], named: [string, string][]): void {
  const chosen = new Set<Column>();
  for (const [field, header] of named) {
    const byName = view.headers.findIndex((name) => name && slug(name) === slug(header));
    const column = columns[byName >= 0 ? byName : Number(header) - 1];
    if (!column)
      throw new FileError(
        view.file,
        null,
        `there is no column "${header}". The columns are: ${view.headers.join(', ')}.`,
      );
    const role = field in ROLES ? (field as Role) : roleOfHeader(field)?.role;
    for (const other of columns)
      if (role && other.role === role && !other.language && !chosen.has(other)) other.role = 'extra';
    Object.assign(
      column,
      role
        ? { role, language: role.startsWith('form') && knownLanguage(column.language) ? column.language : '' }
        : { role: 'form', language: field },
    );
    chosen.add(column);
  }
  // Once the user has named word columns, guesses at unknown varieties no longer stand.
  if ([...chosen].some(({ role }) => role === 'form'))
    for (const column of columns)
      if (column.role === 'form' && !chosen.has(column) && !knownLanguage(column.language))
        Object.assign(column, { role: 'extra', language: '' });
}

function chooseLayout(view: View, columns: Column[], linking = false): Layout {
  const all = (role: Role) => columns.filter((column) => column.role === role);
  const forms = all('form').length;
  if (all('formB').length) return 'pairs';
  if (forms <= 1) return 'words';
  if (all('set').some(({ language }) => language)) return 'concepts';
  if (forms === 2 && !all('etymon').length && !all('set').length && !all('concept').length) return 'pairs';
  if (!all('concept').length || all('set').length || all('etymon').length) return 'sets';
  const concept = columns.findIndex(({ role }) => role === 'concept');
  const [first] = all('form') as [Column];
  // A list by concept starts with it. A meaning that follows words which all look alike is that of their set.
  if (linking || (concept > columns.indexOf(first) && shareAlike(view, columns, first) >= 0.85))
    return forms === 2 ? 'pairs' : 'sets';
  // Concepts that keep repeating are there because each row is one set.
  return unique(view.rows.map((row) => cellAt(row, concept))).length < view.rows.length * 0.8 ? 'sets' : 'concepts';
}

/** In a pair, the later word, language and meanings are the second's. */
function markSecond(columns: Column[]): void {
  for (const [role, second] of [
    ['form', 'formB'],
    ['language', 'languageB'],
    ['gloss', 'glossB'],
  ] as const) {
    const later = columns.filter((column) => column.role === role)[1];
    if (later && !columns.some((column) => column.role === second)) later.role = second;
  }
}

function assignLanguages(file: string, columns: Column[], given: string[] | undefined): void {
  let forms = columns.filter(({ role }) => role === 'form' || role === 'formB');
  if (!forms.length) forms = columns.filter(({ role }) => role === 'ipa').slice(0, 1);
  if (columns.some(({ role }) => role === 'language')) return;
  if (!given) {
    const inName = languagesInName(file);
    if (inName.length === forms.length) forms.forEach((column, i) => (column.language ||= inName[i] ?? ''));
    return;
  }
  const tags = given.map((label) => knownLanguage(label)?.tag ?? label);
  // Where the header already names these languages, the list only chooses among them.
  if (tags.every((tag) => forms.some(({ language }) => language === tag))) {
    for (const column of columns)
      if (column.language && column.role !== 'etymon' && !tags.includes(column.language)) column.role = 'ignore';
  } else if (tags.length === forms.length) forms.forEach((column, i) => (column.language = tags[i] ?? ''));
  else throw new UserError(`${file} has ${forms.length} word columns, but ${tags.length} languages were given.`);
}

/** Guesses how a table is laid out. The user sees the guess and can change all of it. */
export function recognise(grid: Grid, hints: Hints = {}): Mapping {
  if (!grid.rows.length) throw new FileError(grid.file, null, 'the file is empty.');
  const shape = { ...headerOf(grid, hints), transposed: false };
  shape.transposed = hints.transposed ?? (shape.hasHeader && !hints.columns && isTransposed(viewOf(grid, shape)));
  const view = viewOf(grid, shape);
  if (shape.transposed) view.headers[0] = 'concept';
  const kinds = view.headers.map((_, column) => kindOfColumn(view, column));
  const columns = shape.hasHeader ? columnsByHeader(view, kinds) : columnsByContent(kinds);
  applyNamedColumns(view, columns, hints.columns ?? []);
  assignLanguages(grid.file, columns, hints.languages);
  // A code beside each form is a cognate code; one column of numbers is not.
  const coded = columns.filter(({ role }) => role === 'set');
  if (coded.length === 1 && coded[0]?.language && columns.filter(({ role }) => role === 'form').length > 1)
    Object.assign(coded[0]!, { role: 'extra', language: '' });
  const layout = hints.layout ?? chooseLayout(view, columns, hints.linking);
  if (layout === 'pairs') markSecond(columns);
  for (const column of columns) if (!ROLES_BY_LAYOUT[layout].includes(column.role)) column.role = 'extra';
  return { layout, ...shape, columns };
}
