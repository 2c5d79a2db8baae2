// Guesses the columns of a table with a word or a pair a row.
import { best } from '../../collections.ts';
import { knownLanguage } from '../../text/languages.ts';
import { slug } from '../../text/normalise.ts';
import { quoted } from '../notes.ts';
import { areConcepts, shareOf } from './likeness.ts';
import { roleOfHeader, SIDED, type Column, type Hints, type Role } from './mapping.ts';
import type { Kind, Profile } from './profile.ts';

export type Roles = (Role | undefined)[];

/** Gives each role to the column whose header names it best. Names go before numbers. */
export function rolesByHeader(columns: Profile[], isEdictor = false): Roles {
  // "A" and "B" are the words of a pair, unless they go on to "C" or have a column of concepts before them.
  const isLetter = (header: string) => /^\p{L}\d?$/u.test(header);
  const areVarieties =
    columns.some(({ header }) => /^(c|w3)$/i.test(header)) ||
    roleOfHeader(columns[0]?.header ?? '')?.role === 'concept';
  const hasWords = columns.some(({ header }) => /^form/.test(roleOfHeader(header)?.role ?? ''));
  const named = columns.map((column) =>
    (areVarieties && isLetter(column.header)) || (!hasWords && column.isNumberedVariety)
      ? undefined
      : roleOfHeader(column.header),
  );
  const rankOf = (i: number) => {
    const { role, rank } = named[i]!;
    const isLabel = !isEdictor && (role === 'language' || role === 'concept');
    return rank + (isLabel && !columns[i]!.isText ? 20 : 0);
  };
  const roles = named.map((own, i) =>
    own && best(named.keys(), (j) => (named[j]?.role === own.role ? -rankOf(j) : -Infinity)) === i
      ? own.role
      : undefined,
  );
  const nameOf = (i: number) => slug(columns[i]!.header);
  for (const [role, second] of [
    ['form', 'formB'],
    ['language', 'languageB'],
  ] as const) {
    const again = named.findIndex(
      (own, i) => own?.role === role && !roles[i] && nameOf(i) === nameOf(roles.indexOf(role)),
    );
    if (again >= 0) roles[again] = second;
  }
  if (!roles.includes('formB'))
    columns.forEach(({ kind, sample }, i) => {
      // "Source" and "source language" are the first side of a pair only where there is a second.
      if (named[i]?.rank === SIDED && /^(source|src)(lang(uage)?)?$/.test(nameOf(i))) roles[i] = undefined;
      // Under "Cognate", codes name sets, and yes and no are verdicts.
      const areNumbered = kind === 'text' && shareOf(sample, (cell) => /\d\??$/.test(cell)) > 0.9;
      const areCodes = (kind === 'code' || areNumbered) && /^(cogna|kogna|когна)/.test(nameOf(i));
      if (roles[i] === 'relation' && areCodes && !roles.includes('set') && roles.includes('concept')) roles[i] = 'set';
    });
  // "Gloss" beside "Concept" gives the word's own meaning.
  const gloss = columns.findIndex(({ isText }, i) => !roles[i] && isText && /^(gloss|meaning)$/.test(nameOf(i)));
  if (gloss >= 0 && !roles.includes('gloss')) roles[gloss] = 'gloss';
  return roles;
}

/** The column that names each row's language, where no heading says so. */
export function languageByContent(columns: Profile[], roles: Roles): Profile | undefined {
  const texts = columns.slice(0, 12).filter(({ isText }) => isText);
  const free = texts.filter(
    ({ index, isRemark, header }) => !roles[index] && !isRemark && !(header.length > 3 && knownLanguage(header)),
  );
  const recurring = free.filter(({ distinct, values }) => distinct > 1 && distinct <= values.length / 2);
  const named = recurring.find((column) => column.namesLanguages && !areConcepts(column.concepts));
  if (texts.length < 2 || named) return named;
  const crossing = recurring.filter(
    (column) => texts.length > 2 && !areConcepts(column.concepts) && texts.some((other) => column.crosses(other)),
  );
  const capitals = ({ sample }: Profile) => shareOf(sample, (cell) => /^\p{Lu}/u.test(cell));
  return best(crossing, (column) => capitals(column) - 2 * column.concepts.share + 1 / column.distinct);
}

/** "Dialect" beside "Language" names the varieties, if it is filled in and tells more of them apart. */
function finestLanguage(columns: Profile[], given: Profile): Profile {
  const finer = columns.find(
    (column) =>
      /^(dialect|variety|lect|doculect)$/.test(slug(column.header)) &&
      column.values.length >= given.values.length &&
      column.distinct > given.distinct,
  );
  return finer ?? given;
}

export interface Guess {
  columns: Column[];
  notes: string[];
  questions: string[];
}

const nameOf = ({ header, index }: Profile) => header || `Column ${index + 1}`;

/** Fills in, from what the cells hold, the language, concept and word that no heading names. */
export function columnsOfLong(columns: Profile[], given: Roles, isEdictor: boolean): Guess {
  const [roles, notes, questions] = [[...given], [] as string[], [] as string[]];
  const holding = (role: Role) => columns[roles.indexOf(role)];
  const give = (column: Profile | undefined, role: Role, what: string) => {
    if (!column || roles[column.index] === role) return;
    if (holding(role)) roles[holding(role)!.index] = undefined;
    roles[column.index] = role;
    notes.push(`"${nameOf(column)}" was taken for the ${what}, from what its cells hold.`);
  };
  const free = () => columns.filter(({ index, isText, isRemark }) => !roles[index] && isText && !isRemark);

  if (!roles.includes('formB') && !isEdictor) {
    const named = holding('language');
    give(named ? finestLanguage(columns, named) : languageByContent(columns, roles), 'language', 'languages');
    const language = holding('language');
    const isConcept = (column: Profile) =>
      (language
        ? column.crosses(language) &&
          column.distinct < language.values.length / Math.min(2, language.distinct * 0.6) + 1
        : false) ||
      (areConcepts(column.concepts) && column.concepts.tag === 'en');
    const [form, gloss] = [holding('form'), holding('gloss')];
    const spelt = free().some((column) => !isConcept(column)) || roles.includes('ipa');
    // Some lists have the English under "Word", and the language's own word under a heading such as "Item".
    const isEnglish = ({ concepts }: Profile) => areConcepts(concepts) && concepts.tag === 'en' && concepts.count > 1;
    const isShared = ({ distinct, values }: Profile) =>
      language && distinct <= (1.2 * values.length) / language.distinct;
    const isMisnamed =
      form && spelt && (language ? form.crosses(language) && (isEnglish(form) || isShared(form)) : isEnglish(form));
    if (!holding('concept')) {
      const glossing = free().filter(({ header }) => knownLanguage(header));
      const english = glossing.find(({ header }) => knownLanguage(header)?.tag === 'en');
      const byContent = best(free().filter(isConcept), ({ distinct }) => -distinct);
      const shared = language && gloss?.crosses(language) ? gloss : undefined;
      give(english ?? (isMisnamed ? form : (byContent ?? shared)), 'concept', 'concepts');
    }
    if (!(['form', 'segments'] as const).some(holding)) {
      const words = free().filter((column) => !column.isProse && !column.repeats && !knownLanguage(column.header));
      const full = words.filter(
        ({ values }) => values.length >= 0.7 * Math.max(...words.map((other) => other.values.length)),
      );
      const ipa = holding('ipa');
      give(ipa ? full.find((column) => column.alike([ipa]) >= 0.8) : full[0], 'form', 'words');
      if (!ipa && full.length > 1)
        questions.push(
          `It is not clear which column holds the words: ${quoted(full.map(nameOf))} all could. Choose it in the preview, or with --columns form=HEADER.`,
        );
    }
  }
  // Without segments beside it, a column "Morphemes" is as likely to hold the words divided as their glosses.
  if (!roles.includes('segments') && roles.includes('morphemeGlosses'))
    roles[roles.indexOf('morphemeGlosses')] = 'extra';
  const isScore = (i: number) => columns[i]!.kind === 'number' && roles.includes('formB') && !roles.includes('score');
  return {
    columns: roles.map((role, i) => ({ role: role ?? (isScore(i) ? 'score' : 'extra'), language: '' })),
    notes,
    questions,
  };
}

/** With no header: words, each perhaps followed by its language and meanings, then a score or a verdict. */
export function columnsByContent(columns: Profile[], hints: Hints): Guess {
  const kinds = columns.map(({ kind }) => kind);
  const languages = kinds.filter((kind) => kind === 'language').length;
  const language = languages < 2 ? languageByContent(columns, []) : undefined;
  const isList = (column: Profile) =>
    column !== language &&
    column.isText &&
    (column.crosses(language!) || (areConcepts(column.concepts) && column.concepts.tag === 'en'));
  if (language && columns.some(isList) && columns.filter(({ isText }) => isText).length > 2) {
    const roles: Roles = columns.map((column) => (column === language ? 'language' : undefined));
    const last = columns.at(-1)!;
    if (last.kind === 'code') roles[last.index] = 'set';
    const guess = columnsOfLong(columns, roles, false);
    return last.kind === 'code'
      ? { ...guess, notes: [...guess.notes, 'The last column was taken for cognate codes.'] }
      : guess;
  }
  const languageLeads = languages > 0 && kinds.indexOf('language') < kinds.indexOf('text');
  const guessed = kinds.map((kind, i): Column => {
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
  const [first, ...others] = columns.filter(({ index }) => guessed[index]!.role === 'form');
  const mayGloss =
    first && others.length > 0 && !languages && !hints.linking && hints.languages?.length !== others.length + 1;
  if (
    mayGloss &&
    first.concepts.tag === 'en' &&
    first.concepts.count > 2 &&
    areConcepts(first.concepts) &&
    first.alike(others) < 0.5
  )
    guessed[first.index]!.role = 'concept';
  return { columns: guessed, notes: [], questions: [] };
}
