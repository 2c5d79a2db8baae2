import { memoise } from '../collections.ts';
import { bareSound, isTone, isVowel } from './segments.ts';

/** Sounds that often turn into one another, after the SCA classes of List (2012). */
const MEMBERS = {
  P: 'p b ɓ ʘ',
  B: 'f ɸ β pf bv',
  W: 'w v ʋ ʍ ɰ ⱱ',
  M: 'm ɱ',
  N: 'n ɳ ɲ ŋ ɴ ȵ',
  T: 't d ʈ ɖ ɗ ȶ ȡ',
  D: 'θ ð þ đ',
  S: 's z ʃ ʒ ʂ ʐ ɕ ʑ ç ʝ ɧ ß',
  C: 'ts dz tʃ dʒ tɕ dʑ tʂ dʐ ʈʂ ɖʐ c ɟ ʄ tθ',
  K: 'k g q ɢ ɠ',
  G: 'x ɣ χ',
  H: 'h ɦ ʔ ħ ʕ ʜ',
  L: 'l ɭ ʎ ɫ ł ɬ ɮ ʟ ȴ',
  R: 'r ɾ ɹ ɻ ɽ ʀ ʁ ɺ',
  J: 'j ɥ',
  A: 'a ɑ ᴀ',
  E: 'e ɛ ə ɘ ɜ ɐ æ ɤ ɞ ɚ ɝ ʌ ᴇ',
  I: 'i ɪ ɨ ɯ ı ɩ ɿ ʅ ᵻ',
  O: 'ɒ ɶ',
  U: 'o ɔ ø œ ɵ',
  Y: 'u ʊ y ʏ ʉ ɷ ʮ ʯ ᵿ',
};
const CLASS_OF = new Map(
  Object.entries(MEMBERS).flatMap(([name, sounds]) => sounds.split(' ').map((sound) => [sound, name] as const)),
);

export const TONE_CLASS = '1';
export const UNKNOWN_CLASS = '0';

export const soundClass = memoise((segment: string): string => {
  if (isTone(segment)) return TONE_CLASS;
  const bare = bareSound(segment).toLowerCase();
  // A prenasalised stop belongs with the stop.
  const core = /^[mnŋɲ][^aeiou]/.test(bare) ? bare.slice(1) : bare;
  return CLASS_OF.get(core) ?? CLASS_OF.get(core.slice(0, 2)) ?? CLASS_OF.get(core.charAt(0)) ?? UNKNOWN_CLASS;
});

export type SoundType = 'consonant' | 'vowel' | 'tone';

export const soundType = memoise((segment: string): SoundType =>
  isTone(segment) ? 'tone' : isVowel(bareSound(segment)) ? 'vowel' : 'consonant',
);

/** Classes joined by a common sound change: lenition, palatalisation, rhotacism, a step in vowel height. */
const RELATED = new Set(
  'PB PW BW BH MN TD TC TS DS SC KC KG KS KH GH GS SH LR LJ CJ GW TR AE AO EI OU UY AU IY'
    .split(' ')
    .flatMap((pair) => [pair, pair.charAt(1) + pair.charAt(0)]),
);

const SCORES = {
  consonant: { identical: 5, sameClass: 4, related: 1.5, other: -2 },
  vowel: { identical: 2.5, sameClass: 2, related: 1, other: 1 },
  tone: { identical: 1, sameClass: 0.5, related: 0.5, other: 0.5 },
};

/** How well two sounds match when nothing is known of their languages. */
export function soundScore(a: string, b: string): number {
  const type = soundType(a);
  const classes = soundClass(a) + soundClass(b);
  // A glide and its vowel are one sound in two positions.
  if (type !== soundType(b)) return ['JI', 'IJ', 'WY', 'YW'].includes(classes) ? 0 : -9;
  const scores = SCORES[type];
  if (a === b) return scores.identical;
  if (classes[0] === classes[1] && classes[0] !== UNKNOWN_CLASS) return scores.sameClass;
  return RELATED.has(classes) ? scores.related : scores.other;
}

export const gapScore = (segment: string): number => (soundType(segment) === 'consonant' ? -2 : -1);

const FAMILIES = {
  labial: 'PB',
  dental: 'TD',
  sibilant: 'SC',
  velar: 'KG',
  laryngeal: 'H',
  nasal: 'MN',
  liquid: 'LR',
  glide: 'WJ',
  vowel: 'AEIOUY',
  tone: TONE_CLASS,
};

/** The broad group by which a sound is coloured. */
export const soundFamily = (segment: string): string =>
  Object.entries(FAMILIES).find(([, classes]) => classes.includes(soundClass(segment)))?.[0] ?? 'other';
