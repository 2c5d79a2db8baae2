import { obtain } from '../collections.ts';
import { sum } from '../stats/basic.ts';
import { isSlavic } from '../text/languages.ts';
import { baseTag, lowerCase, standardSpelling, stripAccents, tidy } from '../text/normalise.ts';
import { transliterate } from '../text/transliterate.ts';
import { spokenForm } from '../text/abbreviations.ts';
import { countNuclei } from './nuclei.ts';

const LETTERS = '[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}]*';
const THOUSANDS = '(?<![\\d.,])\\d{1,3}(?: \\d{3})+(?:,\\d+)?(?!\\d)';
/** What is read out as a unit, with its full stop: a word, a number or a sign such as %. */
const SPOKEN = new RegExp(
  `${THOUSANDS}|${LETTERS}(?:(?:['’‘\`´·‐‑-]|(?<=\\d)[.,:](?=\\d)|(?<=(?:^|\\P{L})\\p{L}{1,3})\\.(?=\\p{L}{1,2}(?!\\p{L})))${LETTERS})*[°.]?|[\\p{Sc}%‰&+=§@]`,
  'gu',
);

export const spokenWords = (text: string): string[] => text.match(SPOKEN) ?? [];

const GROUPS: Record<string, string> = {
  en: 'ai au ay ea ee ei eu ey ie io oa oe oi oo ou oy ua ui uy',
  es: 'ai au ay ue ey oa oe oi oy ua ui uy',
  fr: 'ai ay au eil eu ie ee ille oi ou oo ui ue io eau oeu uoi',
  it: 'iai iei uoi',
};

/** The published letter rules: vowel letters, less one for each listed group and for a final e in English and French. */
export function syllablesByLetters(word: string, tag: string): number {
  const [language, lower] = [baseTag(tag), word.normalize('NFC').toLowerCase()];
  const vowels = stripAccents(transliterate(lower, tag)).match(/[aeiouy]/g)?.length ?? 0;
  const groups = sum(GROUPS[language]?.split(' ').map((group) => lower.split(group).length - 1) ?? []);
  return Math.max(1, vowels - groups - Number(/^(en|fr)$/.test(language) && /e\.?$/.test(lower)));
}

/** eSpeak's transcription of a text in one voice. */
export interface Voice {
  id: string;
  transcribe: (text: string) => string;
}

const VOWEL_LETTER = /[aeiouyаеёиіїоуыэюяєъαεηιουω]/;
/** Languages that write a vowel in every syllable. */
const VOWEL_FOR_EACH = /^(fr|es|it|pt|ro|ca|pl)$/;
const ROMAN = /^(?=[IVX]{2}|[VX]e)(X{0,3})(IX|IV|V?I{0,3})(e|ème)?$/;
const ROMAN_UNITS = ['', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'];

/** Counts syllables as they are spoken or, without a voice, by the letter rules. */
export class SyllableCounter {
  readonly tag: string;
  readonly method: 'phonemes' | 'letters';
  readonly #language: string;
  readonly #voice: Voice | undefined;
  readonly #known = new Map<string, number>();
  readonly #said = new Map<string, number>();

  constructor(tag: string, voice: Voice | undefined) {
    [this.tag, this.#voice, this.#language] = [tag, voice, baseTag(voice?.id ?? tag)];
    this.method = voice ? 'phonemes' : 'letters';
  }

  /** The spoken units of a text, each with its syllables. */
  scan(text: string, found: (word: string, syllables: number) => void): void {
    const words = spokenWords(tidy(text));
    // A headline in capitals is not a row of acronyms.
    const shouted = words.length > 2 && !/\p{Ll}/u.test(text);
    for (const word of words) {
      const key = shouted ? lowerCase(word, this.tag) : word;
      let syllables = this.#known.get(key);
      if (syllables === undefined) this.#known.set(key, (syllables = this.#unit(key)));
      found(word, syllables);
    }
  }

  count(text: string): number {
    let total = 0;
    this.scan(text, (_word, syllables) => (total += syllables));
    return total;
  }

  #say(text: string): number {
    return obtain(this.#said, text, () => {
      const spelling = standardSpelling(text, this.tag);
      return countNuclei(this.#voice!.transcribe(spelling), spelling.toLowerCase(), this.#voice!.id);
    });
  }

  #spell(letters: string): number {
    return sum([...letters].map((letter) => Math.max(1, this.#say(letter.toUpperCase()))));
  }

  #unit(unit: string): number {
    if (!this.#voice) return syllablesByLetters(unit, this.tag);
    // A voice reads only so much at once, and some scripts put no spaces between words.
    if (unit.length > 120) return sum(unit.match(/[^]{1,60}/gu)!.map((part) => this.count(part)));
    const written = unit.replace(/[’‘`´ʼ]/g, "'").replace(/[‐‑]/g, '-');
    const spoken = spokenForm(written, this.#language);
    if (spoken) return this.count(spoken);
    if (/^\p{Lu}\.$|^(\p{L}\.)+\p{L}\.?$/u.test(written)) return this.#spell(written.replaceAll('.', ''));
    const word = written.replace(/\.$/, '');
    if (/\d/.test(word)) return this.#number(word);
    // An elided word with no vowel of its own joins the next: l'UE, qu'il.
    const elided = /^(fr|it|ca)$/.test(this.#language) && /^(?:[cdjlmnstv]|qu)'(.+)/i.exec(word);
    if (elided) return this.#unit(elided[1]!);
    if (/\p{Lu}{2}/u.test(word)) return this.#capitals(word);
    return this.#word(lowerCase(word, this.tag));
  }

  #word(word: string): number {
    if (isSlavic(this.#language) && !VOWEL_LETTER.test(stripAccents(word))) {
      // The voices would spell out a preposition such as "v", and a word such as "vlk".
      if (/^[vwkszhвксзйжб]$/.test(word)) return 0;
      if (/^(cs|sk)$/.test(this.#language) && /.[rlŕĺ]./.test(word))
        return word.match(/(?<=[^rl])[rlŕĺ]/g)?.length ?? 1;
    }
    // The Japanese voice reads no kanji; most have two morae.
    if (this.#language === 'ja') return this.#say(word.replace(/\p{sc=Han}/gu, 'かな'));
    // Some voices read a word such as Portuguese "é" as the name of its letter.
    const most = (VOWEL_FOR_EACH.test(this.#language) && stripAccents(word).match(/[aeiouy]/g)?.length) || Infinity;
    const said = Math.min(most, this.#say(word.replace('-t-', '-t')));
    // A voice names each letter of a script that it cannot read.
    const spelledOut = said > word.length && VOWEL_LETTER.test(stripAccents(word));
    return spelledOut ? syllablesByLetters(word, this.tag) : Math.max(1, said);
  }

  #capitals(word: string): number {
    const parts = word.split(/[-.]|'(?=\p{Lu})/u);
    if (parts.length > 1)
      return sum(
        parts.map((part, i) =>
          word.includes(`${part}'`) && !i ? this.#word(`${part}'a`.toLowerCase()) - 1 : this.#unit(part),
        ),
      );
    const roman = ROMAN.exec(word);
    if (roman) return this.#number(`${roman[1]!.length * 10 + ROMAN_UNITS.indexOf(roman[2]!)}${roman[3] ?? ''}`);
    const letters = /^(\p{Lu}{2,5})('?s)?$/u.exec(word)?.[1] ?? '';
    const vowels = [...stripAccents(letters.toLowerCase())].filter((letter) => VOWEL_LETTER.test(letter)).length;
    if (letters && (vowels === 0 || vowels === letters.length)) return this.#spell(letters);
    // The voice knows common acronyms, and spells out what cannot be pronounced.
    return Math.max(1, this.#say(letters || lowerCase(word, this.tag)));
  }

  #number(word: string): number {
    const measure = /^([\d.,]+)(\p{L}{2,})$/u.exec(word);
    const unit = measure && spokenForm(measure[2]!, this.#language);
    if (unit && !/^(st|nd|rd|th)$/.test(measure[2]!)) return this.#number(measure[1]!) + this.count(unit);
    // English says its years in halves: nineteen eighty-four.
    const year = this.#language === 'en' && /^(1[1-9]|20(?!0))(\d\d)(?:'?s)?$/.exec(word);
    if (year) return this.#say(year[1]!) + this.#say(year[2] === '00' ? 'hundred' : year[2]!.replace(/^0/, 'oh '));
    // The degree sign marks an ordinal in Italian, and no voice reads groups of digits as one number.
    return this.#say(word.replaceAll(' ', '').replace(/°$/, this.#language === 'it' ? 'º' : '°'));
  }
}
