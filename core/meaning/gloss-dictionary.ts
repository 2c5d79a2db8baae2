import { tally } from '../collections.ts';
import { sum } from '../stats/basic.ts';
import type { Measures } from './evidence.ts';

/** The languages of the built-in dictionary. */
export const GLOSSED_LANGUAGES = ['bg', 'ca', 'de', 'en', 'es', 'fr', 'it', 'nl', 'pl', 'pt', 'ru', 'sv'];
/** More translations than this make a word's glosses no surer. */
export const MOST_ATTESTED = 20;

export interface GlossEntry {
  /** English glosses, the weightiest first, as a vector of length 1. */
  glosses: Map<string, number>;
  /** How many translations they were drawn from. */
  attested: number;
  /** Whether the entry is made from those of other words with the same stem. */
  byStem: boolean;
}

function merged(lines: string[], byStem: boolean): GlossEntry {
  const weights = new Map<string, number>();
  let attested = 0;
  for (const line of lines) {
    const [, translations, ...glosses] = line.split('\t');
    attested = Math.max(attested, Number(translations));
    for (const gloss of glosses) tally(weights, gloss.slice(1), Number(gloss[0]) * Math.log1p(Number(translations)));
  }
  const size = Math.hypot(...weights.values());
  const ranked = [...weights].sort((x, y) => y[1] - x[1]);
  return { glosses: new Map(ranked.map(([gloss, weight]) => [gloss, weight / size])), attested, byStem };
}

const cosine = (a: GlossEntry, b: GlossEntry) =>
  sum([...a.glosses].map(([gloss, weight]) => weight * (b.glosses.get(gloss) ?? 0)));

/** One language's words with weighted English glosses. resources/dictionary/README.md gives the format. */
export class GlossDictionary {
  readonly #lines: Map<string, string>;
  readonly #byStart: Map<string, string[]>;
  readonly #stem: (key: string) => string;

  constructor(text: string, stem: (key: string) => string) {
    this.#lines = new Map(text.split('\n').map((line) => [line.slice(0, line.indexOf('\t')), line]));
    this.#byStart = Map.groupBy(this.#lines.keys(), (word) => word.slice(0, 3));
    this.#stem = stem;
  }

  /** A word's own entry or, for an inflected word, the entries that share its stem. */
  find(key: string): GlossEntry | undefined {
    const own = this.#lines.get(key);
    if (own) return merged([own], false);
    const stem = this.#stem(key);
    const start = key.slice(0, stem.length);
    const kin = (this.#byStart.get(key.slice(0, 3)) ?? [])
      .filter((word) => word.startsWith(start) && this.#stem(word) === stem)
      .map((word) => this.#lines.get(word)!);
    return kin.length ? merged(kin, true) : undefined;
  }

  /** The words that mean much the same as an entry of another language, the nearest and best attested first. */
  translations(wanted: GlossEntry): string[] {
    const glosses = [...wanted.glosses.keys()];
    return [...this.#lines]
      .filter(([, line]) => glosses.some((gloss) => line.includes(gloss)))
      .map(([word, line]) => ({ word, entry: merged([line], false) }))
      .map(({ word, entry }) => ({ word, nearness: cosine(wanted, entry), attested: entry.attested }))
      .filter(({ nearness }) => nearness >= 0.5)
      .sort((x, y) => y.nearness * Math.log1p(y.attested) - x.nearness * Math.log1p(x.attested))
      .map(({ word }) => word);
  }
}

export function sharedGlosses([first, second]: GlossDictionary[], a: string, b: string): Measures['builtIn'] {
  const [x, y] = [first?.find(a), second?.find(b)];
  return x && y && { shared: cosine(x, y), attested: Math.min(x.attested, y.attested), byStem: x.byStem || y.byStem };
}
