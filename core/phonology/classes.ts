import { memoise } from '../collections.ts';
import { bareSound, isTone, isVowel, soundOf, type Sound, type SoundType } from './sounds.ts';

export const TONE_CLASS = '1';
export const UNKNOWN_CLASS = '0';

type Rules = [name: string, features: RegExp][];

/**
 * Sounds that often turn into one another, after the SCA classes of List (2012). A sound has the first class that its
 * place, airstream and manner fit, or its roundedness, height and centrality.
 */
const CONSONANT_CLASSES: Rules = [
  ['M', /^(bilabial|labio-dental).* nasal$/],
  ['N', / nasal$/],
  ['L', / lateral (approximant|fricative)$/],
  ['R', /^(?!labio-dental).* (trill|tap)$|^(alveolar|retroflex) {2}approximant$/],
  ['J', /palatal {2}approximant$/],
  ['W', / (approximant|tap)$/],
  ['H', /^(glottal|epiglottal|pharyngeal)/],
  ['B', /^(bilabial|labio-dental).* (fricative|affricate)$/],
  ['K', /^(velar|uvular).* affricate$/],
  ['C', / affricate$|^palatal {2}(stop|implosive)$/],
  ['S', / sibilant |^palatal.* fricative$/],
  ['D', /^dental.* fricative$/],
  ['G', / fricative$/],
  ['P', /bilabial/],
  ['K', /^(velar|uvular)| (nasal-)?click$/],
  ['T', /./],
];
const VOWEL_CLASSES: Rules = [
  ['A', /^unrounded open /],
  ['O', /^rounded open /],
  ['I', /^unrounded (near-)?close /],
  ['Y', /^rounded (near-)?close /],
  ['U', /^rounded/],
  ['E', /./],
];
/** These go with the sounds that they usually come from. */
const EXCEPTIONS: Record<string, string> = { v: 'W', ʁ: 'R', ß: 'S' };

function classOf({ type, features }: Sound): string {
  const names = type === 'vowel' ? ['roundedness', 'height', 'centrality'] : ['place', 'airstream', 'manner'];
  const described = names.map((name) => features[name] ?? '').join(' ');
  return (type === 'vowel' ? VOWEL_CLASSES : CONSONANT_CLASSES).find(([, rule]) => rule.test(described))![0];
}

/** The nearest sound that CLTS knows: that of the letters alone, or of the first one. It is for judging likeness. */
export const plainSound = memoise((segment: string): Sound | null => {
  const bare = bareSound(segment).toLowerCase();
  return soundOf(bare) ?? soundOf(bare.slice(0, 2)) ?? soundOf(bare.charAt(0));
});

export const soundClass = memoise((segment: string): string => {
  if (isTone(segment)) return TONE_CLASS;
  const sound = plainSound(segment);
  const exception = EXCEPTIONS[bareSound(segment).toLowerCase().charAt(0)];
  return exception ?? (sound && sound.type !== 'tone' ? classOf(sound) : UNKNOWN_CLASS);
});

export const soundType = memoise((segment: string): SoundType =>
  isTone(segment) ? 'tone' : isVowel(segment) ? 'vowel' : 'consonant',
);

/** Classes joined by a common sound change: lenition, palatalisation, rhotacism, a step in vowel height. */
const RELATED = new Set(
  'PB PW BW BH MN TD TC TS DS SC KC KG KS KH GH GS SH LR LJ CJ GW TR AE AO EI OU UY AU IY'
    .split(' ')
    .flatMap((pair) => [pair, pair.charAt(1) + pair.charAt(0)]),
);

const SCORES = {
  consonant: { identical: 5, sameClass: 4, related: 1.5, other: -2 },
  vowel: { identical: 2.5, sameClass: 2, related: 1, other: 1 },
  tone: { identical: 1, sameClass: 0.5, related: 0.5, other: 0.5 },
};

/** How well two sounds match when nothing is known of their languages. */
export function soundScore(a: string, b: string): number {
  const type = soundType(a);
  const classes = soundClass(a) + soundClass(b);
  // A glide and its vowel are one sound in two positions.
  if (type !== soundType(b)) return ['JI', 'IJ', 'WY', 'YW'].includes(classes) ? 0 : -9;
  const scores = SCORES[type];
  if (a === b) return scores.identical;
  if (classes[0] === classes[1] && classes[0] !== UNKNOWN_CLASS) return scores.sameClass;
  return RELATED.has(classes) ? scores.related : scores.other;
}

export const gapScore = (segment: string): number => (soundType(segment) === 'consonant' ? -2 : -1);

const FAMILIES = {
  labial: 'PB',
  dental: 'TD',
  sibilant: 'SC',
  velar: 'KG',
  laryngeal: 'H',
  nasal: 'MN',
  liquid: 'LR',
  glide: 'WJ',
  vowel: 'AEIOUY',
  tone: TONE_CLASS,
};

/** The broad group by which a sound is coloured. */
export const soundFamily = (segment: string): string =>
  Object.entries(FAMILIES).find(([, classes]) => classes.includes(soundClass(segment)))?.[0] ?? 'other';
