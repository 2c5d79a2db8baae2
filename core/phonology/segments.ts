export const GAP = '-';
export const BOUNDARY = '+';

const TONE = /^[\d⁰¹²³⁴-⁹₀-₉˥-˩]+$/u;
const VOWELS = 'aeiouyɐɑɒæɘəɚɛɜɝɞɤɨɪɯɵɶœøɔʉʊʌʏıɩɷɿʅʮʯᴀᴇᵻᵿ';

export const isTone = (segment: string): boolean => TONE.test(segment);

export const isVowel = (segment: string): boolean => VOWELS.includes(segment.normalize('NFD').charAt(0) || ' ');

const SEGMENT =
  /[\d⁰¹²³⁴-⁹₀-₉˥-˩]+|[-+_= ]+|[ⁿᵐᵑ]?(?:t[ʃɕʂs]|d[ʒʑʐz]|[\p{Ll}\p{Lu}\p{Lo}])(?:[\u0361\u035c]\p{L}|[\p{M}\p{Lm}˞:'’])*/gu;

/** Splits a transcription into sounds. Affricates and diacritics stay whole; a space or hyphen is a morpheme boundary. */
export function splitIpa(ipa: string): string[] {
  const found = ipa.normalize('NFD').replace(/[ˈˌ.]/g, '').match(SEGMENT) ?? [];
  return trimBoundaries(
    found.map((part) => (/^[-+_= ]/.test(part) ? BOUNDARY : part.replace(':', 'ː').normalize('NFC'))),
  );
}

/** Reads space-separated segments, with EDICTOR's and CLDF's conventions: "a/b" stands for b, "_" and "#" are boundaries. */
export function parseSegments(text: string): string[] {
  const parts = text.split(/\s+/).map((part) => part.slice(part.lastIndexOf('/') + 1).replace(/^[ˈˌ]/, ''));
  const sounds = parts.filter((part) => !/^[-()?.Ø]*$/.test(part));
  return trimBoundaries(sounds.map((part) => (/^[_#◦]$/.test(part) ? BOUNDARY : part.normalize('NFC'))));
}

/** Drops boundaries that separate nothing. */
export function trimBoundaries(segments: string[]): string[] {
  const kept = segments.filter((segment, i) => segment !== BOUNDARY || (i > 0 && segments[i - 1] !== BOUNDARY));
  return kept.at(-1) === BOUNDARY ? kept.slice(0, -1) : kept;
}

export const withoutBoundaries = (segments: readonly string[]): string[] =>
  segments.filter((segment) => segment !== BOUNDARY);

/** A word's morphemes: what its boundaries separate or, where it has none, its tone-bearing syllables. */
export function morphemes(segments: readonly string[]): string[][] {
  const marked = segments.includes(BOUNDARY);
  const parts: string[][] = [[]];
  for (const segment of segments) {
    if (segment !== BOUNDARY) parts.at(-1)!.push(segment);
    if (marked ? segment === BOUNDARY : isTone(segment)) parts.push([]);
  }
  return parts.filter((part) => part.length);
}

const LIGATURES: Record<string, string> = { ʦ: 'ts', ʣ: 'dz', ʧ: 'tʃ', ʤ: 'dʒ', ʨ: 'tɕ', ʥ: 'dʑ', ɡ: 'g' };

/** One spelling for a sound that IPA can write in several ways. */
export const canonicalSound = (segment: string): string =>
  segment
    .replace(/[ʦʣʧʤʨʥɡ]/g, (letter) => LIGATURES[letter] ?? letter)
    .replace(/[\u0361\u035c]/g, '')
    .replace(/(\p{Lm})\1/gu, '$1');

/** A sound without its diacritics. */
export function bareSound(segment: string): string {
  if (isTone(segment)) return segment.normalize('NFKC');
  // The cedilla of ç makes another letter, not a variant of c.
  const letters = canonicalSound(segment).replaceAll('ç', '\0').normalize('NFD');
  return letters.replace(/[\p{M}\p{Lm}˞:'’.]/gu, '').replaceAll('\0', 'ç') || segment;
}
