// Segments that CLTS cannot read, and their replacement.
import { append, memoise } from '../collections.ts';
import type { Word } from '../lexicon/records.ts';
import { BOUNDARY, IPA_PIECE, splitIpa } from './segments.ts';
import { soundOf, withoutLookAlikes } from './sounds.ts';

export interface Fault {
  /** What is wrong, as a sentence. */
  problem: string;
  /** The space-separated segments that were probably meant; '' for none, and null where there is no telling. */
  fix: string | null;
}

/** Letters of other transcription systems (X-SAMPA, Americanist) that have one usual value. */
const OTHER_SYSTEMS: Record<string, string> = { '@': 'ə', '?': 'ʔ', š: 'ʃ', ž: 'ʒ', č: 'tʃ', ǰ: 'dʒ' };
/** Boundaries, gaps, stress and brackets, which are no sounds and need to be none. */
const PUNCTUATION = /^[-+_=#◦().ˈˌ‿/[\]*Ø\s]*$/u;
const DIACRITIC = /^[\p{M}\p{Lm}˞]+$/u;

const areSounds = (segments: string[]) => segments.every((segment) => segment === BOUNDARY || soundOf(segment));

export const faultOf = memoise((segment: string): Fault | null => {
  if (PUNCTUATION.test(segment)) return null;
  const corrected = withoutLookAlikes(segment);
  if (soundOf(segment))
    return corrected === segment ? null : { problem: 'It has a character that only looks like IPA.', fix: corrected };
  if (DIACRITIC.test(corrected)) return { problem: 'It is a diacritic without its letter.', fix: corrected };
  const translated = [...corrected].map((letter) => OTHER_SYSTEMS[letter] ?? letter).join('');
  if (soundOf(translated)) return { problem: 'It is not IPA.', fix: translated };
  const parts = translated.split(/(\+)/).flatMap((part) => (part === BOUNDARY ? part : splitIpa(part)));
  if (/[\p{L}\p{N}]/u.test(segment) && parts.join('') === translated && areSounds(parts)) {
    const problem = parts.includes(BOUNDARY) ? 'A boundary is joined to a sound.' : 'It is several sounds.';
    return { problem, fix: parts.join(' ') };
  }
  return /[\p{L}\p{N}]/u.test(segment)
    ? { problem: 'CLTS has no such sound.', fix: null }
    : { problem: 'It is not a sound.', fix: '' };
});

type Transcribed = Pick<Word, 'ipa' | 'segments'>;

/** A segment's sound, and what is written before it: a note that ends in a slash, or a mark of stress. */
function parted(token: string): { before: string; sound: string } {
  const before = /^(.*\/)?[ˈˌ]?/.exec(token)![0];
  return { before, sound: token.slice(before.length).normalize('NFC') };
}

const tokensOf = (segments: string) => segments.split(/\s+/).filter(Boolean);
const piecesOf = (ipa: string) => (ipa.normalize('NFD').match(IPA_PIECE) ?? []).map((piece) => piece.normalize('NFC'));

/** The faulty segments of some words' transcriptions, each with its words, the commonest first. */
export function findFaults<W extends Transcribed>(words: Iterable<W>): (Fault & { segment: string; words: W[] })[] {
  const found = new Map<string, W[]>();
  for (const word of words) {
    const written = word.segments ? tokensOf(word.segments).map((token) => parted(token).sound) : piecesOf(word.ipa);
    for (const segment of new Set(written)) if (faultOf(segment)) append(found, segment, word);
  }
  return [...found]
    .map(([segment, own]) => ({ segment, ...faultOf(segment)!, words: own }))
    .sort((a, b) => b.words.length - a.words.length);
}

/** A transcription with whole segments replaced. A replacement that is a diacritic joins the sound before it. */
export function replaceSegments(
  { ipa, segments }: Transcribed,
  replacements: ReadonlyMap<string, string>,
): Transcribed {
  const tokens: string[] = [];
  for (const token of tokensOf(segments)) {
    const { before, sound } = parted(token);
    const replacement = replacements.get(sound);
    if (replacement === undefined) tokens.push(token);
    else if (DIACRITIC.test(replacement)) tokens.push((tokens.pop() ?? '') + replacement);
    else if (replacement) tokens.push(before + replacement);
  }
  const pieces = piecesOf(ipa);
  const hasAny = (sounds: string[]) => sounds.some((sound) => replacements.has(sound));
  return {
    ipa: hasAny(pieces) ? pieces.map((piece) => replacements.get(piece)?.replaceAll(' ', '') ?? piece).join('') : ipa,
    segments: hasAny(tokensOf(segments).map((token) => parted(token).sound))
      ? tokens.join(' ').normalize('NFC')
      : segments,
  };
}
