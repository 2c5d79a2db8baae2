// How comparison's findings are put into words, in the window, on the command line and in reports.
import { GAP } from '../phonology/segments.ts';
import type { Standing } from './trees/classification.ts';

export const shownSound = (sound: string): string => (sound === GAP || !sound ? '∅' : sound);

/** Segments as one form, with a hyphen between morphemes. */
export const shownForm = (segments: string): string => segments.replaceAll(' ', '').replaceAll('+', '-');

/** Segments, or a form as it was typed, as a set's etymon. */
export const asEtymon = (segments: string): string => `*${shownForm(segments.replace(/[*\s]/g, ''))}`.normalize('NFC');

/** Whether a proposed proto-form is the one that its set was given in bulk. */
export const isAccepted = ({ segments, unchecked }: { segments: string; unchecked: string }): boolean =>
  asEtymon(segments) === unchecked;

export const starred = (sound: string): string =>
  sound
    .split(' / ')
    .map((own) => `*${shownSound(own)}`)
    .join(' / ');

export const patternName = ({ protoSound, commonest }: { protoSound: string; commonest: string }): string =>
  protoSound ? starred(protoSound) : shownSound(commonest);

export const describeDeviation = ({ sound, expected }: { sound: string; expected: string }): string =>
  expected ? `${shownSound(sound)} for ${shownSound(expected)}` : `${shownSound(sound)} in no pattern`;

const MOST_NAMED = 3;
const MOST_SOUNDS = 6;

/** Such as "t (28), k (Hawaiian, Luangiua)". */
export function describeSounds(sounds: Record<string, string>, nameOf: (language: string) => string): string {
  const groups = [...Map.groupBy(Object.keys(sounds), (language) => sounds[language]!)].sort(
    ([, a], [, b]) => b.length - a.length,
  );
  const named = groups
    .slice(0, MOST_SOUNDS)
    .map(
      ([sound, own]) =>
        `${shownSound(sound)} (${own.length > MOST_NAMED ? own.length : own.map(nameOf).sort().join(', ')})`,
    );
  return [...named, ...(groups.length > MOST_SOUNDS ? ['…'] : [])].join(', ');
}

export const describeChange = ({ from, to }: { from: string; to: string }): string =>
  `${starred(from)} > ${shownSound(to)}`;

const MOST_LISTED = 8;

export const listed = (names: string[]): string =>
  new Intl.ListFormat('en-GB').format(
    names.length > MOST_LISTED ? [...names.slice(0, MOST_LISTED - 1), `${names.length - MOST_LISTED + 1} more`] : names,
  );

export const describeUnclassified = (names: string[]): string =>
  names.length
    ? `${listed(names)} ${names.length > 1 ? 'have no Glottocodes and are' : 'has no Glottocode and is'} left out of it.`
    : '';

export function describeStanding({ group, crosses, unclassified }: Standing & { unclassified: string[] }): string {
  const apart = unclassified.length
    ? `, if ${listed(unclassified)} (with no Glottocode) ${unclassified.length > 1 ? 'are' : 'is'} left aside`
    : '';
  if (group) return `It sets apart Glottolog’s ${group}${apart}.`;
  return crosses.length
    ? `It cuts across Glottolog’s ${new Intl.ListFormat('en-GB').format(crosses.slice(0, MOST_NAMED))}.`
    : '';
}
