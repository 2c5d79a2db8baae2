// The environments that may condition a sound change. Each has a key, such as "before front vowels", which is stored.
import { memoise, obtain } from '../../collections.ts';
import { plainSound } from '../../phonology/classes.ts';
import { soundOf } from '../../phonology/sounds.ts';
import { isSound, SOUNDS, TYPE_OF } from '../sounds.ts';

/** Natural classes by their CLTS names, the widest first: of two that fit equally well, the first is chosen. */
const NATURAL_CLASSES: [string, RegExp][] = [
  ['vowels', /(vowel|thong)$/],
  ['consonants', /(consonant|cluster)$/],
  ['front vowels', /^(?!.* open ).*front vowel$/],
  ['rounded vowels', /\brounded .* vowel$/],
  ['high vowels', /\bclose .* vowel$/],
  ['low vowels', /\bopen .* vowel$/],
  ['nasal vowels', /nasalized .* vowel$/],
  ['voiceless consonants', /voiceless .*consonant$/],
  ['voiced consonants', /\bvoiced .*consonant$/],
  ['aspirates', /aspirated/],
  ['nasals', / nasal consonant$/],
  ['stops', / stop consonant$/],
  ['sibilants', /sibilant/],
  ['liquids', /(lateral approximant|trill|tap) consonant$/],
  ['labials', /(bilabial|labio-\w+) .*consonant$/],
  ['palatals', /(palatal|post-alveolar) .*consonant$/],
  ['velars', /(?<!-)\b(velar|uvular) .*consonant$/],
];

const classesOf = memoise((number: number): string[] => {
  if (!isSound(number) || TYPE_OF[number] === 'tone') return [];
  const sound = soundOf(SOUNDS[number]!) ?? plainSound(SOUNDS[number]!);
  const name = (sound?.parts?.[0] ?? sound)?.name ?? '';
  return [...NATURAL_CLASSES.filter(([, rule]) => rule.test(name)).map(([own]) => own), SOUNDS[number]!];
});

export interface Surroundings {
  sound: number;
  before: number;
  after: number;
  distant: number;
}

function describe({ sound, before, after, distant }: Surroundings): string[] {
  if (TYPE_OF[sound] === 'tone')
    return [
      TYPE_OF[before] === 'consonant' ? 'in closed syllables' : 'in open syllables',
      ...classesOf(distant).map((name) => `in syllables that begin with ${name}`),
      ...classesOf(before)
        .slice(1)
        .map((name) => `in syllables that end in ${name}`),
    ];
  const [left, right] = [classesOf(before), classesOf(after)];
  const isHarmonic = TYPE_OF[sound] === 'vowel' && distant !== before && distant !== after;
  return [
    ...(left.length ? [] : ['initially']),
    ...(right.length ? [] : ['finally']),
    ...(TYPE_OF[before] === 'vowel' && TYPE_OF[after] === 'vowel' ? ['between vowels'] : []),
    ...right.map((name) => `before ${name}`),
    ...left.map((name) => `after ${name}`),
    ...(left.length && right.length ? ['medially'] : []),
    ...(isHarmonic
      ? classesOf(distant)
          .slice(1)
          .map((name) => `with ${name} in a neighbouring syllable`)
      : []),
  ];
}

const known = new Map<number, string[]>();

/** Every environment that a sound stands in. The edge of a morpheme or of a toned syllable counts as that of a word. */
export function environmentsOf(own: Surroundings): string[] {
  const type = ['', 'consonant', 'vowel', 'tone'].indexOf(TYPE_OF[own.sound]!);
  const key = ((own.before * 2 ** 16 + own.after) * 2 ** 16 + own.distant) * 4 + type;
  return obtain(known, key, () => describe(own));
}

const WIDEST_FIRST = [
  'ly$',
  '^between',
  ...NATURAL_CLASSES.map(([name]) => `^(?:before|after) ${name}$`),
  ...NATURAL_CLASSES.map(([name]) => name),
].map((pattern) => new RegExp(pattern));

/** Lower for an environment that is simpler to state. */
export const complexityOf = memoise((environment: string): number => {
  const rank = WIDEST_FIRST.findIndex((pattern) => pattern.test(environment));
  return rank < 0 ? WIDEST_FIRST.length : rank;
});
