import { UserError } from '../errors.ts';
import { identifyLanguage, languageLabel } from '../text/languages.ts';
import { baseTag } from '../text/normalise.ts';

/** Rows of what is written and what a reader of another language takes it for. */
export type LetterMap = [written: string, seen: string][];

const rows = (text: string): LetterMap => text.split(' ').map((row) => row.split(':') as [string, string]);

/** By "text language:reader's language". Only letters that the reader's alphabet lacks are mapped. */
export const READER_PRESETS: Record<string, LetterMap> = {
  'pl:cs': rows('ą:a ć:č ę:e ł:l ń:ň ś:š ź:ž ż:ž'),
  'pl:sk': rows('ą:a ć:č ę:e ł:l ń:ň ś:š ź:ž ż:ž'),
  'cs:pl': rows('á:a č:ć ď:d é:e ě:e í:i ň:ń ř:r š:ś ť:t ú:u ů:u ý:y ž:ż'),
  'sk:cs': rows('ä:a ĺ:l ľ:l ô:o ŕ:r'),
  'cs:sk': rows('ě:e ř:r ů:ú'),
  'uk:ru': rows('ґ:г є:е і:и ї:и'),
  'be:ru': rows('і:и ў:у'),
  'ru:bg': rows('ё:е ы:и э:е'),
};

const capitalise = (text: string) => text.replace(/^./u, (letter) => letter.toUpperCase());

/** Rewrites a word in one pass, longest match first. A row also covers its capitals, unless they have their own. */
export function readerOf(letters: LetterMap): (word: string) => string {
  const given = letters.map((row) => row.map((text) => text.trim().normalize('NFC'))).filter(([written]) => written);
  const forms = [(text: string) => text.toUpperCase(), capitalise, (text: string) => text];
  const map = new Map(forms.flatMap((form) => given.map(([written = '', seen = '']) => [form(written), form(seen)])));
  if (!map.size) return (word) => word;
  const longestFirst = [...map.keys()].sort((a, b) => b.length - a.length);
  const pattern = new RegExp(longestFirst.map((text) => RegExp.escape(text)).join('|'), 'gu');
  // A word that the map erases altogether stays as it is, so that every word has a score.
  return (word) => word.replace(pattern, (found) => map.get(found) ?? found).replaceAll(' ', '') || word;
}

/** "Polish:ces" as "pl:cs". */
export function readerKey(pair: string): string {
  const languages = pair.split(/[:,]/).map((name) => baseTag(languageLabel(identifyLanguage(name))));
  if (languages.length !== 2 || languages.includes(''))
    throw new UserError(`Name the text's language and the reader's, as in pl:cs, not as "${pair}".`);
  return languages.join(':');
}
