// A long consonant is written as one sound (tː) or as two (t t), and eSpeak NG has both ways within one language.
import { isTone, isVowel } from './segments.ts';

const isConsonant = (sound: string) => /\p{L}/u.test(sound) && !isVowel(sound) && !isTone(sound);
const isLong = (sound: string) => sound.endsWith('ː') && isConsonant(sound);
const isDoubled = (sound: string, i: number, sounds: readonly string[]) =>
  sound === sounds[i + 1] && isConsonant(sound);

const split = (sounds: string[]) =>
  sounds.flatMap((sound) => (isLong(sound) ? [sound.slice(0, -1), sound.slice(0, -1)] : sound));

const join = (sounds: string[]) =>
  sounds.flatMap((sound, i) =>
    isDoubled(sound, i, sounds) ? [] : i && isDoubled(sounds[i - 1]!, i - 1, sounds) ? `${sound}ː` : sound,
  );

/** Writes long consonants as most words do in the first of these lists that leans either way. */
export function geminatesLike(lists: readonly (readonly string[][])[]): (sounds: string[]) => string[] {
  for (const words of lists) {
    const lead =
      words.filter((sounds) => sounds.some(isDoubled)).length - words.filter((sounds) => sounds.some(isLong)).length;
    if (lead) return lead > 0 ? split : join;
  }
  return (sounds) => sounds;
}
