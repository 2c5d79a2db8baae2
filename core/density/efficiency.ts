import { range } from '../collections.ts';
import { quantile, sum } from '../stats/basic.ts';
import { seeded } from '../stats/random.ts';
import { baseTag } from '../text/normalise.ts';

export const COUNTED = ['syllables', 'characters', 'words', 'sentences'] as const;
export type CountUnit = (typeof COUNTED)[number];

/** What one language spends on each line of a corpus. */
export type LineCounts = Record<CountUnit, Uint32Array>;

/** A total, and its ratio to the base language's with a 95% interval. */
interface TotalAndRatio {
  total: number;
  ratio: number;
  low: number;
  high: number;
}

export interface LanguageEfficiency extends Record<CountUnit, TotalAndRatio> {
  language: string;
  name: string;
  counting: 'phonemes' | 'letters';
  /** Its syllables as a component of a vector of length 1, as they were published. */
  unitLength: number;
  /** The ratio of syllables to the base language's in each earlier study, where that has both languages. */
  published: number | null;
  coupe: number | null;
}

/** Syllables in Europarl by the letter rules, from "Comparing translated texts to quantify language efficiency". */
const PUBLISHED: Record<string, number> = { en: 3_463_738, fr: 3_963_251, es: 4_610_070, it: 4_842_070 };

/** Syllables in the 15 texts of Coupé, Oh, Dediu & Pellegrino (2019). */
const COUPE: Record<string, number> = {
  ca: 1752,
  zh: 1067,
  de: 1431,
  en: 1225,
  eu: 1685,
  fi: 1560,
  fr: 1370,
  hu: 1549,
  it: 1534,
  ja: 2072,
  ko: 1739,
  es: 1758,
  sr: 1614,
  th: 1224,
  tr: 1712,
  vi: 1096,
  yue: 1211,
};

const BLOCKS = 200;
const RESAMPLES = 1000;

export type CountedLanguage = Pick<LanguageEfficiency, 'language' | 'name' | 'counting'> & { counts: LineCounts };

/** Compares languages over the same lines, fewest syllables first. Intervals resample runs of neighbouring lines. */
export function compareLanguages(languages: readonly CountedLanguage[], base: CountedLanguage): LanguageEfficiency[] {
  const lines = base.counts.words.length;
  const blocks = Math.min(BLOCKS, lines);
  const random = seeded(1);
  const draws = range(RESAMPLES).map(() => range(blocks).map(() => Math.floor(random() * blocks)));
  const resampled = (counts: Uint32Array) => {
    const sums = new Float64Array(blocks);
    counts.forEach((count, i) => (sums[Math.floor((i * blocks) / lines)]! += count));
    return { total: sum(sums), totals: draws.map((draw) => draw.reduce((total, block) => total + sums[block]!, 0)) };
  };
  const bases = new Map(COUNTED.map((what) => [what, resampled(base.counts[what])]));
  const rows = languages.map(({ counts, ...language }) => {
    const spent = (what: CountUnit): TotalAndRatio => {
      const [{ total, totals }, against] = [resampled(counts[what]), bases.get(what)!];
      const ratios = totals.map((value, i) => value / against.totals[i]!);
      return { total, ratio: total / against.total, low: quantile(ratios, 0.025), high: quantile(ratios, 0.975) };
    };
    const earlier = (study: Record<string, number>) =>
      study[baseTag(language.language)]! / study[baseTag(base.language)]! || null;
    return {
      ...language,
      ...(Object.fromEntries(COUNTED.map((what) => [what, spent(what)])) as Record<CountUnit, TotalAndRatio>),
      published: earlier(PUBLISHED),
      coupe: earlier(COUPE),
    };
  });
  const length = Math.hypot(...rows.map((row) => row.syllables.total));
  return rows
    .map((row) => ({ ...row, unitLength: row.syllables.total / length }))
    .sort((a, b) => a.syllables.total - b.syllables.total);
}
