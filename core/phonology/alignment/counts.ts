import { memoise, pairKey, tally } from '../../collections.ts';
import { soundClass } from '../classes.ts';
import { BOUNDARY, GAP } from '../segments.ts';
import { letters, type Features } from './features.ts';
import type { Alignment } from './rows.ts';

/** Correspondences are counted between sounds and, since a short list has few of those, between classes. */
const UNITS = Object.entries({
  sounds: letters,
  classes: memoise((sound: string) => `[${soundClass(letters(sound))}]`),
});
/** The key under which columns are counted. */
const COLUMNS = '';
/** That a correspondence is missing from a list says little against it. */
const LEAST_LOG_RATIO = -0.5;

/**
 * What one set shows: its columns, those that hold each sound, and each two sounds that share one. A sound counts by
 * how many words have it, from a half for one word to nearly 1, and a correspondence counts once in a set.
 */
export function countSet(rows: Alignment): Map<string, number> {
  const counts = new Map<string, number>();
  for (let column = 0; column < (rows[0]?.length ?? 0); column++) {
    const sounds = new Map<string, number>();
    for (const row of rows) if (row[column] !== GAP) tally(sounds, row[column]!);
    if (sounds.has(BOUNDARY)) continue;
    tally(counts, COLUMNS);
    for (const [, unitOf] of UNITS) {
      const words = new Map<string, number>();
      for (const [sound, n] of sounds) tally(words, unitOf(sound), n);
      const seen = [...words].map(([unit, n]) => ({ unit, weight: n / (n + 1) }));
      seen.forEach(({ unit, weight }, i) => {
        tally(counts, unit, weight);
        for (const other of seen.slice(0, i)) {
          const key = pairKey(unit, other.unit);
          counts.set(key, Math.max(counts.get(key) ?? 0, weight * other.weight));
        }
      });
    }
  }
  return counts;
}

/** How much oftener than by chance two sounds share a column in a list's sets. */
export class CorrespondenceCounts {
  readonly #counts = new Map<string, number>();

  constructor(sets: Iterable<ReadonlyMap<string, number>>) {
    for (const set of sets) for (const [key, count] of set) tally(this.#counts, key, count);
  }

  features(x: string, y: string): Features {
    const count = (key: string) => this.#counts.get(key) ?? 0;
    const features: Features = {};
    for (const [name, unitOf] of UNITS) {
      const [a, b] = [unitOf(x), unitOf(y)];
      // One sighting counts as none, since it may be in the very set that is being aligned.
      const ratio = Math.max(1, count(pairKey(a, b))) / (1 + (count(a) * count(b)) / (count(COLUMNS) || 1));
      if (a === b) features[`learned, equal ${name}`] = 1;
      else features[`learned, different ${name}`] = Math.max(LEAST_LOG_RATIO, Math.log(ratio));
    }
    return features;
  }
}
