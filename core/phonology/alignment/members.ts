import { commonest } from '../../collections.ts';
import type { Member, Word } from '../../lexicon/records.ts';
import type { Orthography } from '../orthography.ts';
import { bareSound, GAP, morphemes, parseSegments } from '../segments.ts';
import { alignSounds, withoutGaps, type Alignment } from './sounds.ts';

export interface Aligned {
  word: Word;
  member: Pick<Member, 'alignment' | 'morpheme'>;
  orthography: Orthography;
}

/** The part of a word that its membership is about. */
export const memberSounds = ({ word, member, orthography }: Aligned): string[] =>
  member.morpheme ? (morphemes(orthography.sounds(word))[member.morpheme - 1] ?? []) : orthography.rootSounds(word);

/** A saved alignment, unless the word has been changed since. */
function savedRow(item: Aligned): string[] | undefined {
  if (!item.member.alignment) return undefined;
  const row = item.member.alignment
    .split(' ')
    .flatMap((cell) => (cell === GAP || cell === '+' ? cell : parseSegments(cell)));
  const letters = (sounds: string[]) => sounds.map(bareSound).join('');
  const fits = [memberSounds(item), item.orthography.sounds(item.word)].some(
    (sounds) => letters(sounds) === letters(withoutGaps(row)),
  );
  return fits ? row : undefined;
}

/** The alignment of a set's words: as saved where it was, with the other words fitted in. */
export function alignMembers(items: Aligned[]): { rows: Alignment; saved: boolean } {
  const saved = items.map(savedRow);
  // Rows of another width were aligned in another set.
  const width = commonest(saved.flatMap((row) => row?.length ?? []));
  const fixed = new Map(saved.flatMap((row, i) => (row && row.length === width ? [[i, row] as const] : [])));
  return { rows: alignSounds(items.map(memberSounds), fixed), saved: fixed.size > 0 };
}
