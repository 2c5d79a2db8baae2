import { whole } from './numbers.ts';

const INVISIBLE = /[\u00ad\u200b\u2060\ufeff]/g;
/** Latin, IPA and Cyrillic letters with single spaces between them are tidy as they stand. */
const MAY_BE_UNTIDY = /[^ -~\u00c0-\u02ff\u0400-\u047f]|^ | $| {2}/;
const APOSTROPHES = /[’‘`´ʼ]/g;

/** Text as it is stored: NFC, single spaces, nothing invisible. */
export const tidy = (text: string): string =>
  MAY_BE_UNTIDY.test(text) ? text.replace(INVISIBLE, '').replace(/\s+/g, ' ').trim().normalize('NFC') : text;

/** Text with ordinary letters, digits and signs for the full-width ones of East Asian keyboards. */
export const plainWidth = (text: string): string =>
  /[\uff01-\uff5e\u3001]/.test(text)
    ? text.replace(/[\uff01-\uff5e]/g, (sign) => sign.normalize('NFKC')).replaceAll('、', ',')
    : text;

export const baseTag = (tag: string): string => tag.split('-')[0] ?? '';

/** A word's standard spelling. Romanian cedillas are a legacy of old code pages; Turkish ones are real. */
export function standardSpelling(text: string, tag: string): string {
  if (baseTag(tag) !== 'ro') return text;
  return text.replace(/[şţŞŢ]/g, (letter) => 'șțȘȚ'.charAt('şţŞŢ'.indexOf(letter)));
}

export function lowerCase(text: string, tag: string): string {
  return /^(tr|az|crh|gag|tt)(-|$)/.test(tag) ? text.toLocaleLowerCase('tr') : text.toLowerCase();
}

/** The spelling under which a corpus token and a lexicon word are the same word. */
export const matchKey = (text: string, tag: string): string =>
  standardSpelling(lowerCase(tidy(text), tag), tag).replace(APOSTROPHES, "'");

/** Letters whose accent or ligature Unicode does not decompose. */
const PLAIN: Record<string, string> = { ł: 'l', œ: 'oe', æ: 'ae', ß: 'ss', ø: 'o', đ: 'd', ħ: 'h', ı: 'i', ς: 'σ' };

/** Removes accents from lower-case text. Vowel signs of other scripts are letters, so they stay. */
export function stripAccents(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f\u1dc0-\u1dff]/g, '')
    .replace(/[łœæßøđħıς]/g, (letter) => PLAIN[letter] ?? letter)
    .normalize('NFC');
}

/** Text without case or accents, for searching and for comparing names. */
export const fold = (text: string): string => stripAccents(matchKey(text, ''));

/** A header or label reduced to its letters and digits. */
export const slug = (text: string): string => fold(plainWidth(text)).replace(/[^\p{L}\p{N}]+/gu, '');

export const count = (n: number, noun: string, plural = `${noun}s`): string => `${whole(n)} ${n === 1 ? noun : plural}`;
