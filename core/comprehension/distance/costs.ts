import { z } from 'zod';
import { memoise } from '../../collections.ts';
import { isVowel } from '../../phonology/segments.ts';
import type { Fields } from '../../lexicon/records.ts';
import { baseTag, matchKey } from '../../text/normalise.ts';
import { transliterate } from '../../text/transliterate.ts';

export const MAX_COST = 1000;
const cost = z.number().min(0).max(MAX_COST);

/** What it costs to read one letter, or group of letters, as another. Equal letters are free unless a listed pair says otherwise. */
export const costTable = z.object({
  gap: cost,
  /** A vowel for a vowel, or a consonant for a consonant. */
  within: cost,
  across: cost,
  pairs: z.array(z.tuple([z.string().min(1).max(20), z.string().min(1).max(20), cost])).max(100_000),
});
export type CostTable = z.output<typeof costTable>;

/** 4.5 is more than two gaps, so vowels never meet consonants. It is incom.py's figure. */
const CLASSES: CostTable = { gap: 1, within: 1, across: 4.5, pairs: [] };

export const COST_PRESETS = {
  classes: CLASSES,
  plain: { ...CLASSES, across: 1 },
  /** Jágrová et al. (2021): letters that a Czech reads as the same sound. */
  'pl-cs': { ...CLASSES, pairs: ['yi', 'iy', 'łl', 'wv', 'żž'].map(([a, b]) => [a!, b!, 0]) },
} satisfies Record<string, CostTable>;

export const presetNamed = (name: string | undefined): CostTable | undefined =>
  Object.entries(COST_PRESETS).find(([own]) => own === name)?.[1];

export const mirrored = (table: CostTable): CostTable => ({
  ...table,
  pairs: table.pairs.map(([foreign, native, price]) => [native, foreign, price]),
});

function defaultCosts(foreign: string, native: string): CostTable {
  const pair = `${baseTag(foreign)}-${baseTag(native)}`;
  return pair === 'pl-cs' ? COST_PRESETS['pl-cs'] : pair === 'cs-pl' ? mirrored(COST_PRESETS['pl-cs']) : CLASSES;
}

type LetterClass = 'vowel' | 'consonant' | 'sign';

/** The class of a letter or phoneme in a language: ъ is a vowel in Bulgarian and has no sound in Russian. */
export const classifier = memoise((tag: string) =>
  memoise((letter: string): LetterClass => {
    const latin = transliterate(letter, tag).normalize('NFD').replace(/\P{L}/gu, '');
    if (!latin) return 'sign';
    // Syllable letters such as я end in their vowel.
    return isVowel(latin.at(-1)!) || (letter === latin && isVowel(letter)) ? 'vowel' : 'consonant';
  }),
);

export type Languages = readonly [foreign: string, native: string];

/** The listed pairs in the spelling that words are compared in. */
export const listedPairs = ({ pairs }: CostTable, languages: Languages): CostTable['pairs'] =>
  pairs.map(([foreign, native, price]) => [matchKey(foreign, languages[0]), matchKey(native, languages[1]), price]);

export function pricer(table: CostTable, languages: Languages): (foreign: string, native: string) => number {
  const pairs = [...listedPairs(table, languages), ...table.pairs];
  const listed = new Map(pairs.map(([foreign, native, price]) => [`${foreign} ${native}`, price]));
  const [foreignClass, nativeClass] = [classifier(languages[0]), classifier(languages[1])];
  return (foreign, native) =>
    listed.get(`${foreign} ${native}`) ??
    (foreign === native ? 0 : foreignClass(foreign) === nativeClass(native) ? table.within : table.across);
}

export const FORMS = ['spelling', 'sound'] as const;
export type Form = (typeof FORMS)[number];

export type DistanceSettings = Omit<Fields<'distanceSettings'>, 'pair'>;

export const costsOf = (settings: DistanceSettings, languages: Languages): CostTable =>
  settings[settings.form] ?? (settings.form === 'sound' ? CLASSES : defaultCosts(...languages));
