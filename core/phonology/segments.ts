import { isTone } from './sounds.ts';

export { bareSound, canonicalSound, isTone, isVowel } from './sounds.ts';

export const GAP = '-';
export const BOUNDARY = '+';
/** After a tone, it says that the morpheme goes on. */
export const SYLLABLE_BREAK = '.';

const SEGMENT =
  /[\d⁰¹²³⁴-⁹₀-₉˥-˩]+|[-+_= ]+|[ⁿᵐᵑ]?(?:t[ʃɕʂs]|d[ʒʑʐz]|[\p{Ll}\p{Lu}\p{Lo}])(?:[\u0361\u035c]\p{L}|(?![ˈˌ])[\p{M}\p{Lm}˞:'’])*/gu;

/** A segment, or a character that is part of none. */
export const IPA_PIECE = new RegExp(`${SEGMENT.source}|[^]`, 'gu');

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
