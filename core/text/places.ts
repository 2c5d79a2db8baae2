// Where a language is spoken.
import { UserError } from '../errors.ts';
import type { Fields } from '../lexicon/records.ts';
import type { Glottolog } from './glottolog.ts';

export const COORDINATES = { latitude: { most: 90, sides: 'ns' }, longitude: { most: 180, sides: 'ew' } } as const;
export type Coordinate = keyof typeof COORDINATES;

const NUMBER = '(\\d+(?:\\.\\d+)?)';
const DEGREES = new RegExp(`^([-+]?)${NUMBER}(?: ?°(?: ?${NUMBER} ?['′](?: ?${NUMBER} ?["″])?)?)? ?([nsew]?)$`);

/** Reads "-45.5", "45,5 S" or "45°30′S". Undefined if it is no such coordinate. */
export function parseDegrees(text: string, coordinate: Coordinate): number | undefined {
  const plain = text.trim().toLowerCase().replaceAll(',', '.').replace('−', '-').replace('’', "'");
  const [, sign, whole, minutes = 0, seconds = 0, side = ''] = DEGREES.exec(plain) ?? [];
  const { most, sides } = COORDINATES[coordinate];
  const degrees = Number(whole) + Number(minutes) / 60 + Number(seconds) / 3600;
  if (!(degrees <= most) || !sides.includes(side) || (sign && side) || Math.max(+minutes, +seconds) >= 60)
    return undefined;
  return Number((sign === '-' || side === sides[1] ? -degrees : degrees).toFixed(6)) + 0;
}

/** A coordinate that the user typed, or null for none. */
export function degreesIn(text: string, coordinate: Coordinate): number | null {
  const [degrees, { most }] = [text.trim() ? parseDegrees(text, coordinate) : null, COORDINATES[coordinate]];
  if (degrees !== undefined) return degrees;
  throw new UserError(`"${text}" is not a ${coordinate}. Give degrees from -${most} to ${most}, such as 45.5.`);
}

type Located = Pick<Fields<'language'>, 'name' | 'tag' | 'glottocode' | 'extra' | Coordinate>;

/** The name of a further column of an imported file that holds this coordinate. */
export const coordinateColumn = ({ extra }: Located, coordinate: Coordinate): string | undefined =>
  Object.keys(extra).find(
    (name) => name.toLowerCase() === coordinate && parseDegrees(extra[name]!, coordinate) !== undefined,
  );

/** A coordinate that the user or an imported file gave. */
export function ownCoordinate(language: Located, coordinate: Coordinate): number | null {
  const column = coordinateColumn(language, coordinate);
  return language[coordinate] ?? (column ? parseDegrees(language.extra[column]!, coordinate)! : null);
}

export interface Place {
  latitude: number;
  longitude: number;
  /** False if it is Glottolog's. */
  isOwn: boolean;
}

/** A language's own place, or else Glottolog's. A dialect that has none there is placed with its language. */
export function placeOf(language: Located, glottolog: Glottolog): Place | null {
  const languoid = glottolog.of(language);
  const above =
    languoid?.level === 'dialect' ? languoid.classification.map(({ glottocode }) => glottolog.get(glottocode)) : [];
  const listed = [...above.filter((one) => one?.level !== 'family'), languoid].findLast(
    (one) => one && one.latitude !== null,
  );
  const [latitude, longitude] = (['latitude', 'longitude'] as const).map((name) => ownCoordinate(language, name));
  const place = { latitude: latitude ?? listed?.latitude ?? NaN, longitude: longitude ?? listed?.longitude ?? NaN };
  return Number.isNaN(place.latitude + place.longitude)
    ? null
    : { ...place, isOwn: latitude !== null || longitude !== null };
}
