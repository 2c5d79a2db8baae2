// Sounds as small numbers, for the loops that compare every site with every other.
import { Vocabulary } from '../collections.ts';
import { soundClass, soundType } from '../phonology/classes.ts';
import { BOUNDARY, GAP } from '../phonology/segments.ts';

const sounds = new Vocabulary();
const classes = new Vocabulary();

/** The text, class and type of each numbered sound. The numbers differ between sessions, so no tie is settled by them. */
export const SOUNDS: readonly string[] = sounds.items;
export const CLASS_OF: number[] = [];
export const TYPE_OF: ('consonant' | 'vowel' | 'tone' | '')[] = [];

/** What stands before a word's first sound and after its last. No segment has a space. */
const MARKS = [GAP, BOUNDARY, ' start', ' end'];

export function numberOf(sound: string): number {
  const number = sounds.id(sound);
  if (number === CLASS_OF.length) {
    const isMark = MARKS.includes(sound);
    CLASS_OF.push(classes.id(isMark ? sound : soundClass(sound)));
    TYPE_OF.push(isMark ? '' : soundType(sound));
  }
  return number;
}

export const [NO_SOUND, BREAK, START, END] = MARKS.map(numberOf) as [number, number, number, number];

export const isSound = (number: number): boolean => number > END;
