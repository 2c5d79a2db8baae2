// Splits words into morphemes. What is recorded about a morpheme follows it when the word's boundaries change.
import { best, range, unique } from '#core/collections.ts';
import { UserError } from '#core/errors.ts';
import type { Fields, Language, Member, Word } from '#core/lexicon/records.ts';
import { resizeRow } from '#core/phonology/alignment/boundaries.ts';
import { readRow } from '#core/phonology/alignment/marks.ts';
import { memberSounds } from '#core/phonology/alignment/members.ts';
import {
  boundariesOf,
  carryBoundaries,
  isDividedAlike,
  sharedSounds,
  trimGlosses,
  withBoundaries,
  type Morphemes,
} from '#core/phonology/boundaries.ts';
import { Orthography, type Written } from '#core/phonology/orthography.ts';
import { bareSound } from '#core/phonology/segments.ts';
import { sum } from '#core/stats/basic.ts';
import { similarity } from '#core/text/levenshtein.ts';
import { count, tidy } from '#core/text/normalise.ts';
import { orthographyOf } from '../alignments.ts';
import type { Store } from '../store.ts';
import type { Writer } from '../writer.ts';
import { absorbMembership } from './sets.ts';

export const morphemesOf = (store: Store, word: Word): string[][] =>
  orthographyOf(store, word.language).morphemes(word);

/** So many of a set's other words are enough to tell which piece of a split morpheme belongs there. */
const MOST_MATES = 20;

/** The sounds by which other words are in a membership's set. */
function matesOf(store: Store, { cognateSet, word }: Member): string[][] {
  const others = store.where('member', 'cognateSet', [cognateSet]).filter((other) => other.word !== word);
  return others.slice(0, MOST_MATES).map((member) => {
    const mate = store.require('word', member.word);
    return memberSounds({ word: mate, member, orthography: orthographyOf(store, mate.language) }).map(bareSound);
  });
}

/** For each old morpheme, the new one that takes its place: the piece most like its set, or else the longest. */
function heirsOf(store: Store, members: Member[], shared: number[][], after: Morphemes): number[] {
  return shared.map((sounds, old) => {
    const pieces = range(after.length).filter((n) => sounds[n]);
    const member = members.find(({ morpheme }) => morpheme === old + 1);
    const mates = member && pieces.length > 1 ? matesOf(store, member) : [];
    const likeness = (n: number) => sum(mates.map((mate) => similarity(mate, after[n]!.map(bareSound))));
    const longestFirst = pieces.sort((a, b) => sounds[b]! - sounds[a]!);
    return best(longestFirst, likeness) ?? -1;
  });
}

function followAlignment(writer: Writer, id: string, before: Morphemes, after: Morphemes, old: number, heir: number) {
  const member = writer.require('member', id);
  if (!member.alignment || before[old]!.join() === after[heir]!.join()) return;
  const width = ({ alignment }: Member) => readRow(alignment).row.length;
  const others = writer.store
    .where('member', 'cognateSet', [member.cognateSet])
    .filter((other) => other.id !== id && width(other) === width(member));
  const start = (parts: Morphemes, n: number) => boundariesOf(parts)[n - 1] ?? 0;
  const saved = [member, ...others].map(({ alignment }) => alignment);
  const isSameSounds = before.flat().join() === after.flat().join();
  const rows = isSameSounds && resizeRow(saved, before[old]!, after[heir]!, start(after, heir) - start(before, old));
  writer.update('member', id, { alignment: rows ? rows[0] : '' });
  if (rows)
    others.forEach((other, i) => {
      if (readRow(rows[i + 1]!).row.join() !== readRow(other.alignment).row.join())
        writer.update('member', other.id, { alignment: rows[i + 1] });
    });
}

/** Moves glosses, memberships and their alignments from a word's old morphemes to its new ones. */
function follow(writer: Writer, word: Word, before: Morphemes, after: Morphemes): void {
  if (isDividedAlike(before, after)) return;
  const members = writer.store
    .where('member', 'word', [word.id])
    .filter(({ morpheme }) => morpheme)
    .sort((a, b) => a.slot - b.slot);
  // What was recorded for morphemes that the word lacked has been waiting for it to be split.
  if (Math.max(word.morphemeGlosses.length, ...members.map(({ morpheme }) => morpheme)) > before.length) return;
  const shared = sharedSounds(before, after);
  const heirs = heirsOf(writer.store, members, shared, after);
  const formersOf = (heir: number) => range(before.length).filter((old) => heirs[old] === heir);
  const glosses = after.map((_, heir) => unique(formersOf(heir).flatMap((old) => word.morphemeGlosses[old] || [])));
  writer.update('word', word.id, { morphemeGlosses: trimGlosses(glosses.map((own) => own.join('.'))) });

  const membersOf = (old: number) => members.filter(({ morpheme }) => morpheme === old + 1);
  for (const { id } of formersOf(-1).flatMap(membersOf)) writer.remove('member', id);
  for (const heir of range(after.length)) {
    // Of morphemes that are joined, the longest stays in its set.
    const coded = formersOf(heir).filter((old) => membersOf(old).length);
    const main = best(coded, (old) => shared[old]![heir]!);
    if (main === undefined) continue;
    for (const member of coded.filter((old) => old !== main).flatMap(membersOf))
      absorbMembership(writer, membersOf(main)[0]!.id, member);
    for (const { id } of membersOf(main)) {
      writer.update('member', id, { morpheme: heir + 1 });
      followAlignment(writer, id, before, after, main, heir);
    }
  }
}

/** Segments that are worked out only to hold these boundaries, or none if the word has them anyway. */
function deriveSegments(word: Written, boundaries: number[], orthography: Orthography) {
  const plain = { ...word, segments: '' };
  return boundariesOf(orthography.morphemes(plain)).join() === boundaries.join()
    ? { segments: '', derivedSegments: false }
    : { segments: withBoundaries(orthography.sounds(plain).join(' '), boundaries), derivedSegments: true };
}

const soundsOf = (word: Written, orthography: Orthography) => orthography.morphemes(word).flat();

/** Whether a word's segments were worked out from its IPA or spelling, and have not been changed since. */
export const hasDerivedSegments = (word: Fields<'word'>, orthography: Orthography): boolean =>
  word.derivedSegments &&
  soundsOf({ ...word, segments: '' }, orthography).join() === soundsOf(word, orthography).join();

/** Derived segments for a word's present IPA or spelling, with the boundaries that it had `before`. */
export const segmentsAnew = (word: Written, before: Morphemes, orthography: Orthography) =>
  deriveSegments(word, carryBoundaries(before, soundsOf({ ...word, segments: '' }, orthography)), orthography);

/** Changes a word's fields. `former` is its language's orthography, where that has just been changed. */
export function changeWord(writer: Writer, id: string, values: Partial<Fields<'word'>>, former?: Orthography): void {
  const { store } = writer;
  const stored = writer.require('word', id);
  writer.update('word', id, values);
  const word = writer.require('word', id);
  if (!former && (['form', 'ipa', 'segments', 'language'] as const).every((field) => word[field] === stored[field]))
    return;
  const [was, orthography] = [former ?? orthographyOf(store, stored.language), orthographyOf(store, word.language)];
  const before = was.morphemes(stored);
  if (word.segments !== stored.segments)
    writer.update('word', id, { derivedSegments: Boolean(word.segments) && hasDerivedSegments(word, orthography) });
  else if (hasDerivedSegments(stored, was)) writer.update('word', id, segmentsAnew(word, before, orthography));
  const after = orthography.morphemes(writer.require('word', id));
  follow(writer, stored, before, after);
  // Glosses that are given with the segments are meant for the new morphemes.
  writer.update('word', id, { morphemeGlosses: values.morphemeGlosses });
}

/** Keeps the morphemes of a language's words after its table of spellings has changed. */
export function respellWords(writer: Writer, former: Language): void {
  const divided = `language = ? AND ipa = '' AND (derivedSegments OR morphemeGlosses <> '[]'
    OR EXISTS (SELECT 1 FROM member WHERE member.word = word.id AND morpheme))`;
  const orthography = new Orthography(former);
  for (const { id } of writer.store.select('word', divided, former.id)) changeWord(writer, id, {}, orthography);
}

/** Gives a word these boundaries and no others. Each is the number of sounds before it. */
export function splitWord(writer: Writer, id: string, boundaries: number[]): void {
  const word = writer.require('word', id);
  const orthography = orthographyOf(writer.store, word.language);
  const sounds = soundsOf(word, orthography).length;
  if (boundaries.some((boundary) => boundary < 1 || boundary >= sounds))
    throw new UserError(`A boundary must lie between two sounds, and “${word.form}” has ${count(sounds, 'sound')}.`);
  const inOrder = unique(boundaries).sort((a, b) => a - b);
  const values =
    word.segments && !hasDerivedSegments(word, orthography)
      ? { segments: withBoundaries(word.segments, inOrder) }
      : deriveSegments(word, inOrder, orthography);
  changeWord(writer, id, values);
}

/** The word, if it has that morpheme. */
export function requireMorpheme(store: Store, id: string, morpheme: number): Word {
  const word = store.require('word', id);
  const { length } = morphemesOf(store, word);
  if (morpheme > length)
    throw new UserError(`“${word.form}” has ${count(length, 'morpheme')}, so there is no morpheme ${morpheme}.`);
  return word;
}

export function glossMorpheme(writer: Writer, id: string, morpheme: number, gloss: string): void {
  const glosses = [...requireMorpheme(writer.store, id, morpheme).morphemeGlosses];
  glosses[morpheme - 1] = tidy(gloss);
  writer.update('word', id, { morphemeGlosses: trimGlosses(glosses) });
}
