import { sameData, unique } from '#core/collections.ts';
import { MACHINE_SEGMENTED } from '#core/contract/proposals.ts';
import type { Fields, Word } from '#core/lexicon/records.ts';
import { withBoundaries } from '#core/phonology/boundaries.ts';
import type { Orthography } from '#core/phonology/orthography.ts';
import { withoutBoundaries } from '#core/phonology/segments.ts';
import { markedBoundaries } from '#core/proposals/morphemes/boundary-evidence.ts';

/** The fields that give a word the proposed boundaries, unless it has changed since. Its segments stay as written. */
export function splitAsProposed(
  word: Word,
  orthography: Orthography,
  proposed: string,
  inBulk: boolean,
): Partial<Fields<'word'>> | undefined {
  const [sounds, marked] = [orthography.sounds(word), proposed.split(' ')];
  if (word.morphemeGlosses.length || !sameData(sounds, withoutBoundaries(marked))) return undefined;
  return {
    segments: withBoundaries(word.segments || sounds.join(' '), markedBoundaries(marked)),
    ...(!word.segments && { derivedSegments: true }),
    ...(inBulk && { tags: unique([...word.tags, MACHINE_SEGMENTED]) }),
  };
}
