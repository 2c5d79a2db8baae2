import { UserError } from '../errors.ts';
import { baseTag, slug, tidy } from './normalise.ts';

export interface LanguageName {
  /** The shortest BCP 47 tag, or '' for a variety that has none. */
  tag: string;
  name: string;
}

const english = new Intl.DisplayNames('en', { type: 'language', fallback: 'none', languageDisplay: 'standard' });
const scripts = new Intl.DisplayNames('en', { type: 'script', fallback: 'none' });

const OTHER_NAMES = {
  slovene: 'sl',
  azeri: 'az',
  rumanian: 'ro',
  castilian: 'es',
  farsi: 'fa',
  moderngreek: 'el',
  bengali: 'bn',
};
let tagsByName: Map<string, string> | undefined;

/** Knows the English and native names of the languages that have a two-letter code. */
function tagOfName(name: string): string | undefined {
  if (!tagsByName) {
    tagsByName = new Map(Object.entries({ ...OTHER_NAMES, brazilianportuguese: 'pt-BR', europeanportuguese: 'pt' }));
    for (const first of 'abcdefghijklmnopqrstuvwxyz')
      for (const second of 'abcdefghijklmnopqrstuvwxyz') {
        const known = english.of(first + second);
        if (known) tagsByName.set(slug(known), Intl.getCanonicalLocales(first + second)[0] ?? '');
      }
    for (const tag of 'ro it fr es pt ca de nl da sv pl cs sk sl hr bg ru uk el tr'.split(' '))
      tagsByName.set(slug(new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag), tag);
  }
  return tagsByName.get(slug(name));
}

/** Reads "ro", "ron", "rum", "pt_BR" or "CS-01" as a tag. */
function tagOfCode(code: string): string | undefined {
  const [, language, script, region] =
    /^([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_](?:([a-z]{2}|\d{3})|\d\d))?$/i.exec(code) ?? [];
  if (!language) return undefined;
  const locale = new Intl.Locale([language, script, region].filter(Boolean).join('-'));
  // In "ro_word", the four letters are no script.
  if (!english.of(locale.language) || (locale.script && !scripts.of(locale.script))) return undefined;
  // European Portuguese and Spanish are the defaults, so "pt-PT" and "it-IT" say no more than "pt" and "it".
  const home = locale.region?.toLowerCase() === locale.language;
  const usualScript = locale.script === new Intl.Locale(locale.language).maximize().script;
  return [locale.language, usualScript ? '' : locale.script, home ? '' : locale.region].filter(Boolean).join('-');
}

/** The language that a code, a tag or a name stands for, if it is a known one. */
export function knownLanguage(text: string): LanguageName | undefined {
  const label = tidy(text);
  // A capitalised word of three letters is a name (Bai, Mon), not a code.
  const tag = (/^[A-Z][a-z]{2}$/.test(label) ? undefined : tagOfCode(label)) ?? tagOfName(label) ?? regional(label);
  return tag ? { tag, name: english.of(tag) ?? label } : undefined;
}

/** Reads back a name such as "Portuguese (Brazil)". */
function regional(label: string): string | undefined {
  const base = label.endsWith(')') && tagOfName(label.split('(')[0] ?? '');
  if (!base) return undefined;
  const tags = 'BR US GB CA MX AR CH BE AT MD 419'.split(' ').map((region) => `${base}-${region}`);
  return tags.find((tag) => slug(english.of(tag) ?? '') === slug(label));
}

/** Any label as a language: a known one, or a variety of that name. */
export function identifyLanguage(text: string): LanguageName {
  const name = tidy(text);
  return knownLanguage(name) ?? { tag: /^[a-z]{3}$/.test(name) ? name : '', name };
}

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

export const languageKey = (language: LanguageName): string =>
  language.tag || tidy(language.name).toLowerCase().replaceAll('_', ' ');

export const namesLanguage = (text: string, tag: string): boolean =>
  baseTag(languageKey(identifyLanguage(text))) === baseTag(tag).toLowerCase();

const SLAVIC = new Set('be bg bs cs hr mk pl ru sk sl sr uk'.split(' '));

export const isSlavic = (tag: string): boolean => SLAVIC.has(baseTag(tag));

export function findLanguage<T extends LanguageName>(languages: readonly T[], text: string): T | undefined {
  const key = languageKey(identifyLanguage(text));
  return (
    languages.find((language) => language.name === text) ??
    languages.find((language) => languageKey(language) === key) ??
    languages.find((language) => languageKey({ tag: '', name: language.name }) === languageKey({ tag: '', name: text }))
  );
}

export function requireLanguage<T extends LanguageName>(languages: readonly T[], text: string): T {
  const found = findLanguage(languages, text);
  if (found) return found;
  throw new UserError(
    `There is no language "${text}" here, only: ${languages.map(languageLabel).join(', ') || 'none'}.`,
  );
}
