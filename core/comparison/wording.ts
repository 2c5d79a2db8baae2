// How comparison's findings are put into words, in the window, on the command line and in reports.
import { GAP } from '../phonology/segments.ts';

export const shownSound = (sound: string): string => (sound === GAP || !sound ? '∅' : sound);

/** Segments as one form, with a hyphen between morphemes. */
export const shownForm = (segments: string): string => segments.replaceAll(' ', '').replaceAll('+', '-');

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

export function describeStanding({ group, crosses }: { group?: string | undefined; crosses: string[] }): string {
  if (group) return `It sets apart Glottolog’s ${group}.`;
  return crosses.length
    ? `It cuts across Glottolog’s ${new Intl.ListFormat('en-GB').format(crosses.slice(0, MOST_NAMED))}.`
    : '';
}
