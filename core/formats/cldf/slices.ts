// CLDF says that Segment_Slice counts segments, but Lexibank's datasets count morphemes in it.
import { range } from '../../collections.ts';
import { BOUNDARY, morphemes } from '../../phonology/segments.ts';

export interface Sliced {
  /** Places and ranges such as "3:5", counted from 1. */
  slice: string[];
  segments: string;
}

const placesIn = (slice: string[]) =>
  slice.flatMap((part) => {
    const [from = 1, to = from] = part.split(':').map(Number);
    return range(Math.max(0, Math.min(to - from + 1, 1000)) || 0).map((i) => from + i);
  });

const countMorphemes = (segments: string) => morphemes(segments.split(' ')).length;

/** Whether a dataset's slices count morphemes: most name one place, and next to none goes past the last morpheme. */
export function countsMorphemes(all: Sliced[]): boolean {
  const given = all
    .filter(({ slice }) => slice.length)
    .map(({ slice, segments }) => ({ places: placesIn(slice), segments }));
  const beyond = given.filter(({ places, segments }) => segments && Math.max(...places) > countMorphemes(segments));
  return (
    given.filter(({ places }) => places.length === 1).length > given.length / 2 && beyond.length <= given.length / 20
  );
}

/**
 * Whether a dataset's Morpheme_Index gives places in words. Some datasets number all their morphemes through in it,
 * so that it goes far past the end of most words.
 */
export function givesPlaces(all: { index: string; segments: string }[]): boolean {
  const given = all.filter(({ index }) => /^\d+$/.test(index));
  const beyond = given.filter(({ index, segments }) => Number(index) > (segments ? countMorphemes(segments) : 0) + 5);
  return beyond.length <= given.length / 20;
}

/** The morpheme in which a slice starts, or 0 if it covers the whole word. */
export function morphemeOf({ slice, segments }: Sliced, byMorpheme: boolean): number {
  const places = placesIn(slice);
  if (!places.length) return 0;
  if (byMorpheme) return places.length > 1 && places.length >= countMorphemes(segments) ? 0 : places[0]!;
  const sounds = segments.split(' ');
  if (places.length >= sounds.length) return 0;
  let at = 0;
  const ends = morphemes(sounds).map(({ length }) => {
    while (sounds[at] === BOUNDARY) at++;
    return (at += length);
  });
  return 1 + ends.filter((end) => end < places[0]!).length;
}
