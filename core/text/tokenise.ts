import { baseTag, matchKey } from './normalise.ts';

/** Letters and digits, joined by single apostrophes, hyphens or middle dots. Invisible characters do not break a word. */
const WORD =
  /[\p{L}\p{N}][\p{L}\p{M}\p{N}\u00ad\u200b-\u200d\u2060\ufeff]*(?:['’‘`´·\-‐‑][\p{L}\p{N}][\p{L}\p{M}\p{N}\u00ad\u200b-\u200d\u2060\ufeff]*)*/gu;
const JOINERS = /['’‘`´ʼ\-‐‑]/;
const HYPHENS = /[-‐‑]/;

/** In these languages an apostrophe ends an elided word (l'homme); elsewhere it is a letter (ng'ombe, м'ясо). */
const ELIDING = new Set(['fr', 'it', 'ca', 'pt', 'ro', 'oc', 'co', 'sc', 'rm', 'en', 'es', 'de', 'nl', 'tr', 'el']);
const UNSPLIT = /^(aujourd|prud|presqu)['’‘`´ʼ](hui|hom|île)/i;

/** What is left of a function word once it is split off, and common stop lists lack. */
const CLITICS: Record<string, string> = {
  fr: 'jusqu lorsqu puisqu quoiqu quelqu ci là',
  it: 'd m t s v n un quest quell nessun ciascun tutt anch com cos senz quand ch gl',
  ca: 'd l m n s t ls ns hi ho ne',
  pt: 'd lo la los las lho lha mo ma n',
  ro: 'l i s n m v c d a o ți mi și ne vă dintr printr într ul lui lor ului',
  en: 's t d ll re ve m don doesn didn isn aren wasn weren hasn haven hadn wouldn couldn shouldn',
  de: 's',
  nl: 's t n',
};

export const cliticsOf = (tag: string): string[] => CLITICS[baseTag(tag)]?.split(' ') ?? [];

export interface Token {
  /** The token's match key. */
  key: string;
  start: number;
  end: number;
}

/** Calls back with each word as written and where it starts. Compounds, elisions and hyphenated clitics are split. */
export function scanWords(text: string, tag: string, found: (word: string, start: number) => void): void {
  const separators = ELIDING.has(baseTag(tag)) ? JOINERS : HYPHENS;
  WORD.lastIndex = 0;
  for (let match = WORD.exec(text); match; match = WORD.exec(text)) {
    const word = match[0];
    if (!separators.test(word) || UNSPLIT.test(word)) {
      found(word, match.index);
      continue;
    }
    let start = match.index;
    for (const part of word.split(separators)) {
      if (part) found(part, start);
      start += part.length + 1;
    }
  }
}

export function tokenise(text: string, tag: string): Token[] {
  const tokens: Token[] = [];
  scanWords(text, tag, (word, start) => tokens.push({ key: matchKey(word, tag), start, end: start + word.length }));
  return tokens;
}

export const isNumeric = (token: string): boolean => /\p{N}/u.test(token);
