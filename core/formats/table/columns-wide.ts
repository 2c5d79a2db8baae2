// Guesses the columns of a table with a language a column.
import { knownLanguage } from '../../text/languages.ts';
import { slug } from '../../text/normalise.ts';
import type { Roles } from './columns-long.ts';
import type { Heading } from './header-rows.ts';
import { areConcepts, namesSomeLanguage, shareOf } from './likeness.ts';
import { roleOfHeader, roleWithin, type Column, type Role } from './mapping.ts';
import type { Profile } from './profile.ts';
import type { View } from './view.ts';

const ANNOTATIONS: (Role | undefined)[] = ['ipa', 'segments', 'set', 'gloss', 'note', 'sources', 'loan'];

/** Splits headers such as "word_ro", "IPA (fr)" and "Limbu notes" into a language and a heading. */
export function splitHeadings({ headings }: View): Heading[] {
  const split = headings.map((heading) => {
    if (heading.language || roleOfHeader(heading.text) || knownLanguage(heading.text)) return heading;
    const [, first = '', rest = ''] = /^(\p{L}+)[^\p{L}\p{N}]+(.+?)\)?$/u.exec(heading.text) ?? [];
    const [, most = '', last = ''] = /^(.+?)[^\p{L}\p{N})]+((?:cognate\W)?\p{L}+)\)?$/iu.exec(heading.text) ?? [];
    if (roleOfHeader(last)) return { text: last, language: most };
    return roleOfHeader(first) ? { text: first, language: rest } : heading;
  });
  const standsFor = ({ language, text }: Heading, i: number) =>
    knownLanguage(language) ??
    split.some((other, j) => j !== i && (other.language || other.text) === language && slug(other.text) !== slug(text));
  const isForm = ({ text, language }: Heading) => language && ['form', 'ipa'].includes(roleOfHeader(text)?.role ?? '');
  const areLanguages =
    split.filter(isForm).length > 1 && split.filter(isForm).some(({ language }) => namesSomeLanguage(language));
  return split.map((heading, i) =>
    !heading.language || standsFor(heading, i) || (areLanguages && isForm(heading)) ? heading : headings[i]!,
  );
}

/** "Cog 2" is one more column of codes, but "A" and "B1" are the names of varieties. */
const roleNamed = (text: string) =>
  /^\p{L}\d*$/u.test(text) ? undefined : roleOfHeader(text.replace(/[ _]?\d+$/, ''));

const isReconstructed = ({ sample }: Profile) => shareOf(sample, (cell) => cell.startsWith('*')) > 0.6;

/** The role of a column under a language's name. */
function roleUnder(text: string, column: Profile): Role | undefined {
  const role = roleWithin(text);
  if (role === 'concept' || role === 'glossB') return 'gloss';
  if (role === 'relation' || role === 'id' || (!role && column.kind === 'code' && !/page|no|nr|tone|freq/i.test(text)))
    return role === 'id' && !/cog/i.test(text) ? undefined : 'set';
  return role === 'form' || role === 'etymon' || ANNOTATIONS.includes(role) ? role : undefined;
}

/** Gives each language with several columns one column of words. */
function chooseForms(profiles: Profile[], columns: Column[], headings: Heading[]): void {
  for (const [language, own] of Map.groupBy(profiles, ({ index }) => columns[index]!.language)) {
    const having = (role: Role) => own.filter(({ index }) => columns[index]!.role === role);
    if (!language || own.every(({ index }) => !headings[index]!.language)) continue;
    const forms = having('form');
    const fullest = Math.max(...forms.map(({ values }) => values.length));
    const unnamed = having('extra').filter((column) => column.isText && !column.isProse && !column.repeats);
    const form =
      forms.find(({ values }) => values.length >= fullest / 2) ??
      (having('ipa').length || having('segments').length ? undefined : unnamed[0]);
    const isRepeat = ({ header }: Profile) => slug(header) === slug(form?.header ?? '');
    for (const other of forms) if (!isRepeat(other)) columns[other.index]!.role = 'extra';
    if (form) columns[form.index]!.role = 'form';
  }
}

function columnOf(
  profile: Profile,
  heading: Heading,
  before: Column[],
  context: { roles: Roles; repeated: boolean; transposed: boolean },
): Column {
  const { text, language } = heading;
  const plain = (role: Role): Column => ({ role, language: '' });
  if (language) return { role: roleUnder(text, profile) ?? 'extra', language };
  if (profile.isNumberedVariety) return { role: 'form', language: text };
  const last = before.at(-1);
  const owner = last?.language && (last.role !== 'etymon' || context.repeated || !text) ? last.language : '';
  const named = roleNamed(text);
  const isNamesake = (column: Column) => column.role === 'form' && column.language.toLowerCase() === text.toLowerCase();
  const namesake = text && profile.kind === 'code' ? before.find(isNamesake) : undefined;
  if (knownLanguage(text) && !namesake && !named && !/\d/.test(profile.sample.join()))
    return { role: 'form', language: text };
  if (profile.kind === 'code' && (namesake ?? (owner && !named && !profile.isRemark)))
    return { role: 'set', language: namesake?.language ?? owner };
  if (named && owner && context.repeated) return { role: roleUnder(text, profile) ?? 'extra', language: owner };
  if (named) return plain(context.roles[profile.index] ?? (named.role === 'set' ? 'set' : 'extra'));
  if (profile.kind === 'code' || profile.kind === 'number') return plain(profile.kind === 'number' ? 'score' : 'extra');
  if (!text)
    return owner && profile.isText
      ? { role: profile.transcribed > 0.4 && last?.role === 'form' ? 'ipa' : 'extra', language: owner }
      : plain('extra');
  if (/^(roots?|stem|reconstruction|proto)$/i.test(text)) return plain('etymon');
  if (/^proto/i.test(text) || isReconstructed(profile)) return { role: 'etymon', language: text };
  if (/^latin\b/i.test(text) && !knownLanguage(text)) return { role: 'form', language: 'Latin' };
  if (knownLanguage(text) || (context.transposed && !profile.isProse)) return { role: 'form', language: text };
  const isWords =
    profile.kind === 'text' && !profile.isRemark && !roleWithin(text) && !profile.isProse && !profile.holdsLabels;
  return isWords ? { role: 'form', language: text } : plain('extra');
}

/** Where no heading names the concepts: a first column with no heading, or glosses in English or another such language. */
function findConcepts(
  profiles: Profile[],
  columns: Column[],
  transposed: boolean,
  linking: boolean,
): Profile | undefined {
  const forms = profiles.filter(({ index }) => columns[index]!.role === 'form');
  const roleAt = ({ index }: Profile) => columns[index]!.role;
  const allGlosses = profiles.filter((column) => roleAt(column) === 'gloss');
  // "English gloss" at the start names the concepts even where English is one of the languages.
  const glosses = allGlosses.filter(
    (column) =>
      (allGlosses.length === 1 && column.index < (forms[0]?.index ?? 0)) ||
      !forms.some(({ index }) => columns[index]!.language === columns[column.index]!.language),
  );
  const texts = profiles.filter(
    (column) =>
      column.isText &&
      !column.repeats &&
      ['form', 'extra'].includes(roleAt(column)) &&
      (transposed || !column.isRemark),
  );
  const tagOf = ({ index }: Profile) => knownLanguage(columns[index]!.language)?.tag;
  const [first] = texts;
  const glossed =
    glosses.find((column) => tagOf(column) === 'en') ??
    glosses.find((column) => column.index < (forms[0]?.index ?? 0) || areConcepts(column.concepts));
  if (glossed || !first) return glossed;
  const others = forms.filter(
    (column) => !texts.slice(0, 3).some((gloss) => gloss === column && tagOf(gloss) && areConcepts(gloss.concepts)),
  );
  const isForeign = (column: Profile, limit: number) => !(column.alike(others.length ? others : forms) >= limit);
  const looksEnglish = (column: Profile) =>
    !tagOf(column) &&
    roleAt(column) === 'form' &&
    column.concepts.tag === 'en' &&
    column.concepts.count > 4 &&
    areConcepts(column.concepts);
  const english = texts.find((column) => tagOf(column) === 'en') ?? texts.slice(1, 3).find(looksEnglish);
  const isPair = forms.length < 3;
  if (english && !(isPair && linking) && forms.length > 1) {
    const leads = texts
      .slice(0, texts.indexOf(english))
      .every((column) => roleAt(column) === 'extra' || (areConcepts(column.concepts) && column.concepts.count > 2));
    const isList = areConcepts(english.concepts) && english.concepts.count > 4;
    const isNamed =
      first !== english && first.concepts.tag === 'en' && areConcepts(first.concepts) && roleAt(first) === 'extra';
    if (
      !isNamed &&
      (isPair || english !== first
        ? isList && (leads || english === texts.at(-1)) && isForeign(english, 0.25)
        : isForeign(english, 0.5))
    )
      return english;
  }
  if (
    first.index <= (forms[0]?.index ?? Infinity) &&
    roleAt(first) === 'extra' &&
    (!first.header || transposed || roleOfHeader(first.header) || roleWithin(first.header) === 'concept')
  )
    return first;
  if (!areConcepts(first.concepts) || (isPair && linking)) return undefined;
  const isLanguage = tagOf(first) ?? namesSomeLanguage(first.header);
  return !isLanguage || (first.concepts.count > 4 && isForeign(first, 0.25)) ? first : undefined;
}

/** A column headed Latin or Proto-something holds etyma beside their descendants, and is one more language otherwise. */
function findEtyma(profiles: Profile[], columns: Column[]): void {
  const having = (role: Role) => profiles.filter(({ index }) => columns[index]!.role === role);
  const [forms, [concept], [etymon]] = [having('form'), having('concept'), having('etymon')];
  const isList =
    concept &&
    concept.distinct >= 0.8 * concept.values.length &&
    concept.values.length >= 0.8 * (etymon?.values.length ?? 0);
  const isAmongLanguages = ({ index }: Profile) =>
    (forms.some((form) => form.index < index) && forms.some((form) => form.index > index)) ||
    columns.some(({ role, language }) => role === 'set' && language === columns[index]!.language);
  for (const column of having('etymon'))
    if (
      columns[column.index]!.language &&
      !roleWithin(column.header) &&
      (column !== etymon ||
        isAmongLanguages(column) ||
        (isList && concept.index < column.index && !(column.alike(forms) >= 0.85)))
    )
      columns[column.index]!.role = 'form';
  const latin = forms.find(({ index }) => knownLanguage(columns[index]!.language)?.tag === 'la');
  if (!latin || etymon || forms.length < 3) return;
  // In a list by concept Latin is one more language, unless the "concepts" are the glosses of words descended from it.
  if (concept && !(/^(gloss|meaning)$/.test(slug(concept.header)) && latin.alike(forms) >= 0.85)) return;
  columns[latin.index]!.role = 'etymon';
  if (concept) columns[concept.index]!.role = 'gloss';
}

/** Codes may stand before each language's words instead of after them. One column of numbers alone is no such code. */
function placeCodes(profiles: Profile[], columns: Column[]): void {
  const forms = profiles.filter(
    ({ index }) => ['form', 'etymon'].includes(columns[index]!.role) && columns[index]!.language,
  );
  const isCode = (i: number) => profiles[i]?.kind === 'code' && columns[i]!.role !== 'id';
  const lead = forms[0] && columns[forms[0].index - 1];
  if (
    (lead?.role === 'set' ||
      (lead && !profiles[forms[0]!.index - 1]!.header && profiles[forms[0]!.index - 1]!.repeatsCodes)) &&
    forms.length > 1 &&
    forms.every(({ index }) => isCode(index - 1) || profiles[index - 1]?.kind === 'empty') &&
    !isCode(forms.at(-1)!.index + 1)
  )
    for (const { index } of forms) {
      const { language } = columns[index]!;
      columns.splice(index - 1, 2, { role: 'set', language }, { role: 'form', language });
    }
  const coded = columns.filter(({ role }) => role === 'set');
  const isOwn = (column: Column) => roleOfHeader(profiles[columns.indexOf(column)]!.header);
  if (coded.length === 1 && coded[0]!.language && forms.length > 1 && !isOwn(coded[0]!))
    Object.assign(coded[0]!, { role: 'extra', language: '' });
}

export function columnsOfWide(
  view: View,
  profiles: Profile[],
  roles: Roles,
  transposed: boolean,
  linking: boolean,
): Column[] {
  const headings = splitHeadings(view);
  const namedRoles = headings.map(({ text, language }) => (language ? undefined : roleNamed(text)?.role));
  const columns: Column[] = [];
  for (const profile of profiles) {
    const role = namedRoles[profile.index];
    const repeated = role !== undefined && namedRoles.indexOf(role) !== namedRoles.lastIndexOf(role);
    columns.push(columnOf(profile, headings[profile.index]!, columns, { roles, repeated, transposed }));
    // The corner of a table that was turned round names its other axis, and "Word" beside languages is the gloss.
    const column = columns.at(-1)!;
    const isCorner = transposed && profile.index === 0 && !knownLanguage(profile.header);
    if (isCorner || (!column.language && ['form', 'language', 'glossB'].includes(column.role)))
      Object.assign(column, { role: 'extra', language: '' });
  }
  chooseForms(profiles, columns, headings);
  const concept = columns.some(({ role }) => role === 'concept')
    ? undefined
    : findConcepts(profiles, columns, transposed, linking);
  if (concept) {
    // Other glosses that come before the English ones are no more languages of the list than those are.
    const later = profiles.filter(({ index }) => index > concept.index && columns[index]!.role === 'form');
    for (const column of later.length ? profiles.slice(0, concept.index) : [])
      if (columns[column.index]!.role === 'form' && areConcepts(column.concepts) && !(column.alike(later) >= 0.25))
        columns[column.index] = { role: 'extra', language: '' };
    columns[concept.index] = { role: 'concept', language: '' };
  }
  const languages = new Set(
    columns.flatMap(({ role, language }) => (['form', 'ipa', 'segments', 'etymon'].includes(role) ? language : [])),
  );
  for (const column of columns)
    if (column.language && !languages.has(column.language)) Object.assign(column, { role: 'extra', language: '' });
  findEtyma(profiles, columns);
  placeCodes(profiles, columns);
  return columns;
}
