import { FileError, UserError } from '../../errors.ts';
import { identifyLanguage, knownLanguage, languageKey, languagesInName } from '../../text/languages.ts';
import { slug } from '../../text/normalise.ts';
import { filled, type Grid } from '../grid.ts';
import { keepCodingsApart } from './codings.ts';
import {
  columnsByContent,
  columnsOfLong,
  languageByContent,
  rolesByHeader,
  type Guess,
  type Roles,
} from './columns-long.ts';
import { columnsOfWide, splitHeadings } from './columns-wide.ts';
import { areConcepts, basicConcepts } from './likeness.ts';
import {
  roleOfHeader,
  ROLES,
  ROLES_BY_LAYOUT,
  withColumn,
  wordColumns,
  type Column,
  type Hints,
  type Layout,
  type Mapping,
  type Role,
  type Shape,
} from './mapping.ts';
import { Profile, rowsAlike } from './profile.ts';
import { sectionHeadings } from './reshape.ts';
import { findShape } from './shape.ts';
import { cellAt, viewOf, type View } from './view.ts';

/** Whether a table has a word or a pair a row, and not a language a column. */
function isLong(view: View, profiles: Profile[], roles: Roles): boolean {
  const holding = (role: Role) => profiles[roles.indexOf(role)];
  if (view.headings.some(({ language }) => language)) return false;
  if (holding('language') ?? holding('formB') ?? languageByContent(profiles, roles)) return true;
  const form = holding('form');
  if (!form || holding('concept')) return form !== undefined;
  // "Word" heads the glosses of a comparative list, or the words of one language beside their glosses.
  const headings = splitHeadings(view);
  const others = profiles.filter(({ index, isText, isRemark }) => !roles[index] && isText && !isRemark);
  const languages = others.filter(({ index, header }) => knownLanguage(headings[index]!.language || header));
  if (others.some((column) => column.concepts.count > 2 * form.concepts.count + 2 && areConcepts(column.concepts)))
    return true;
  const isEnglish = form.concepts.tag === 'en' && areConcepts(form.concepts);
  const hasEnglish = languages.some(({ header }) => knownLanguage(header)?.tag === 'en');
  const areUnnamed = others.every(({ header }) => /^(items?|responses?|data|elicited)$/i.test(header));
  if (isEnglish && others.length > Number(hasEnglish)) return areUnnamed;
  const areRelatives = others.length > 2 && rowsAlike(others) >= 0.4 && form.alike(others) < rowsAlike(others) - 0.2;
  return hasEnglish || !(languages.length > 1 || areRelatives);
}

function guessColumns(view: View, profiles: Profile[], shape: Shape, hints: Hints): Guess {
  if (!shape.hasHeader) return columnsByContent(profiles, hints);
  const roles = rolesByHeader(profiles, view.isEdictor);
  const isWide = hints.layout === 'sets' || hints.layout === 'concepts';
  if (!shape.transposed && !(isWide && !roles.includes('formB')) && isLong(view, profiles, roles))
    return columnsOfLong(profiles, roles, view.isEdictor);
  return {
    columns: columnsOfWide(view, profiles, roles, shape.transposed, Boolean(hints.linking)),
    notes: [],
    questions: [],
  };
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
      if (role && role !== 'ignore' && other.role === role && !other.language && !chosen.has(other))
        other.role = 'extra';
    const language = role ? (role.startsWith('form') && knownLanguage(column.language) ? column.language : '') : field;
    withColumn(columns, columns.indexOf(column), { role: role ?? 'form', language }).forEach((changed, i) =>
      Object.assign(columns[i]!, changed),
    );
    chosen.add(column);
  }
  // Once the user has named word columns, guesses at unknown varieties no longer stand.
  if ([...chosen].some(({ role }) => role === 'form'))
    for (const column of columns)
      if (column.role === 'form' && !chosen.has(column) && !knownLanguage(column.language))
        Object.assign(column, { role: 'extra', language: '' });
}

function chooseLayout(profiles: Profile[], columns: Column[], linking = false): Layout {
  const all = (role: Role) => profiles.filter(({ index }) => columns[index]!.role === role);
  const forms = wordColumns(columns).map((column) => profiles[columns.indexOf(column)]!);
  const [[concept], [first]] = [all('concept'), forms];
  if (all('formB').length) return 'pairs';
  if (!first || forms.length === 1) return 'words';
  if (columns.some(({ role, language }) => role === 'set' && language)) return 'concepts';
  if (all('set').length || all('etymon').length) return 'sets';
  const linked = forms.length === 2 ? 'pairs' : 'sets';
  if (linking || (forms.length === 2 && all('relation').length + all('falseFriend').length)) return linked;
  // A list of basic vocabulary is by concept even with no glosses, unless all its words look related.
  if (!concept)
    return first.concepts.count >= 15 &&
      first.concepts.share >= 0.5 &&
      !(first.alike(forms) >= 0.85) &&
      !all('score').length
      ? 'concepts'
      : linked;
  // A list by concept starts with it. A meaning that follows words which all look alike is that of their set.
  if (concept.index > first.index && first.alike(forms) >= 0.85) return linked;
  // Concepts that keep repeating are there because each row is one set, if its words bear that out.
  return concept.distinct < concept.values.length * 0.8 && rowsAlike(forms) >= 0.7 ? 'sets' : 'concepts';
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

/** Cells such as "false friend" and "cognate" are verdicts under any heading. */
function findVerdicts(profiles: Profile[], columns: Column[]): void {
  if (columns.some(({ role }) => role === 'relation' || role === 'falseFriend')) return;
  const found = profiles.find(
    ({ index, kind, sample }) =>
      columns[index]!.role === 'extra' && kind === 'relation' && sample.some((cell) => /friend|cognate/i.test(cell)),
  );
  if (found) columns[found.index]!.role = 'relation';
}

function assignLanguages(file: string, columns: Column[], { languages: given, isLabelled }: Hints): void {
  const words = new Set(wordColumns(columns));
  let forms = columns.filter((column) => column.role === 'formB' || words.has(column));
  if (!forms.length) forms = columns.filter(({ role }) => role === 'ipa' || role === 'segments').slice(0, 1);
  if (columns.some(({ role }) => role === 'language')) return;
  if (!given) {
    // A table called "Old English" is about that language, and not about English.
    const inName = forms.length === 1 && !forms[0]!.language && isLabelled?.() ? [] : languagesInName(file);
    if (inName.length === forms.length) forms.forEach((column, i) => (column.language ||= inName[i] ?? ''));
    return;
  }
  const keyOf = (label: string) => languageKey(identifyLanguage(label));
  const keys = given.map(keyOf);
  // Where the header already names these languages, the list only chooses among them.
  if (keys.every((key) => forms.some(({ language }) => keyOf(language) === key))) {
    for (const column of columns)
      if (column.language && column.role !== 'etymon' && !keys.includes(keyOf(column.language))) column.role = 'ignore';
  } else if (given.length === forms.length) {
    const renamed = new Map(forms.map(({ language }, i) => [language, given[i]!]));
    for (const column of columns)
      column.language =
        given[forms.indexOf(column)] ?? (column.language && (renamed.get(column.language) ?? column.language));
  } else throw new UserError(`${file} has ${forms.length} word columns, but ${given.length} languages were given.`);
}

/** Where a list with a word a row has no column for its language or its concept, sections or sheets may name them. */
function missingLabel(
  grid: Grid,
  view: View,
  columns: Column[],
  skipRows: number,
  hints: Hints,
): { labelledBy: Shape['labelledBy']; role: Role } | undefined {
  const has = (role: Role) => columns.some((column) => column.role === role);
  const role =
    !has('language') && !columns.some(({ language }) => language)
      ? 'language'
      : has('language') && !has('concept')
        ? 'concept'
        : undefined;
  if (!role) return undefined;
  const names = [...sectionHeadings([...grid.rows.slice(Math.max(0, skipRows - 1), skipRows), ...view.rows])];
  const labels = view.rows.filter((row) => filled(row) > 1).map((row) => cellAt(row, 0));
  const areSections = names.length > 1 && new Set(labels).size < 0.7 * labels.length;
  if (areSections && (role === 'concept' || !areConcepts(basicConcepts(names))))
    return { labelledBy: 'sections', role };
  return (role === 'language' || new Set(labels).size > 0.5 * labels.length) && hints.isLabelled?.()
    ? { labelledBy: 'name', role }
    : undefined;
}

export interface Recognised {
  mapping: Mapping;
  view: View;
  /** What was guessed from the cells, and what could not be decided. */
  notes: string[];
  questions: string[];
}

/** Guesses how a table is laid out. The user sees the guess and can change all of it. */
export function recognise(grid: Grid, hints: Hints = {}): Recognised {
  if (!grid.rows.length) throw new FileError(grid.file, null, 'the file is empty.');
  const { shape, questions } = findShape(grid, hints);
  const view = viewOf(grid, shape);
  const profiles = view.headers.map((_, column) => new Profile(view, column));
  const { columns, ...guess } = guessColumns(view, profiles, shape, hints);
  applyNamedColumns(view, columns, hints.columns ?? []);
  assignLanguages(grid.file, columns, hints);
  const layout = hints.layout ?? (shape.transposed ? 'concepts' : chooseLayout(profiles, columns, hints.linking));
  if (layout === 'pairs') markSecond(columns);
  if (layout === 'pairs' && !hints.columns) findVerdicts(profiles, columns);
  // In a list of false friends, yes and no say whether the pair is one.
  for (const [i, column] of columns.entries())
    if (hints.falseFriends && column.role === 'relation' && !/cognate|relat/i.test(view.headers[i]!))
      column.role = 'falseFriend';
  if (layout === 'words' && !hints.columns?.some(([field]) => /set|cogid/i.test(field)))
    keepCodingsApart(view, columns, hints.coding);
  for (const column of columns) if (!ROLES_BY_LAYOUT[layout].includes(column.role)) column.role = 'extra';
  const label =
    layout === 'words' && !view.isEdictor ? missingLabel(grid, view, columns, shape.skipRows, hints) : undefined;
  if (label) columns.push({ role: label.role, language: '' });
  const isTold = Boolean(hints.columns);
  return {
    mapping: { layout, ...shape, ...(label && { labelledBy: label.labelledBy }), columns },
    view: label ? viewOf(grid, { ...shape, ...label }) : view,
    notes: isTold ? [] : guess.notes,
    questions: isTold ? questions : [...questions, ...guess.questions],
  };
}
