// Whole words from the likely sounds of each site, with the evidence that only a whole word gives.
import { memoise, tally } from '../../collections.ts';
import { soundType } from '../../phonology/classes.ts';
import { BOUNDARY, morphemes, trimBoundaries } from '../../phonology/segments.ts';
import { mean, sum } from '../../stats/basic.ts';
import { levenshtein } from '../../text/levenshtein.ts';
import { Phonotactics } from '../phonotactics.ts';
import { outcomeOf } from './known.ts';
import type { SiteEvidence } from './evidence.ts';
import type { Heard } from './witnesses.ts';

export const WORD_FEATURES = [
  'its sounds (log)',
  'its sounds, by one witness throughout (log)',
  'sequences of sounds (log)',
  'sequences of consonants and vowels (log)',
  'length',
  'the language has it',
  'the language has it, by length',
  'the language has its morphemes',
  'distance from the nearest witness',
  'distance from the witnesses',
  'difference in length from the witnesses',
];

export interface Candidate {
  sounds: string[];
  /** The outcome chosen at each site. */
  choices: number[];
  /** The product of their chances. */
  chance: number;
}

const BEAM = 24;
const LEAST_CHANCE = 0.01;

const typeOf = memoise((sound: string) => (sound === BOUNDARY ? sound : soundType(sound)));
const shapeOf = (word: readonly string[]) => word.map(typeOf);

/** The words that the target is known to have. */
export class KnownWords {
  readonly sounds = new Phonotactics([]);
  readonly shapes = new Phonotactics([], 5);
  readonly words = new Map<string, number>();
  readonly morphemes = new Map<string, number>();

  /** Adds a word or, with −1, takes it away. */
  count(word: readonly string[], times: 1 | -1): void {
    this.sounds.count(word, times);
    this.shapes.count(shapeOf(word), times);
    tally(this.words, word.join(' '), times);
    for (const morpheme of morphemes(word)) tally(this.morphemes, morpheme.join(' '), times);
  }
}

/** The likeliest different words, by a beam search, and the word that each witness alone would give. */
export function candidatesFrom(sites: readonly SiteEvidence[], chances: readonly number[][]): Candidate[] {
  let beam = [{ choices: [] as number[], chance: 1 }];
  for (const own of chances) {
    const longer: typeof beam = [];
    for (const { choices, chance } of beam)
      own.forEach(
        (next, c) =>
          next > LEAST_CHANCE &&
          chance * next > beam[0]!.chance / 1000 &&
          longer.push({ choices: [...choices, c], chance: chance * next }),
      );
    beam = longer.sort((a, b) => b.chance - a.chance).slice(0, BEAM);
  }
  for (const k of sites[0]!.byWitness.keys()) {
    const choices = sites.map(({ byWitness }) => byWitness[k]!.indexOf(Math.max(...byWitness[k]!)));
    if (beam.every((other) => other.choices.some((c, i) => c !== choices[i])))
      beam.push({ choices, chance: choices.reduce((product, c, i) => product * chances[i]![c]!, 1) });
  }
  const found = new Map<string, Candidate>();
  for (const { choices, chance } of beam) {
    const sounds = trimBoundaries(
      choices
        .map((c, i) => sites[i]!.outcomes[c])
        .join(' ')
        .split(' ')
        .filter(Boolean),
    );
    const same = found.get(sounds.join(' '));
    if (same) same.chance += chance;
    else if (sounds.length) found.set(sounds.join(' '), { sounds, choices, chance });
  }
  return [...found.values()];
}

/** The `WORD_FEATURES` of each candidate in turn. */
export function wordFeatures(
  candidates: readonly Candidate[],
  sites: readonly SiteEvidence[],
  heard: readonly Heard[],
  known: KnownWords,
): number[] {
  const others = heard.map(({ reflex }) => reflex.cells.map(outcomeOf).filter(Boolean));
  const weighted = (values: number[]) => sum(values.map((value, k) => value * heard[k]!.weight));
  return candidates.flatMap(({ sounds, choices, chance }) => {
    const isKnown = Number(Boolean(known.words.get(sounds.join(' '))));
    const parts = morphemes(sounds);
    const distances = others.map((other) => levenshtein(sounds, other));
    return [
      Math.log(chance + 1e-9),
      Math.log(
        weighted(
          heard.map((_, k) =>
            sites.reduce((product, { byWitness }, i) => product * (byWitness[k]![choices[i]!]! + 0.02), 1),
          ),
        ),
      ),
      known.sounds.logChance(sounds) - known.sounds.logChance(sounds, 1),
      known.shapes.logChance(shapeOf(sounds)),
      sounds.length,
      isKnown,
      (isKnown * Math.min(sounds.length, 6)) / 3,
      parts.length > 1 ? mean(parts.map((part) => Number(Boolean(known.morphemes.get(part.join(' ')))))) : 0,
      Math.min(...distances),
      weighted(distances),
      weighted(others.map((other) => Math.abs(other.length - sounds.length))),
    ];
  });
}
