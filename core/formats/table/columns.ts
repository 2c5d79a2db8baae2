// Guesses what each column of a table holds.
import { best, unique } from '../../collections.ts';
import { knownLanguage, languageLabel } from '../../text/languages.ts';
import { similarity } from '../../text/levenshtein.ts';
import { slug } from '../../text/normalise.ts';
import { parseNumber, type GridRow } from '../grid.ts';
import { isPlaceholder } from './cells.ts';
import { roleOfHeader, SIDED, type Column, type Role } from './mapping.ts';
import { relationOf } from './read-pairs.ts';
import { cellAt, type View } from './view.ts';

export type Kind = 'empty' | 'number' | 'code' | 'language' | 'relation' | 'text';

export function kindOfColumn(view: View, column: number): Kind {
  const values = view.rows
    .slice(0, 300)
    .flatMap((row) => (isPlaceholder(cellAt(row, column)) ? [] : cellAt(row, column)));
  const most = (test: (value: string) => unknown) => values.filter(test).length >= values.length * 0.9;
  if (!values.length) return 'empty';
  if (most((value) => /^-?\d+([,; ]+\d+)*$|^[A-Z]$/.test(value) && !/^0,/.test(value))) return 'code';
  if (most((value) => !Number.isNaN(parseNumber(value)))) return 'number';
  if (most((value) => relationOf(value) && value.length > 3)) return 'relation';
  const repeats = unique(values).length <= Math.max(2, values.length / 2);
  // Three letters may as well be a word, unless the code is a known one or keeps coming back.
  const isCode = (value: string) => knownLanguage(value) ?? (values.length > 5 && /^[a-z]{3}$/.test(value));
  return repeats && most(isCode) ? 'language' : 'text';
}

/** A header that ends in one of these is about the words, and so is not the name of a dialect. */
const REMARKS = new Set(
  `annotator author category checked class coder collector concepticon context date domain editor etymology example
  examples field frequency gender informant kind lang language level morphology number origin page pos ref reference
  register reviewer source speech status style theme topic type url usage`.split(/\s+/),
);
const isRemark = (header: string) => REMARKS.has(slug(header.split(/[\s_-]+/).at(-1) ?? ''));

/** Gives each role to the column whose header names it best. */
function rolesByHeader(headers: string[]): (Role | undefined)[] {
  const named = headers.map(roleOfHeader);
  const roles = named.map((own) =>
    own && best(named, (rival) => (rival?.role === own.role ? -rival.rank : -Infinity)) === own ? own.role : undefined,
  );
  const again = (role: Role) =>
    named.findIndex(
      (own, i) => own?.role === role && !roles[i] && slug(headers[i]!) === slug(headers[roles.indexOf(role)]!),
    );
  for (const [role, second] of [
    ['form', 'formB'],
    ['language', 'languageB'],
  ] as const)
    if (again(role) >= 0) roles[again(role)] = second;
  // "Source" and "source language" are the first side of a pair only where there is a second.
  if (!roles.includes('formB'))
    headers.forEach((header, i) => {
      if (named[i]?.rank === SIDED && /^(source|src)(lang(uage)?)?$/.test(slug(header))) roles[i] = undefined;
    });
  // "Gloss" beside "Concept" gives the word's own meaning.
  const gloss = headers.findIndex((header, i) => !roles[i] && /^(gloss|meaning)$/.test(slug(header)));
  if (gloss >= 0 && !roles.includes('gloss')) roles[gloss] = 'gloss';
  return roles;
}

/** A header such as "Italian", "word_ro", "IPA (fr)" or "Latin etymon". */
function languageColumn(header: string): Column | undefined {
  const whole = knownLanguage(header);
  if (whole) return { role: 'form', language: languageLabel(whole) };
  const parts = header.split(/[^\p{L}\p{N}]+/u).filter(Boolean);
  const role = parts.map((part) => roleOfHeader(part)?.role).find(Boolean);
  const rest = parts.filter((part) => !roleOfHeader(part));
  const language = role ? knownLanguage(rest.join(' ')) : /^latin\b/i.test(header) ? knownLanguage('la') : undefined;
  return language && { role: role === 'concept' ? 'gloss' : (role ?? 'form'), language: languageLabel(language) };
}

/** The share of the other words in each row that look like the one in this column. */
export function shareAlike(view: View, columns: Column[], model: Column): number {
  const letters = (row: GridRow, column: Column) => slug(cellAt(row, columns.indexOf(column)));
  const others = columns.filter((column) => column.role === 'form' && column !== model);
  const alike = view.rows
    .slice(0, 300)
    .flatMap((row) =>
      others
        .filter((column) => letters(row, column))
        .map((column) => similarity(letters(row, column), letters(row, model)) >= 0.3),
    );
  return alike.filter(Boolean).length / (alike.length || 1);
}

export function columnsByHeader(view: View, kinds: Kind[]): Column[] {
  const roles = rolesByHeader(view.headers);
  const isLong = roles.includes('language') || roles.includes('form') || roles.includes('formB');
  if (isLong)
    return roles.map((role, i) => ({
      role: role ?? (kinds[i] === 'number' && roles.includes('formB') && !roles.includes('score') ? 'score' : 'extra'),
      language: '',
    }));

  const columns: Column[] = [];
  const known = view.headers.map((header, i) =>
    roleOfHeader(header) || kinds[i] === 'code' ? undefined : languageColumn(header),
  );
  // Among well-known languages an unknown header may be anything; among dialect names it is one more dialect.
  const unknown = view.headers.filter(
    (header, i) => header && !roleOfHeader(header) && !known[i] && kinds[i] === 'text' && !isRemark(header),
  );
  const isProse = (i: number) =>
    view.rows.slice(0, 100).filter((row) => cellAt(row, i).split(' ').length > 3).length >
    Math.min(100, view.rows.length) / 5;
  const isSparse = (i: number) => {
    const cells = view.rows.map((row) => cellAt(row, i)).filter((cell) => !isPlaceholder(cell));
    return unique(cells).length < Math.max(view.rows.length / 10, cells.length / 3);
  };
  view.headers.forEach((header, i) => {
    const before = columns[i - 1];
    const annotates = before?.language && before.role !== 'set' ? before.language : '';
    const role = roleOfHeader(header)?.role;
    const repeated = role && view.headers.filter((other) => roleOfHeader(other)?.role === role).length > 1;
    if (known[i]) columns.push(known[i]);
    else if (annotates && (role ? repeated && role === 'set' : kinds[i] === 'code'))
      columns.push({ role: 'set', language: annotates });
    else if (annotates && repeated && role === 'ipa') columns.push({ role, language: annotates });
    else if (annotates && repeated && (role === 'concept' || role === 'gloss'))
      columns.push({ role: 'gloss', language: annotates });
    else if (role) columns.push({ role: roles[i] ?? (role === 'set' ? role : 'extra'), language: '' });
    else if (!header) columns.push({ role: i === 0 && kinds[i] === 'text' ? 'concept' : 'extra', language: '' });
    else if (/^proto/i.test(header)) columns.push({ role: 'etymon', language: header });
    else if (unknown.includes(header) && !isProse(i) && !isSparse(i)) columns.push({ role: 'form', language: header });
    else columns.push({ role: kinds[i] === 'number' ? 'score' : 'extra', language: '' });
  });
  recastLanguages(view, columns);
  return columns;
}

/** A column headed English may name the concepts, and one headed Latin may hold etyma. */
function recastLanguages(view: View, columns: Column[]): void {
  const forms = columns.filter(({ role }) => role === 'form');
  const latin = forms.find(({ language }) => language === 'la');
  const has = (role: Role) => columns.some((column) => column.role === role);
  if (forms.length < 3 || has('etymon')) return;
  if (forms[0]?.language === 'en' && !has('concept') && shareAlike(view, columns, forms[0]) < 0.5)
    Object.assign(forms[0], { role: 'concept', language: '' });
  if (!latin) return;
  const concept = columns.find(({ role }) => role === 'concept');
  // In a list by concept Latin is one more language, unless the "concepts" are the glosses of words descended from it.
  if (
    concept &&
    !(
      /^(gloss|meaning)$/.test(slug(view.headers[columns.indexOf(concept)] ?? '')) &&
      shareAlike(view, columns, latin) >= 0.85
    )
  )
    return;
  latin.role = 'etymon';
  if (concept) concept.role = 'gloss';
}

/** With no header: words, each perhaps followed by its language and meanings, then a score or a verdict. */
export function columnsByContent(kinds: Kind[]): Column[] {
  const languages = kinds.filter((kind) => kind === 'language').length;
  const firstText = kinds.indexOf('text');
  const languageLeads = languages > 0 && kinds.indexOf('language') < firstText;
  return kinds.map((kind, i) => {
    const isForm = !languages || kinds[languageLeads ? i - 1 : i + 1] === 'language';
    const roles: Record<Kind, Role> = {
      empty: 'ignore',
      number: 'score',
      code: 'extra',
      language: 'language',
      relation: 'relation',
      text: isForm ? 'form' : 'gloss',
    };
    return { role: roles[kind], language: '' };
  });
}
