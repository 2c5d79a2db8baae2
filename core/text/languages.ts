import { unique } from '../collections.ts';
import { UserError } from '../errors.ts';
import {
  commonLanguage,
  isLanguageName,
  isoLanguage,
  isoOfGlottocode,
  namesOfTag,
  qualifierName,
  tagOfName,
} from './language-names.ts';
import { baseTag, slug, tidy } from './normalise.ts';

export interface LanguageName {
  /** The shortest BCP 47 tag, or '' for a variety that has none. */
  tag: string;
  name: string;
}

const CODE = /^([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_](?:([a-z]{2}|\d{3})|\d\d))?$/i;

/** The English name of a tag, such as "Portuguese (Brazil)". */
function nameOfTag(tag: string): string {
  const [code = '', ...rest] = tag.split('-');
  const name = commonLanguage(code)?.name ?? isoLanguage(code)?.names[0] ?? code;
  return rest.length ? `${name} (${rest.map((part) => qualifierName(part) ?? part).join(', ')})` : name;
}

/** Reads "ro", "ron", "rum", "pt_BR" or "CS-01" as a tag. Many short words are the codes of rare languages. */
function tagOfCode(label: string, rare: boolean): string | undefined {
  const [, code = '', letters = '', region = ''] = CODE.exec(label.toLowerCase()) ?? [];
  const known = commonLanguage(code)?.tag ?? (rare && isoLanguage(code) ? code : '');
  if (!known || !(letters || region)) return known || undefined;
  const [language, script] = [baseTag(known), letters.replace(/^./, (first) => first.toUpperCase())];
  // In "ro_word", the four letters are no script.
  if (script && !qualifierName(script)) return undefined;
  // European Portuguese and Spanish are the defaults, so "pt-PT" and "it-IT" say no more than "pt" and "it".
  const parts = [
    script === commonLanguage(language)?.script ? '' : script,
    region === language ? '' : region.toUpperCase(),
  ];
  return [language, ...parts].filter(Boolean).join('-');
}

function byCode(label: string, rare = false): LanguageName | undefined {
  const tag = tagOfCode(label, rare);
  return tag ? { tag, name: nameOfTag(tag) } : undefined;
}

/** A language keeps the name that it was given. Only the case of its English name are put right. */
function byName(label: string): LanguageName | undefined {
  const tag = tagOfName(label);
  return tag ? { tag, name: nameOfTag(tag).toLowerCase() === label.toLowerCase() ? nameOfTag(tag) : label } : undefined;
}

/** The well-known language that a code, a tag or a name stands for. */
export function knownLanguage(text: string): LanguageName | undefined {
  const label = tidy(text);
  // Bai, Mon and Ga are names, not codes.
  const isName = /^[A-Z][a-z]{2}$/.test(label) || (/^[A-Z][a-z]$/.test(label) && isLanguageName(label));
  return (isName ? undefined : byCode(label)) ?? byName(label);
}

const named = (name: string): LanguageName => byName(name) ?? { tag: '', name };

/** Any label as a language: one that its code or name makes known, or a variety of that name. */
export function identifyLanguage(text: string): LanguageName {
  const name = tidy(text);
  const iso = isoOfGlottocode(name);
  const coded = iso ? byCode(iso, true) : /^[a-z]{3}([-_]|$)/.test(name) ? byCode(name, true) : undefined;
  return coded ?? knownLanguage(name) ?? { tag: /^[a-z]{3}$/.test(name) ? name : '', name };
}

const caseOf = (label: string) =>
  label === label.toLowerCase() ? 'lower' : label === label.toUpperCase() ? 'upper' : 'title';

/** Which of these labels, all in one letter case, are codes. "SH" is Shanghai beside "BJ", and "Ga" is no Irish. */
function codesAmong(labels: string[]): string[] {
  const short = labels.filter((label) => /^[a-z]{2,3}$/i.test(label));
  const letterCase = caseOf(labels[0]!);
  const valid = short.filter((label) => tagOfCode(label, letterCase === 'lower'));
  if (valid.length < 0.8 * short.length) return [];
  const besideNames = labels.some((label) => !CODE.test(label));
  if (letterCase === 'title') {
    const areMajor = short.every((label) => tagOfCode(label, false)?.length === 2);
    return !besideNames && areMajor && !short.every(isLanguageName) ? short : [];
  }
  if (besideNames) return short.filter((label) => !isLanguageName(label));
  return letterCase === 'upper' && short.every((label) => label.length === 3 && isLanguageName(label)) ? [] : short;
}

/**
 * The languages of all the labels in a column or a header. A short label is a code only if the others bear that out,
 * and two different names are never made one language.
 */
export function identifyLanguages(texts: Iterable<string>): Map<string, LanguageName> {
  const given = unique(texts);
  const labels = unique(given.map(tidy)).filter(Boolean);
  const codes = new Set([...Map.groupBy(labels, caseOf).values()].flatMap(codesAmong));
  const identify = (label: string): LanguageName => {
    if (codes.has(label)) return byCode(label, caseOf(label) === 'lower') ?? identifyLanguage(label);
    return /^[a-z]{2,3}$/i.test(label) ? named(label) : identifyLanguage(label);
  };
  const languages = new Map(labels.map((label) => [label, identify(label)]));
  for (const [tag, rivals] of Map.groupBy(languages.values(), (language) => language.tag)) {
    if (!tag || rivals.length < 2) continue;
    const owner = rivals.find(({ name }) => name === nameOfTag(tag)) ?? rivals[0]!;
    const names = rivals.filter((rival) => labels.some((label) => slug(label) === slug(rival.name)));
    // A code and a name may well be one language.
    if (unique(names.map(({ name }) => slug(name))).length > 1)
      for (const rival of rivals) if (slug(rival.name) !== slug(owner.name)) rival.tag = '';
  }
  return new Map(given.map((text) => [text, languages.get(tidy(text)) ?? named('')]));
}

/** Whether a name is that of the tag's language itself, and not of one of its varieties. */
export const isNameOfTag = (name: string, tag: string): boolean =>
  slug(name) === slug(nameOfTag(tag)) ||
  // Ga is not a name of Irish, whose code is "ga".
  [name, name.replace(/^(standard|modern) /i, '')].some(
    (text) =>
      namesOfTag(tag).includes(slug(text)) &&
      (text.length > 3 || isoLanguage(tag)?.names.includes(text) || text === text.toLowerCase()),
  );

/** Finds a language among other words, as in "LATIN-CORRECT", "newstest2019-ref.por-BR" or "word (ro)". */
export function languageWithin(text: string): LanguageName | undefined {
  const parts = tidy(text).split(/[^\p{L}\p{N}]+/u);
  for (const part of parts) if (part.length > 3 && tagOfName(part)) return knownLanguage(part);
  for (let i = parts.length - 1; i >= 0; i--) {
    const withRegion = /^([A-Z]{2}|419)$/.test(parts[i] ?? '') && /^[a-z]{2,3}$/.test(parts[i - 1] ?? '');
    const found = knownLanguage(withRegion ? `${parts[i - 1]}-${parts[i]}` : (parts[i] ?? ''));
    // Many short words are also the code of some rare language.
    if (found && baseTag(found.tag).length === 2) return found;
  }
  return undefined;
}

/** Languages in a file name such as "fr-it-cognates.txt" or "Sentence pairs in Spanish-Italian.tsv". */
export function languagesInName(file: string): string[] {
  const found = (file.split(/[\\/]/).at(-1) ?? '')
    .replace(/(\.[a-z]{2,4})+$/i, '')
    .split(/[^\p{L}]+/u)
    // "In" and "to" are the codes of Indonesian and Tongan too.
    .filter((part) => !/^(in|to|and|vs)$/i.test(part))
    .map((part) => knownLanguage(part)?.tag ?? '')
    .map((tag) => (tag.length === 2 ? tag : ''));
  const neighbours = found.filter((tag, i) => tag && (found[i - 1] || found[i + 1]));
  return neighbours.length ? neighbours : found.filter(Boolean);
}

/** How a language is printed and how two mentions of it are matched. */
export const languageLabel = (language: LanguageName): string => language.tag || language.name;

export function languageKey({ tag, name }: LanguageName): string {
  if (tag) return tag;
  const key = tidy(name).toLowerCase().replaceAll('_', ' ');
  // A variety called Ga is not the language tagged "ga".
  return key.length === 2 && commonLanguage(key) ? `${key} (name)` : key;
}

export const namesLanguage = (text: string, tag: string): boolean =>
  baseTag(languageKey(identifyLanguage(text))) === baseTag(tag).toLowerCase();

const SLAVIC = new Set('be bg bs cs hr mk pl ru sk sl sr uk'.split(' '));

export const isSlavic = (tag: string): boolean => SLAVIC.has(baseTag(tag));

/** A language of a project, which may have more codes and names than its own. */
type Described = LanguageName & Partial<{ glottocode: string; sourceId: string; extra: Record<string, string> }>;

/** Whether the text is any other name or code of the language: in the catalogues, or in the file that it came from. */
function alsoNames(text: string, { tag, name, glottocode, sourceId, extra = {} }: Described): boolean {
  const own = Object.entries(extra).flatMap(([field, value]) => (/name|^iso/i.test(field) ? value : []));
  const meant = identifyLanguage(text).tag;
  return (
    [name, glottocode ?? '', sourceId ?? '', ...own].some((other) => other && slug(other) === slug(text)) ||
    (tag ? namesOfTag(tag).includes(slug(text)) : meant !== '' && isNameOfTag(name, meant))
  );
}

/** The language that any of its names or codes selects. One that several varieties share selects none. */
export function findLanguage<T extends Described>(languages: readonly T[], text: string): T | undefined {
  const key = languageKey(identifyLanguage(text));
  const found =
    languages.find((language) => language.name === text) ??
    languages.find((language) => languageKey(language) === key) ??
    languages.find(
      (language) => languageKey({ tag: '', name: language.name }) === languageKey({ tag: '', name: text }),
    );
  const others = found || !slug(text) ? [] : languages.filter((language) => alsoNames(text, language));
  return found ?? (others.length === 1 ? others[0] : undefined);
}

export function requireLanguage<T extends LanguageName>(languages: readonly T[], text: string): T {
  const found = findLanguage(languages, text);
  if (found) return found;
  throw new UserError(
    `There is no language "${text}" here, only: ${languages.map(languageLabel).join(', ') || 'none'}.`,
  );
}
