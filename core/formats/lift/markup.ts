import type { Sense } from '../../lexicon/records.ts';
import type { Cells } from '../word-table/columns.ts';
import { escapeXml } from '../xml.ts';
import { traitOf } from './entry.ts';

/** A parser turns the line breaks in an attribute into spaces. */
export const attribute = (name: string, value: string): string =>
  ` ${name}="${escapeXml(value).replaceAll('\n', '&#10;')}"`;

export const form = (lang: string, text: string, name = 'form'): string =>
  `<${name}${attribute('lang', lang)}><text>${escapeXml(text)}</text></${name}>`;

/** An element with a text in one writing system, or nothing if there is no text. */
export const multitext = (name: string, lang: string, text: string | undefined, attributes = ''): string =>
  text ? `<${name}${attributes}>${form(lang, text)}</${name}>` : '';

export const grammar = (partOfSpeech: string | undefined): string =>
  partOfSpeech ? `<grammatical-info${attribute('value', partOfSpeech)}/>` : '';

export function phoneticSystem(lang: string): string {
  if (/fonipa/i.test(lang)) return lang;
  return lang.includes('-x-') ? lang.replace('-x-', '-fonipa-x-') : `${lang}-fonipa`;
}

/** `rest` is further XML of the sense. A gloss that is also the first translation is not English. */
export function senseMarkup(
  { gloss, translations = {}, partOfSpeech, definition }: Sense,
  lang: string,
  rest = '',
): string {
  const glosses = Object.entries(translations).filter(([tag]) => tag !== lang);
  if (gloss && glosses[0]?.[1] !== gloss) glosses.unshift([lang, gloss]);
  const parts = [
    grammar(partOfSpeech),
    ...glosses.map(([tag, text]) => form(tag, text, 'gloss')),
    multitext('definition', lang, definition),
    rest,
  ];
  return `<sense>${parts.join('')}</sense>`;
}

/** Kinword's cells as traits, which FieldWorks keeps without showing them. The etymon is an etymology that it shows. */
export const cellsMarkup = (cells: Cells): string[] =>
  Object.entries(cells).map(([column, value]) =>
    column === 'ETYMON'
      ? multitext(
          'etymology',
          'und',
          value,
          attribute('type', 'kinword') + attribute('source', cells['ETYMON_LANGUAGE'] ?? ''),
        )
      : `<trait${attribute('name', traitOf(column))}${attribute('value', value)}/>`,
  );
