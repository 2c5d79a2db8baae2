// A word's sounds as detection compares them, without the differences that come from habits of transcription.
import { memoise } from '../../collections.ts';
import { bareSound, BOUNDARY, canonicalSound, isTone, isVowel } from '../../phonology/segments.ts';

/** Sounds past this many are not compared: they weigh next to nothing. */
export const LONGEST = 24;

export interface ComparedSound {
  /** Without diacritics, as it is compared across the list. */
  bare: string;
  /** As it is compared between two varieties. */
  full: string;
  type: 'consonant' | 'vowel' | 'tone';
}

export interface Reading {
  sounds: ComparedSound[];
  /** The places where its marked morphemes begin, the first apart. */
  boundaries: number[];
}

/** Diphthongs, nasal vowels, and prenasalised and labialised consonants are one segment to some and two to others. */
const soundsOf = memoise((segment: string): ComparedSound[] => {
  const bare = bareSound(segment).toLowerCase();
  if (isTone(segment)) return [{ bare, full: bare, type: 'tone' }];
  if (isVowel(bare)) {
    const isNasal = bare.length === 1 && segment.normalize('NFD').includes('\u0303');
    return [
      ...[...bare].map((part): ComparedSound => ({ bare: part, full: part, type: 'vowel' })),
      ...(isNasal ? soundsOf('n') : []),
    ];
  }
  const afterNasal = /^(?:[ⁿᵐᵑ]|[mnŋɲ](?=\p{Ll}))(.+)$/u.exec(segment)?.[1];
  if (afterNasal) return [...soundsOf(/^[bpvf]/.test(afterNasal) ? 'm' : 'n'), ...soundsOf(afterNasal)];
  if (/.ʷ/.test(segment)) return [...soundsOf(segment.replaceAll('ʷ', '') || 'w'), ...soundsOf('w')];
  return [{ bare, full: canonicalSound(segment), type: 'consonant' }];
});

/** A doubled sound is read as a single one. */
export function read(segments: readonly string[]): Reading {
  const { sounds, boundaries }: Reading = { sounds: [], boundaries: [] };
  for (const segment of segments)
    if (segment === BOUNDARY) boundaries.push(sounds.length);
    else
      for (const sound of soundsOf(segment))
        if (sounds.length < LONGEST && sound.bare !== sounds.at(-1)?.bare) sounds.push(sound);
  // A consonant often changes otherwise at the start of a word than elsewhere.
  if (sounds[0]?.type === 'consonant') sounds[0] = { ...sounds[0], full: `#${sounds[0].full}` };
  return { sounds, boundaries: boundaries.filter((place) => place > 0 && place < sounds.length) };
}
