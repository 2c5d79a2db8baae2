// Where a word's morphemes begin, and what becomes of each when the word is divided anew.
import { range } from '../collections.ts';
import { alignPair } from './alignment/pairwise.ts';
import {
  bareSound,
  BOUNDARY,
  morphemes,
  parseSegments,
  splitIpa,
  SYLLABLE_BREAK,
  isTone,
  withoutBoundaries,
} from './segments.ts';

/** A word's sounds, morpheme by morpheme. */
export type Morphemes = readonly (readonly string[])[];

/** A boundary is known by the number of sounds before it. */
export function boundariesOf(parts: Morphemes): number[] {
  let sounds = 0;
  return parts.slice(0, -1).map(({ length }) => (sounds += length));
}

/** As in "h a n d + b a g". */
export const showMorphemes = (parts: Morphemes): string => parts.map((part) => part.join(' ')).join(` ${BOUNDARY} `);

export const showGlosses = (glosses: readonly string[]): string =>
  glosses.map((gloss) => gloss || '?').join(` ${BOUNDARY} `);

/** Segments with these boundaries and no others. Notes on sounds, as in "a/b", and the sign of a kept boundary stay. */
export function withBoundaries(segments: string, boundaries: readonly number[]): string {
  const sounds = parseSegments(segments).filter((sound) => sound !== BOUNDARY);
  const isOneOfSyllables = !boundaries.length && morphemes(sounds).length > 1;
  const written: string[] = [];
  let [passed, sign] = [0, BOUNDARY];
  for (const token of segments.split(/\s+/).filter((token) => token && token !== SYLLABLE_BREAK)) {
    if (/^[+_#◦]$/.test(token)) sign = token;
    else if (!parseSegments(token).length) written.push(token);
    else {
      if (passed && boundaries.includes(passed)) written.push(sign);
      else if (passed && isOneOfSyllables && isTone(sounds[passed - 1]!)) written.push(SYLLABLE_BREAK);
      written.push(token);
      [passed, sign] = [passed + 1, BOUNDARY];
    }
  }
  return written.join(' ');
}

const isSameSounds = (a: Morphemes, b: Morphemes) => a.flat().join(' ') === b.flat().join(' ');

/** Whether two versions of a word have the same morphemes, though a sound may have been corrected in one. */
export const isDividedAlike = (a: Morphemes, b: Morphemes): boolean =>
  isSameSounds(a, b) ? boundariesOf(a).join() === boundariesOf(b).join() : a.length === b.length;

/** The positions of the sounds that answer to each other in two versions of a word. */
function matchSounds(before: readonly string[], after: readonly string[]): [number, number][] {
  const { columns } = alignPair(before.length, after.length, {
    match: (i, j) => (bareSound(before[i]!) === bareSound(after[j]!) ? 2 : -1),
    skipFirst: () => -1,
    skipSecond: () => -1,
  });
  return columns.filter(([i, j]) => i >= 0 && j >= 0);
}

const owners = (parts: Morphemes) => parts.flatMap((part, n) => part.map(() => n));

/** A word's boundaries in a new version of its sounds. */
export function carryBoundaries(parts: Morphemes, sounds: readonly string[]): number[] {
  const owner = owners(parts);
  const matched = matchSounds(parts.flat(), sounds);
  return matched.flatMap(([i, j], k) => (k && owner[i] !== owner[matched[k - 1]![0]] ? j : []));
}

/** The segments of a corrected transcription. What the old ones took for one sound or for two stays so, as do their boundaries. */
export function respellSegments(segments: string, ipa: string): string {
  const before = parseSegments(segments);
  const known = new Set(withoutBoundaries(before));
  const pieces = splitIpa(ipa);
  const sounds: string[] = [];
  for (let at = 0; at < pieces.length;) {
    const length = [3, 2].find((n) => at + n <= pieces.length && known.has(pieces.slice(at, at + n).join(''))) ?? 1;
    const sound = pieces.slice(at, (at += length)).join('');
    const cut = known.has(sound) ? 0 : before.findIndex((own, i) => i && before[i - 1]! + own === sound);
    sounds.push(...(cut > 0 ? before.slice(cut - 1, cut + 1) : [sound]));
  }
  const isKept = before.includes(BOUNDARY) && !sounds.includes(BOUNDARY);
  return isKept ? withBoundaries(sounds.join(' '), carryBoundaries(morphemes(before), sounds)) : sounds.join(' ');
}

/** For each old morpheme, how many of its sounds each new morpheme has. */
export function sharedSounds(before: Morphemes, after: Morphemes): number[][] {
  const shared = before.map(() => range(after.length).fill(0));
  const [from, to] = [owners(before), owners(after)];
  for (const [i, j] of matchSounds(before.flat(), after.flat())) shared[from[i]!]![to[j]!]!++;
  return shared;
}

/** Glosses as they are stored: without the blanks at the end. */
export const trimGlosses = (glosses: readonly (string | undefined)[]): string[] =>
  Array.from(glosses.slice(0, glosses.findLastIndex(Boolean) + 1), (gloss) => gloss ?? '');

/** Glosses as EDICTOR's column MORPHEMES has them: parted by spaces, with "?" for none. */
export const writeGlosses = (glosses: readonly string[]): string =>
  glosses.map((gloss) => gloss.replace(/\s+/g, '_') || '?').join(' ');

export const readGlosses = (cell: string): string[] =>
  trimGlosses(
    cell
      .normalize('NFC')
      .split(/\s+/)
      .filter((gloss) => gloss && gloss !== BOUNDARY)
      .map((gloss) => (gloss === '?' ? '' : gloss)),
  );
