import { memoise, unique } from '../../collections.ts';
import type { Row } from '../../lexicon/records.ts';
import { commonLanguage } from '../../text/language-names.ts';
import { findLanguage, identifyLanguage } from '../../text/languages.ts';
import { baseTag, fold } from '../../text/normalise.ts';
import { transliterate } from '../../text/transliterate.ts';
import type { ExperimentOptions } from './options.ts';

export const EXCLUSIONS = [
  'knows the language',
  'knows a few words',
  'took part before',
  'left out by hand',
  'made up',
] as const;
export type Exclusion = (typeof EXCLUSIONS)[number];

const wordsIn = (text: string, tag: string) => fold(transliterate(text.toLowerCase(), tag)).match(/\p{L}+/gu) ?? [];

const namer = memoise((locale: string) => new Intl.DisplayNames(locale, { type: 'language', fallback: 'none' }));

/** English names are bundled, so that they are the same in the window and on the command line. */
const nameIn = (locale: string, tag: string) =>
  (locale === 'en' || !Intl.DisplayNames.supportedLocalesOf(locale).length
    ? commonLanguage(tag)?.name
    : namer(locale).of(tag)) ?? '';

/** The words of a language's name in several languages. */
const namesOf = (tag: string, locales: string[]) =>
  unique(locales.flatMap((locale) => wordsIn(nameIn(locale, tag), locale)));

/** What speakers and their neighbours also call a language. One name stands for its forms in other languages. */
const OTHER_NAMES: Record<string, string> = {
  bs: 'serbokroatisch serbo',
  ca: 'valencian valencia',
  es: 'castellano castilian kastilisch',
  fa: 'farsi',
  hr: 'serbokroatisch serbo',
  nl: 'hollands hollandisch vlaams flemish flamisch flamand',
  ro: 'moldovan moldavian moldoveneasca',
  sr: 'serbokroatisch serbo',
};

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
/** The languages whose names a word is compared with: those with a two-letter code, and some neighbours of theirs. */
const OTHERS = [
  ...LETTERS.flatMap((a) => LETTERS.map((b) => a + b)),
  ...'rue szl csb hsb dsb nds gsw scn ast'.split(' '),
];

/** How much of a name a word has, if it is that name or a form of it, as "polsky" is of "polština"; else 0. */
function likeness(word: string, name: string): number {
  if (word === name) return Infinity;
  let shared = 0;
  while (shared < word.length && word[shared] === name[shared]) shared++;
  const ending = word.slice(shared);
  // Three letters are enough only between Slavic endings, as in "rusky" and "ruština".
  const isStem =
    shared > 3 || (shared === 3 && /^e?[cs]?k[aeijoy]*$/.test(ending) && /^([ct]ina|s?k)/.test(name.slice(3)));
  return isStem && ending.length <= 4 && name.length - shared <= 5 ? shared : 0;
}

/** Tells whether an answer to the questionnaire names a language: in English, in itself or in the readers' language. */
const mentionsOf = memoise((pair: string) => {
  const [foreign = '', native = ''] = pair.split(':');
  const [tag, readers] = [foreign, native].map((label) => baseTag(identifyLanguage(label).tag)) as [string, string];
  const locales = ['en', readers].filter(Boolean);
  const names = tag ? [...namesOf(tag, [...locales, tag]), ...(OTHER_NAMES[tag]?.split(' ') ?? [])] : [];
  let rivals: string[] | undefined;
  const namesIt = memoise((word: string) => {
    const own = Math.max(0, ...names.map((name) => likeness(word, name)));
    if (!own || own === Infinity) return own > 0;
    rivals ??= OTHERS.filter((other) => Intl.getCanonicalLocales(other)[0] !== tag).flatMap((other) =>
      namesOf(other, locales),
    );
    return rivals.every((name) => likeness(word, name) < own);
  });
  // A name of several words, such as "Upper Sorbian", is only found whole.
  const isOneWord = names.length > 0 && namesOf(tag, ['en']).length === 1;
  const whole = [
    identifyLanguage(foreign).name,
    ...(tag ? [...locales, tag].map((locale) => nameIn(locale, tag)) : []),
  ];
  return memoise((text: string) => {
    const codes = [...text.split(/[,;/+&]/), ...(text.match(/\b[A-Z]{2,3}\b/g) ?? [])].filter((part) => part.trim());
    const words = wordsIn(text, readers);
    return (
      findLanguage(codes.map(identifyLanguage), foreign) !== undefined ||
      whole.some((name) => name && ` ${words.join(' ')} `.includes(` ${wordsIn(name, readers).join(' ')} `)) ||
      (isOneWord && words.some(namesIt))
    );
  });
});

/** Why a respondent's answers do not count, or ''. `earlier` says whether their Prolific ID has answered before. */
export function exclusionOf(
  { excluded, skill, background }: Pick<Row<'respondent'>, 'excluded' | 'skill' | 'background'>,
  { pair, excludeFrom, earlier }: { pair: string; earlier: boolean } & Pick<ExperimentOptions, 'excludeFrom'>,
): Exclusion | '' {
  if (excluded !== null) return excluded ? 'left out by hand' : '';
  const names = (field: string) => Boolean(background[field]) && mentionsOf(pair)(background[field]!);
  if ((skill ?? 0) > 1 || names('native')) return 'knows the language';
  if (excludeFrom === 'few-words' && (skill || names('others'))) return 'knows a few words';
  return earlier ? 'took part before' : '';
}
