import { memoise } from '../collections.ts';
import { baseTag, matchKey } from './normalise.ts';

/** In these languages an apostrophe ends an elided word (l'homme); elsewhere it is a letter (ng'ombe, м'ясо). */
const ELIDING = new Set(['fr', 'it', 'ca', 'pt', 'ro', 'oc', 'co', 'sc', 'rm', 'en', 'es', 'de', 'nl', 'tr', 'el']);
const UNSPLIT = /^(aujourd|prud|presqu).(hui|hom|île)/i;

/** What a character does in a word. Marks and invisible characters carry one on, but do not start one. */
const [UNSEEN, LETTER, MARK, DOT, APOSTROPHE, MODIFIER, OTHER] = [0, 1, 2, 3, 4, 5, 6];
const PATTERNS: [RegExp, number][] = [
  [/ʼ/, MODIFIER],
  [/[\p{L}\p{N}]/u, LETTER],
  [/\p{M}|[\u00ad\u200b-\u200d\u2060\ufeff]/u, MARK],
  [/·/, DOT],
  [/['’‘`´]/, APOSTROPHE],
];
const kinds = new Uint8Array(0x10000);

/** The kind of the character that starts with this code unit. The second half of a pair is of its first half's kind. */
function kindAt(text: string, at: number, unit: number): number {
  const known = kinds[unit]!;
  if (known !== UNSEEN) return known;
  const isHalf = unit >= 0xd800 && unit <= 0xdfff;
  const from = isHalf && unit >= 0xdc00 && (text.codePointAt(at - 1) ?? 0) > 0xffff ? at - 1 : at;
  const character = String.fromCodePoint(text.codePointAt(from)!);
  const kind = PATTERNS.find(([pattern]) => pattern.test(character))?.[1] ?? OTHER;
  if (!isHalf) kinds[unit] = kind;
  return kind;
}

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

/**
 * Makes a function that calls back with where each word of a text starts and ends, and a hash of its spelling.
 * Compounds, elisions and hyphenated clitics are split. It copies nothing, for it reads every word of a corpus.
 */
export function wordScanner(tag: string) {
  const eliding = ELIDING.has(baseTag(tag));
  const starts = (kind: number) => kind === LETTER || (kind === MODIFIER && !eliding);
  const joins = (text: string, kind: number, start: number, at: number) => {
    if (kind === MODIFIER && !eliding) return true;
    if (at + 1 === text.length || !starts(kindAt(text, at + 1, text.charCodeAt(at + 1)))) return false;
    return (
      kind === DOT ||
      !eliding ||
      (at - start > 3 && UNSPLIT.exec(text.slice(start, at + 4))?.[1]?.length === at - start)
    );
  };
  return (text: string, found: (start: number, end: number, hash: number) => void): void => {
    const { length } = text;
    for (let at = 0; at < length; at++) {
      let code = text.charCodeAt(at);
      if (code === 32) continue;
      if (!starts(kindAt(text, at, code))) continue;
      const start = at;
      let hash = code;
      while (++at < length) {
        code = text.charCodeAt(at);
        if (code < 97 || code > 122) {
          const kind = code === 32 ? OTHER : kindAt(text, at, code);
          if (kind > MARK && (kind === OTHER || !joins(text, kind, start, at))) break;
        }
        hash = Math.imul(hash, 0x01000193) ^ code;
      }
      found(start, at, hash);
    }
  };
}

const scannerOf = memoise(wordScanner);

/** Calls back with each word as written and where it starts. */
export function scanWords(text: string, tag: string, found: (word: string, start: number) => void): void {
  scannerOf(tag)(text, (start, end) => found(text.slice(start, end), start));
}

export function tokenise(text: string, tag: string): Token[] {
  const tokens: Token[] = [];
  scanWords(text, tag, (word, start) => tokens.push({ key: matchKey(word, tag), start, end: start + word.length }));
  return tokens;
}

export const isNumeric = (token: string): boolean => /\p{N}/u.test(token);
