import { obtain } from '../collections.ts';
import { soundOf } from '../phonology/sounds.ts';

/** A heard or known sound, or a letter of a known spelling. `stress` is unknown for consonants and some vowels. */
export interface Unit {
  symbol: string;
  isLetter?: boolean;
  stress?: 'stressed' | 'unstressed';
}

const scale = (text: string) =>
  new Map(text.split(', ').map((entry): [string, number] => [entry.split(' ')[0]!, Number(entry.split(' ')[1])]));

// Where the values of CLTS's features lie, in units of one clear difference.
const HEIGHT = scale('close 0, near-close .15, close-mid .35, mid .5, open-mid .6, near-open .85, open 1');
const BACKNESS = scale('front 0, near-front .15, central .5, near-back .85, back 1');
const PLACE = scale(
  'bilabial 0, labio-velar 0, labio-palatal 0, labio-dental .25, dental .9, alveolar 1, post-alveolar 1.5, retroflex 1.5, alveolo-palatal 1.5, palatal 1.6, velar 2.25, uvular 2.4, pharyngeal 2.5, glottal 2.5',
);

const COSTS = {
  /** The most that two vowels can differ, and the share of that where the heard one is unstressed. */
  vowels: 0.3,
  unstressed: 0.6,
  /** A reduced vowel could be any vowel, so hearing one confirms no full vowel. */
  reduced: 0.3,
  /** Stress on a vowel that the listener's word leaves unstressed. */
  misplacedStress: 0.2,
  /** A glide for its own vowel. */
  glide: 0.25,
  /** For each unit of difference between two consonants. */
  consonants: 0.6,
};

interface Vowel {
  height: number;
  backness: number;
  rounded: number;
}

interface Consonant {
  manner: string;
  place: number;
  voiced: boolean;
  sibilant: boolean;
}

/** Listeners take all kinds of r for one sound, which no feature says. */
const RHOTICS = 'rɾɹʁʀɻɽ';
const REDUCED = 'əɐɨʌɜɘ';

function featuresOf(symbol: string): Vowel | Consonant | undefined {
  const { type, features } = soundOf(symbol) ?? {};
  if (!features || type === 'tone') return undefined;
  const { height = '', centrality = '', roundedness, manner = '', place = '', phonation, airstream } = features;
  if (type === 'vowel')
    return {
      height: HEIGHT.get(height) ?? 0.5,
      // Transcriptions differ more than languages do in how far back an open vowel is.
      backness: height === 'open' && roundedness !== 'rounded' ? 0.5 : (BACKNESS.get(centrality) ?? 0.5),
      rounded: Number(roundedness === 'rounded'),
    };
  const isRhotic = RHOTICS.includes(symbol);
  return {
    manner: isRhotic ? 'rhotic' : airstream === 'lateral' ? 'lateral' : manner,
    place: isRhotic ? 1 : (PLACE.get(place) ?? 1),
    voiced: phonation === 'voiced',
    sibilant: airstream === 'sibilant',
  };
}

function vowelDistance(a: Vowel, b: Vowel): number {
  const distance = Math.hypot(a.height - b.height, 0.7 * (a.backness - b.backness), 0.35 * (a.rounded - b.rounded));
  // Tense and lax vowels, such as i and ɪ, are not told apart.
  return Math.max(0, Math.min(1, distance) - 0.2) / 0.8;
}

const isSonorant = ({ manner }: Consonant) => ['nasal', 'rhotic', 'lateral', 'approximant'].includes(manner);

function mannerDistance(a: Consonant, b: Consonant): number {
  const either = (manner: string) => a.manner === manner || b.manner === manner;
  if (a.manner === b.manner) return a.sibilant === b.sibilant ? 0 : 0.25;
  if (isSonorant(a) && isSonorant(b)) return 0.6;
  if (isSonorant(a) || isSonorant(b)) return either('approximant') && either('fricative') ? 0.15 : 1;
  return either('affricate') ? 0.25 : a.sibilant === b.sibilant ? 0.35 : 0.75;
}

function consonantDistance(a: Consonant, b: Consonant): number {
  // Place is heard least well in sonorants.
  const placeWeight = a.manner === b.manner && isSonorant(a) ? 0.3 : 0.6;
  return mannerDistance(a, b) + (a.voiced === b.voiced ? 0 : 0.25) + placeWeight * Math.abs(a.place - b.place);
}

const isGlideOf = ({ manner, place }: Consonant, { height, backness }: Vowel) =>
  manner === 'approximant' && height < 0.2 && place > 1 === backness < 0.5;

const described = new Map<string, ReturnType<typeof featuresOf>>();

function soundCost(heard: Unit, symbol: string, stress: Unit['stress']): number {
  const [a, b] = [heard.symbol, symbol].map((own) => obtain(described, own, () => featuresOf(own)));
  if (!a || !b) return Number(heard.symbol !== symbol);
  if ('manner' in a) return 'manner' in b ? Math.min(1, COSTS.consonants * consonantDistance(a, b)) : glideCost(a, b);
  if ('manner' in b) return glideCost(b, a);
  const quality =
    REDUCED.includes(heard.symbol) && !REDUCED.includes(symbol)
      ? COSTS.reduced
      : COSTS.vowels * vowelDistance(a, b) * (heard.stress === 'unstressed' ? COSTS.unstressed : 1);
  return quality + (heard.stress === 'stressed' && stress === 'unstressed' ? COSTS.misplacedStress : 0);
}

const glideCost = (consonant: Consonant, vowel: Vowel) => (isGlideOf(consonant, vowel) ? COSTS.glide : 1);

/** The sounds that a Latin letter commonly spells, where that is not just the IPA letter. */
const SPELLS = new Map(
  'c k s ts tʃ, g g dʒ, h h x, i i j, j j ʒ dʒ, o o ø, q k, s s z ʃ, u u w y, w w v, x ʃ s, y i y j, z z ts ʒ'
    .split(', ')
    .map((entry) => [entry.charAt(0), entry.split(' ').slice(1)]),
);

/** How unlike a heard sound is to a sound or a letter of the listener's word, from 0 to 1. */
export function substitutionCost(heard: Unit, { symbol, isLetter, stress }: Unit): number {
  const readings = (isLetter && SPELLS.get(symbol)) || [symbol];
  return Math.min(...readings.map((reading) => soundCost(heard, reading, stress)));
}
