// Takes apart a gloss as word lists write it: "to burn (intr.)", "the bark, rind" or "FLY_1".
import { unique } from '../collections.ts';
import { fold, plainWidth } from '../text/normalise.ts';

export const GLOSS_LANGUAGES = {
  en: 'English',
  de: 'German',
  es: 'Spanish',
  fr: 'French',
  it: 'Italian',
  pl: 'Polish',
  pt: 'Portuguese',
  ru: 'Russian',
  zh: 'Chinese',
} as const;
export type GlossLanguage = keyof typeof GLOSS_LANGUAGES;

export type PartOfSpeech = '' | 'noun' | 'verb' | 'adjective';

export interface Gloss {
  /** All its words, with their accents. */
  whole: string;
  /** The alternatives that it gives outside brackets, without articles or accents. */
  heads: string[];
  /** The words in brackets. */
  remarks: string[];
  partOfSpeech: PartOfSpeech;
}

const ARTICLES: Partial<Record<GlossLanguage, RegExp>> = {
  en: /^(the|an?) /,
  de: /^(der|die|das|eine?) /,
  es: /^(el|la|los|las|una?) /,
  fr: /^(le|la|les|l|une?) /,
  it: /^(il|lo|la|l|i|gli|le|un[oa]?) /,
  pt: /^(os?|as?|uma?) /,
};

const MARKS: [PartOfSpeech, RegExp][] = [
  ['verb', /^(to|v|vb|verb|verbe|verbo|vi|vt|tr|intr|trans|intrans|transitive|intransitive)$/],
  ['noun', /^(the|n|nn|noun|nom|subst)$/],
  ['adjective', /^(adj|adjective|adjectif|adjetivo)$/],
];

const BRACKETED = /[([{][^)\]}]*[)\]}]?/g;

export const wordsIn = (text: string): string[] => text.match(/[\p{L}\p{M}]+|\d+/gu) ?? [];

export function parseGloss(given: string, language: GlossLanguage): Gloss {
  // A number at either end counts rows or homonyms, unless it is all that there is.
  const text = plainWidth(given.normalize('NFC'))
    .toLowerCase()
    .replace(/^\d+[._)]\s*(?=\p{L})|(?<=\p{L})_?\d+$/gu, '')
    .replace(/(?<=\p{L})[ _]([nv]|vb|adj)\.?$|,\s*(to|the)$/u, (_, mark, word) => ` (${mark ?? word})`);
  const remarks = wordsIn(fold(text.match(BRACKETED)?.join(' ') ?? ''));
  let partOfSpeech =
    MARKS.find(([, mark]) =>
      remarks.some((word, i) => mark.test(word) && (!/^t[oh]/.test(word) || (!i && remarks.length === 1))),
    )?.[0] ?? '';
  const heads = fold(text.replace(BRACKETED, ' '))
    .split(/[,;/、=~]| or /)
    .map((head) => {
      const plain = wordsIn(head).join(' ');
      const [article] = ARTICLES[language]?.exec(plain) ?? [];
      const [to] = (language === 'en' && /^to (be )?/.exec(plain)) || [];
      partOfSpeech ||= article ? 'noun' : to === 'to ' ? 'verb' : '';
      return plain.slice((article ?? to ?? '').length);
    });
  return { whole: wordsIn(text).join(' '), heads: unique(heads.filter(Boolean)), remarks, partOfSpeech };
}
