// Aligned cognate sets, in the form in which patterns and predictions read them.
import { best } from '../collections.ts';
import { cellMarks, comparedRows } from '../phonology/alignment/marks.ts';
import type { Aligned, SetAligner } from '../phonology/alignment/members.ts';
import { BOUNDARY } from '../phonology/segments.ts';
import { BREAK, END, isSound, NO_SOUND, numberOf, START, TYPE_OF } from './sounds.ts';

/** A word, or one of its morphemes, as a member of a set. */
export interface SetMember extends Aligned {
  /** The word's ID, or '' for the set's etymon. */
  id: string;
  language: string;
}

/** A member's row. Every row of a set has a first column for the start of the word and a last one for its end. */
export interface Reflex {
  word: string;
  morpheme: number;
  language: string;
  cells: number[];
  /** For each column, the word's nearest sound on either side. */
  before: number[];
  after: number[];
  /** What may act on a sound from further off: a tone's onset, or else the next vowel or the one before. */
  distant: number[];
}

export interface ComparedSet {
  id: string;
  width: number;
  reflexes: Reflex[];
  /** The reflex that speaks for each language. Loans and doubtful members do not. */
  witnesses: Map<string, Reflex>;
}

function nearest(cells: readonly number[], step: 1 | -1, isWanted: (sound: number) => boolean): number[] {
  const found = cells.slice();
  let last = step > 0 ? START : END;
  for (let i = step > 0 ? 0 : cells.length - 1; i >= 0 && i < cells.length; i += step) {
    found[i] = last;
    if (isWanted(cells[i]!)) last = cells[i]!;
  }
  return found;
}

function distantSounds(cells: readonly number[]): number[] {
  const isVowel = (sound: number) => TYPE_OF[sound] === 'vowel';
  const [earlier, later] = [nearest(cells, 1, isVowel), nearest(cells, -1, isVowel)];
  let onset = NO_SOUND;
  return cells.map((sound, i) => {
    const isTone = TYPE_OF[sound] === 'tone';
    const distant = isTone ? onset : later[i] === END ? earlier[i]! : later[i]!;
    if (isTone || sound === BREAK) onset = NO_SOUND;
    else if (onset === NO_SOUND && isSound(sound)) onset = sound;
    return distant;
  });
}

/** `usual` gives one spelling to a sound that is written in several ways. */
export function alignMembers(
  members: readonly SetMember[],
  align: SetAligner,
  usual = (sound: string) => sound,
): Reflex[] {
  const alignment = align(members);
  return comparedRows(alignment).flatMap((compared, i) => {
    const [{ id, language, member }, row] = [members[i]!, alignment.rows[i]!];
    const marks = row.includes(BOUNDARY) ? cellMarks(row, alignment.marks[i]!) : [];
    const sounds = compared.map((sound, at) => (row[at] === BOUNDARY && !marks[at] ? BREAK : numberOf(usual(sound))));
    if (!sounds.some(isSound)) return [];
    const cells = [START, ...sounds, END];
    const isFilled = (sound: number) => sound !== NO_SOUND;
    const [before, after] = [nearest(cells, 1, isFilled), nearest(cells, -1, isFilled)];
    return { word: id, morpheme: member.morpheme, language, cells, before, after, distant: distantSounds(cells) };
  });
}

/** Of a language's several words in a set, the one most like the other languages' speaks for it. */
export function compareSet(
  id: string,
  reflexes: Reflex[],
  counts: (reflex: Reflex) => boolean = () => true,
): ComparedSet {
  const counted = reflexes.filter(counts);
  const likeness = ({ language, cells }: Reflex) => {
    let same = 0;
    for (const other of counted)
      if (other.language !== language) cells.forEach((sound, i) => (same += Number(sound === other.cells[i])));
    return same;
  };
  const witnesses = new Map<string, Reflex>();
  for (const [language, own] of Map.groupBy(counted, (reflex) => reflex.language))
    witnesses.set(language, own.length > 1 ? best(own, likeness)! : own[0]!);
  return { id, width: reflexes[0]?.cells.length ?? 0, reflexes, witnesses };
}
