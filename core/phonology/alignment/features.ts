// The evidence on which two words are aligned, as named features. Their weights are fitted to experts' alignments.
import { memoise } from '../../collections.ts';
import { plainSound, soundClass, soundScore, soundType } from '../classes.ts';
import { BOUNDARY } from '../segments.ts';
import { bareSound, soundOf } from '../sounds.ts';

export type Features = Record<string, number>;

/** What stands beside a sound: a consonant, a vowel, or the edge of a word, a morpheme or a toned syllable. */
type Neighbour = 'C' | 'V' | '#';

const pair = (a: string, b: string) => (a < b ? `${a}~${b}` : `${b}~${a}`);

const isSyllabic = (sound: string) => soundOf(sound)?.features['syllabicity'] === 'syllabic';

export function neighbour(sound: string | undefined): Neighbour {
  if (!sound || sound === BOUNDARY || soundType(sound) === 'tone') return '#';
  return soundType(sound) === 'vowel' || isSyllabic(sound) ? 'V' : 'C';
}

/** A sound without its diacritics; a diphthong counts as its first vowel. */
export const letters = memoise((sound: string) =>
  neighbour(sound) === 'V' ? bareSound(sound).charAt(0) : bareSound(sound),
);

const KINDS: Record<string, string> = {
  J: 'J',
  W: 'W',
  L: 'liquid',
  R: 'liquid',
  M: 'nasal',
  N: 'nasal',
  H: 'laryngeal',
};

/** A sound's broad kind. A vowel coloured by r is much like a syllabic r. */
export function kindOf(sound: string | undefined): string {
  if (!sound || neighbour(sound) === '#') return '#';
  if (isSyllabic(sound) || soundOf(sound)?.features['rhotacization']) return 'syllabic';
  return soundType(sound) === 'vowel' ? 'vowel' : (KINDS[soundClass(sound)] ?? 'obstruent');
}

/** What a sound shows of a neighbour that it may have absorbed, or sprouted. */
export function colouring(sound: string | undefined): string[] {
  const own = sound ? soundOf(sound) : null;
  if (!own) return [];
  const { features, parts } = own;
  const palatal = features['palatalization'] || /palatal|post-alveolar/.test(features['place'] ?? '');
  return [
    ...(palatal ? ['palatal'] : []),
    ...(features['nasalization'] || features['preceding'] === 'pre-nasalized' ? ['nasal'] : []),
    ...(features['duration'] || parts ? ['long'] : []),
    ...(features['labialization'] || features['roundedness'] === 'rounded' ? ['round'] : []),
  ];
}

const HEIGHTS = ['close', 'near-close', 'close-mid', 'mid', 'open-mid', 'near-open', 'open'];
const CENTRALITIES = ['front', 'near-front', 'central', 'near-back', 'back'];

export function soundFeatures(a: string, b: string): Features {
  const types = pair(soundType(a), soundType(b));
  const [x = {}, y = {}] = [a, b].map((sound) => plainSound(letters(sound))?.features);
  const apart = (scale: string[], name: string) =>
    Math.abs(scale.indexOf(x[name] ?? '') - scale.indexOf(y[name] ?? '')) / (scale.length - 1);
  const same = (name: string) => Number(x[name] !== undefined && x[name] === y[name]);
  const isLong = (sound: string) => colouring(sound).includes('long');
  return {
    [types]: 1,
    [`kinds ${pair(kindOf(a), kindOf(b))}`]: 1,
    [`classes ${pair(soundClass(letters(a)), soundClass(letters(b)))}`]: 0.5,
    [`${types} likeness`]: Math.max(-3, soundScore(letters(a), letters(b))) / 2,
    ...(types === 'consonant~consonant' && {
      place: same('place'),
      manner: same('manner'),
      voicing: same('phonation'),
    }),
    ...(types === 'vowel~vowel' && {
      height: apart(HEIGHTS, 'height'),
      centrality: apart(CENTRALITIES, 'centrality'),
      rounding: same('roundedness'),
      length: Number(isLong(a) !== isLong(b)),
    }),
  };
}

/** Where a sound stands in its word. */
export interface Position {
  own: Neighbour;
  before: Neighbour;
  after: Neighbour;
  /** The kinds of its two neighbours. */
  left: string;
  right: string;
}

export function positionFeatures(a: Position, b: Position): Features {
  const types = pair(a.own, b.own);
  return {
    [`${types} after ${pair(a.before, b.before)}`]: 1,
    [`${types} before ${pair(a.after, b.after)}`]: 1,
    [`${types} after the same kind of consonant`]: Number(a.before === 'C' && a.left === b.left),
    [`${types} before the same kind of consonant`]: Number(a.after === 'C' && a.right === b.right),
  };
}

/** A sound that stands against a gap. */
export interface Unmatched extends Pick<Position, 'own' | 'before' | 'after'> {
  kind: string;
  /** Whether it is the only vowel, or the only consonant, of its word or part. */
  isOnly: boolean;
}

/** The place between two sounds of the other word where the gap lies. */
export interface Slot {
  before: Neighbour;
  after: Neighbour;
  /** The kinds and colourings of those two sounds. */
  left: string[];
  right: string[];
}

export function gapFeatures({ kind, own, before, after, isOnly }: Unmatched, slot: Slot): Features {
  return {
    [`gap ${own}`]: 1,
    [`gap ${kind}`]: 1,
    [`gap of the only ${own}`]: 2 * Number(isOnly),
    [`gap ${before}${own}${after}`]: 1,
    [`gap ${own} at ${slot.before}_${slot.after}`]: 1,
    ...Object.fromEntries(slot.left.map((name) => [`gap ${kind} after ${name}`, 0.5])),
    ...Object.fromEntries(slot.right.map((name) => [`gap ${kind} before ${name}`, 0.5])),
  };
}
