import { memoise } from '../collections.ts';
import { bareSound, isTone } from '../phonology/segments.ts';

/**
 * Speech as a foreigner hears it, one character a sound. Beside the usual letters, S, Z, C and J are ʃ, ʒ, tʃ and dʒ,
 * c is ts, h is any back fricative, y is any front rounded vowel and @ is any weak central one.
 */
const BROAD = {
  a: 'ɑæ',
  e: 'ɛ',
  i: 'ɪᵻ',
  o: 'ɔɒ',
  u: 'ʊɯ',
  y: 'ʏøœʉɵɶ',
  '@': 'əɐɨʌɜɘɚɤ',
  b: 'βɓ',
  d: 'ðɟɖɗ',
  f: 'ɸ',
  g: 'ɣ',
  h: 'xɦçχħ',
  j: 'ʝɥ',
  k: 'q',
  l: 'ʎɫɭɬ',
  m: 'ɱ',
  n: 'ŋɲɳ',
  r: 'ɾɹʁʀɻɽ',
  s: 'θ',
  t: 'cʈ',
  v: 'ʋ',
  S: 'ʃɕʂɧ',
  Z: 'ʒʑʐ',
};
const BROAD_OF = new Map(Object.entries(BROAD).flatMap(([broad, sounds]) => [...sounds].map((own) => [own, broad])));
const AFFRICATES: Record<string, string> = { ts: 'c', dz: 'c', tʃ: 'C', tɕ: 'C', tʂ: 'C', dʒ: 'J', dʑ: 'J', sx: 'S' };

const single = (text: string) => text.replace(/(.)\1+/g, '$1');

const broadSound = memoise((phoneme: string): string => {
  if (isTone(phoneme)) return '';
  const bare = single(bareSound(phoneme).replaceAll('ʔ', ''));
  const broad = AFFRICATES[bare] ?? [...bare].map((sound) => BROAD_OF.get(sound) ?? sound).join('');
  // Those who have no nasal vowels hear a vowel and an n.
  return phoneme.normalize('NFD').includes('\u0303') ? `${broad}n` : broad;
});

/** No real word is longer, and the rest of a longer string tells nothing more. */
const LONGEST = 63;

/** Length, of a sound or of a doubled letter, is not heard. */
export const broadSounds = (phonemes: readonly string[]): string =>
  single(phonemes.map(broadSound).join('')).slice(0, LONGEST);

export const broadLetters = (letters: readonly string[]): string => single(letters.join('')).slice(0, LONGEST);

const VOWELS = 'aeiouy@';
const pairs = (text: string) => new Set(text.split(' '));
/** Neighbouring vowels; consonants that differ in voice or by one step; glides and their vowels. */
const NEAR = pairs(
  'ae ei ou ao yi yu ye yo pb td kg fv sz SZ CJ bv ij uw vw sS zZ cC cs CS JZ hg hk mn lr uv tc kC gJ jZ lw lj',
);
/** A sound, and a Latin letter that commonly spells it. */
const SPELLED = pairs('Ss Sx Cc cz kc kq Zz Zj Jg Jj wu ji jy vw yu yo iy zs sc');

function substitution(heard: string, known: string, isLetter: boolean): number {
  const vowels = VOWELS.includes(heard) && VOWELS.includes(known);
  // A weak vowel could be any vowel, so hearing one confirms none.
  if (vowels && heard === '@') return 0.5;
  if (heard === known || (isLetter && SPELLED.has(heard + known))) return 0;
  if (NEAR.has(heard + known) || NEAR.has(known + heard) || (vowels && known === '@')) return 0.25;
  return vowels ? 0.5 : 1;
}

/** A character's row or column in a table of costs. Those past ASCII are rare, and equal only themselves. */
const slot = (code: number) => (code < 128 ? code : 128 + (code & 127));

const substitutions = memoise((isLetter: boolean) => {
  const costs = new Float32Array(256 * 256).fill(1);
  for (let i = 0; i < 256; i++) costs[i * 257] = 0;
  const symbols = [...'abcdefghijklmnopqrstuvwxyz@SZCJ'];
  for (const heard of symbols)
    for (const known of symbols)
      costs[heard.charCodeAt(0) * 256 + known.charCodeAt(0)] = substitution(heard, known, isLetter);
  return costs;
});

export interface GapCosts {
  /** A sound that was heard and that the listener's word lacks. */
  extraSound: number;
  /** A vowel of the listener's word that was not heard. A lost consonant costs 1. */
  lostVowel: number;
}

/** Makes a measure, from 0 to 1, of how like a heard word is to the sounds, or the letters, of a known one. */
export function likeness({ extraSound, lostVowel }: GapCosts, of: 'sounds' | 'letters') {
  const costs = substitutions(of === 'letters');
  const lost = new Float32Array(256).fill(1);
  for (const vowel of VOWELS) lost[vowel.charCodeAt(0)] = lostVowel;
  const [row, slots] = [new Float64Array(LONGEST + 1), new Uint8Array(LONGEST)];
  return (heard: string, known: string): number => {
    const { length } = known;
    row[0] = 0;
    for (let j = 0; j < length; j++) row[j + 1] = row[j]! + lost[(slots[j] = slot(known.charCodeAt(j)))]!;
    for (let i = 0; i < heard.length; i++) {
      const from = slot(heard.charCodeAt(i)) * 256;
      let diagonal: number = row[0]!;
      let left: number = (row[0] = diagonal + extraSound);
      for (let j = 0; j < length; j++) {
        const above = row[j + 1]!;
        const inserted = left + lost[slots[j]!]!;
        left = diagonal + costs[from + slots[j]!]!;
        if (inserted < left) left = inserted;
        if (above + extraSound < left) left = above + extraSound;
        row[j + 1] = left;
        diagonal = above;
      }
    }
    return heard && known ? Math.max(0, 1 - row[length]! / Math.max(heard.length, length)) : 0;
  };
}
