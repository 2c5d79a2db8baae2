import { commonest } from '../../collections.ts';
import { matchKey } from '../../text/normalise.ts';
import { transliterate } from '../../text/transliterate.ts';
import type { CostTable, Languages } from './costs.ts';

/** Turns a word into the units that are compared: letters or phonemes. */
export type Speller = (word: string) => string[];

export const MAX_LETTERS = 500;

/** Letters with their accents. Spaces are not compared; a hyphen is a letter like any other. */
const lettersOf = (text: string) => (/[\p{M} ]/u.test(text) ? (text.match(/[^ ]\p{M}*/gu) ?? []) : [...text]);

/** Common lower-case letters, which are their own match key. */
const PLAIN_WORD = /^[a-zà-öø-ÿąćčďęěłńňřśšťůźżžа-џ]+$/;

const SCRIPTS = 'Latin Cyrillic Greek Arabic Hebrew Armenian Georgian Devanagari Bengali Gurmukhi Gujarati Thai Lao'
  .split(' ')
  .map((script) => new RegExp(`\\p{Script=${script}}`, 'u'));

const scriptOf = (texts: readonly string[]) =>
  commonest(texts.slice(0, 500).map((text) => SCRIPTS.findIndex((script) => script.test(text))));

/** Spellers for both languages. Different scripts are compared in Latin letters, unless the cost table relates them. */
export function spellers(
  languages: Languages,
  samples: readonly [readonly string[], readonly string[]],
  table: CostTable,
): { spell: [Speller, Speller]; romanised: boolean } {
  const related = table.pairs.some(([foreign, native]) => scriptOf([foreign]) !== scriptOf([native]));
  const romanised = !related && samples.every((texts) => texts.length) && scriptOf(samples[0]) !== scriptOf(samples[1]);
  const speller = (tag: string) => (word: string) => {
    if (romanised) return lettersOf(transliterate(matchKey(word, tag), tag));
    return PLAIN_WORD.test(word) ? word.split('') : lettersOf(matchKey(word, tag));
  };
  return { spell: [speller(languages[0]), speller(languages[1])], romanised };
}
