// How readily one sound becomes another. The costs are set by hand, after the common wisdom that sounds are lost more
// readily than gained, that consonants weaken and palatalise, and that vowels reduce.
import { memoise } from '../../collections.ts';
import { plainSound } from '../../phonology/classes.ts';
import { bareSound } from '../../phonology/sounds.ts';
import { NO_SOUND, SOUNDS, TYPE_OF } from '../sounds.ts';

const STRENGTHS: Record<string, number> = {
  stop: 4,
  implosive: 4,
  click: 4,
  affricate: 3,
  nasal: 3,
  fricative: 2,
  trill: 1,
  tap: 1,
  approximant: 1,
};
const REGIONS: [string, RegExp][] = [
  ['glottal', /glottal|pharyngeal/],
  ['labial', /labi/],
  ['palatal', /palatal|post-alveolar|retroflex/],
  ['velar', /velar|uvular/],
  ['dental', /./],
];
/** A change of place that is not listed costs `UNUSUAL`. */
const MOVES: Record<string, number> = {
  'velar palatal': 0.4,
  'dental palatal': 0.4,
  'palatal dental': 0.8,
  'velar dental': 1.2,
  'dental velar': 1.2,
};
const [SLIGHT, USUAL, UNUSUAL] = [0.5, 1, 2];
const HEIGHTS = ['close', 'near-close', 'close-mid', 'mid', 'open-mid', 'near-open', 'open'];

const traitsOf = memoise((sound: number) => {
  const features = plainSound(SOUNDS[sound]!)?.features ?? {};
  const region = REGIONS.find(([, places]) => places.test(features['place'] ?? ' '))![0];
  return {
    region,
    strength:
      region === 'glottal' ? Number(features['manner'] === 'stop') / 2 : (STRENGTHS[features['manner'] ?? ''] ?? 2),
    isNasal: features['manner'] === 'nasal',
    isVoiced: features['phonation'] === 'voiced',
    height: HEIGHTS.indexOf(features['height'] ?? 'mid'),
    centrality: features['centrality'],
    roundedness: features['roundedness'],
    isReduced: bareSound(SOUNDS[sound]!) === 'ə',
  };
});

function cost(from: number, to: number): number {
  if (from === to) return 0;
  const [a, b] = [traitsOf(from), traitsOf(to)];
  if (to === NO_SOUND) return TYPE_OF[from] === 'consonant' ? SLIGHT + a.strength / 4 : USUAL;
  if (from === NO_SOUND) return UNUSUAL + (TYPE_OF[to] === 'consonant' ? b.strength / 2 : SLIGHT);
  if (TYPE_OF[from] !== TYPE_OF[to]) return UNUSUAL;
  if (TYPE_OF[from] === 'tone') return USUAL;
  // Diacritics mostly record what a sound has taken from its neighbours.
  if (bareSound(SOUNDS[from]!) === bareSound(SOUNDS[to]!))
    return SOUNDS[to]!.length > SOUNDS[from]!.length ? SLIGHT : USUAL * 0.75;
  if (TYPE_OF[from] === 'vowel') {
    const apart =
      Math.abs(a.height - b.height) / 8 +
      (Number(a.centrality !== b.centrality) + Number(a.roundedness !== b.roundedness)) / 4;
    return SLIGHT + (b.isReduced ? 0 : apart) + (a.isReduced ? SLIGHT : 0);
  }
  const place = a.region === b.region || b.region === 'glottal' ? 0 : (MOVES[`${a.region} ${b.region}`] ?? UNUSUAL);
  const manner = b.strength > a.strength ? USUAL + (b.strength - a.strength) / 4 : (a.strength - b.strength) / 8;
  return SLIGHT + place + manner + (a.isNasal === b.isNasal ? 0 : USUAL) + (a.isVoiced && !b.isVoiced ? SLIGHT / 2 : 0);
}

export const changeCost = memoise((from: number) => memoise((to: number) => cost(from, to)));
