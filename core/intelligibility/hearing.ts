import { memoise, obtain } from '../collections.ts';
import { bareSound, isTone, isVowel, soundOf } from '../phonology/sounds.ts';
import { substitutionCost, type Unit } from './sound-costs.ts';

/** A word as the numbers of its units, in a string so that it can be a key. */
export type EncodedWord = string;

/** Far more than the sounds and letters of any set of languages. Further ones share the last number. */
const MOST_UNITS = 1024;

/** No real word is longer, and the rest of a longer string tells nothing more. */
const LONGEST = 63;

const units: Unit[] = [];
const codes = new Map<string, string>();
/** The cost of each heard unit (row) for each known one (column). */
const costs = new Float32Array(MOST_UNITS * MOST_UNITS);

function codeOf(unit: Unit): string {
  return obtain(codes, `${unit.symbol} ${unit.isLetter ? 'letter' : unit.stress}`, () => {
    if (units.length === MOST_UNITS) return String.fromCharCode(MOST_UNITS - 1);
    const code = units.push(unit) - 1;
    units.forEach((other, i) => {
      if (!unit.isLetter) costs[code * MOST_UNITS + i] = substitutionCost(unit, other);
      if (!other.isLetter) costs[i * MOST_UNITS + code] = substitutionCost(other, unit);
    });
    return String.fromCharCode(code);
  });
}

/** Length, of a sound or of a doubled letter, is not heard. */
const single = (text: string) => text.replace(/(.)\1+/g, '$1');

/** Phonemes that a foreigner hears as other sounds than their symbols suggest. eSpeak NG writes Swedish ɧ as sx. */
const HEARD_AS: Record<string, string[]> = { r̝: ['r', 'ʒ'], r̝̊: ['r', 'ʃ'], sx: ['ʃ'], ɧ: ['ʃ'] };

/** A phoneme as plain sounds: a diphthong is two vowels, and a nasal vowel is a vowel and an n. */
const plainSounds = memoise((phoneme: string): string[] => {
  if (isTone(phoneme)) return [];
  if (Object.hasOwn(HEARD_AS, phoneme)) return HEARD_AS[phoneme]!;
  const bare = single(bareSound(phoneme).replaceAll('ʔ', ''));
  const sounds = soundOf(bare)?.features['manner'] === 'affricate' ? [bare] : [...bare];
  return phoneme.normalize('NFD').includes('\u0303') ? [...sounds, 'n'] : sounds;
});

const [codePhoneme, codeStressed, codeUnstressed] = [undefined, 'stressed' as const, 'unstressed' as const].map(
  (stress) =>
    memoise((phoneme: string) => {
      const sounds = plainSounds(phoneme);
      const nucleus = sounds.findIndex(isVowel);
      const stressAt = (i: number) =>
        !isVowel(sounds[i]!) ? undefined : stress && i > nucleus ? 'unstressed' : stress;
      return sounds.map((symbol, i) => codeOf({ symbol, stress: stressAt(i) })).join('');
    }),
);

/** `stress` is the place of the stressed phoneme, or -1 if that is not known. */
export function codeSounds(phonemes: readonly string[], stress = -1): EncodedWord {
  const coded = phonemes.map((own, i) =>
    (stress < 0 ? codePhoneme : i === stress ? codeStressed : codeUnstressed)!(own),
  );
  return coded
    .join('')
    .replace(/(.)\1+/gs, '$1')
    .slice(0, LONGEST);
}

const codeLetter = memoise((symbol: string) => codeOf({ symbol, isLetter: true }));

export const codeLetters = (letters: readonly string[]): EncodedWord =>
  [...single(letters.join(''))].slice(0, LONGEST).map(codeLetter).join('');

/** A sound that was heard inside the word and that the listener's word lacks costs 1. */
export interface GapCosts {
  /** A sound that was heard after the end of the listener's word, where it may be an ending. */
  extraEnding: number;
  /** A sound of the listener's word that was not heard. */
  lostSound: number;
}

const row = new Float64Array(LONGEST + 1);

/** How like a heard word is to a known one, from 0 to 1: one less the cheapest alignment's cost over their mean length. */
export function likeness(heard: EncodedWord, known: EncodedWord, { extraEnding, lostSound }: GapCosts): number {
  const { length } = known;
  if (!heard || !length) return 0;
  for (let j = 0; j <= length; j++) row[j] = j * lostSound;
  for (let i = 0; i < heard.length; i++) {
    const from = heard.charCodeAt(i) * MOST_UNITS;
    let diagonal: number = row[0]!;
    let left: number = (row[0] = diagonal + 1);
    for (let j = 0; j < length; j++) {
      const above = row[j + 1]!;
      const [lost, extra] = [left + lostSound, above + (j === length - 1 ? extraEnding : 1)];
      left = diagonal + costs[from + known.charCodeAt(j)]!;
      if (lost < left) left = lost;
      if (extra < left) left = extra;
      row[j + 1] = left;
      diagonal = above;
    }
  }
  return Math.max(0, 1 - (2 * row[length]!) / (heard.length + length));
}

/** The likeness of a heard word to the start of a known one that is no longer, sound by sound; 0 if it is below `least`. */
export function likenessInPlace(heard: EncodedWord, known: EncodedWord, extraEnding: number, least: number): number {
  const size = (heard.length + known.length) / 2;
  const most = (1 - least) * size;
  let cost = (heard.length - known.length) * extraEnding;
  for (let i = 0; i < known.length && cost <= most; i++)
    cost += costs[heard.charCodeAt(i) * MOST_UNITS + known.charCodeAt(i)]!;
  return cost <= most ? 1 - cost / size : 0;
}
