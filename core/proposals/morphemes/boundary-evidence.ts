// The evidence for a morpheme boundary at each place in a word.
import { obtain, range, tally } from '../../collections.ts';
import { boundariesOf } from '../../phonology/boundaries.ts';
import { soundClass, soundType } from '../../phonology/classes.ts';
import { BOUNDARY, morphemes, withoutBoundaries } from '../../phonology/segments.ts';
import { soundKey } from '../../phonology/sounds.ts';
import type { Features } from '../weights.ts';
import type { Entry } from '../wordlist/wordlist.ts';

/** Longer entries are phrases. */
const LONGEST = 40;
const EDGES = ['start', 'end'] as const;
type Edge = (typeof EDGES)[number];

/** After how many sounds each of a word's marked boundaries stands. */
export const markedBoundaries = (sounds: readonly string[]): number[] =>
  sounds.includes(BOUNDARY) ? boundariesOf(morphemes(sounds)) : [];

const partOf = <T>(sounds: readonly T[], edge: Edge, place: number) =>
  edge === 'start' ? sounds.slice(0, place) : sounds.slice(place);

interface Stretch {
  /** The different words that have it at this edge, and the different sounds that stand next to it there. */
  words: number;
  neighbours: Set<string>;
  /** The words in which a boundary is marked next to it. */
  marked: number;
}

/** The stretches that some words begin and end with. */
class Stretches {
  readonly words = new Set<string>();
  readonly #all = new Map<string, Stretch>();

  add(sounds: readonly string[], boundaries: readonly number[]): void {
    const isNew = !this.words.has(sounds.join(' '));
    this.words.add(sounds.join(' '));
    for (let place = 1; place < sounds.length; place++)
      for (const edge of EDGES) {
        const stretch = this.at(sounds, edge, place);
        stretch.words += Number(isNew);
        stretch.marked += Number(boundaries.includes(place));
        stretch.neighbours.add(sounds[edge === 'start' ? place : place - 1]!);
      }
  }

  at(sounds: readonly string[], edge: Edge, place: number): Stretch {
    return obtain(this.#all, `${edge} ${partOf(sounds, edge, place).join(' ')}`, () => ({
      words: 0,
      neighbours: new Set(),
      marked: 0,
    }));
  }

  isWord(sounds: readonly string[], edge: Edge, place: number): boolean {
    return this.words.has(partOf(sounds, edge, place).join(' '));
  }
}

/** The length of the longest stretch of two or more sounds that stands on both sides of a place. */
const repeatedAt = (sounds: readonly string[], place: number) =>
  range(Math.min(place, sounds.length - place, 5) + 1).findLast(
    (length) => length > 1 && sounds.slice(place - length, place).join() === sounds.slice(place, place + length).join(),
  ) ?? 0;

export interface BoundaryEvidence {
  entry: number;
  boundaries: number[];
  /** For a boundary after each of its sounds but the last. The word's own marked boundaries are no part of it. */
  places: () => Features[];
}

export function* boundaryEvidence(entries: readonly Entry[]): Generator<BoundaryEvidence> {
  const words = entries.flatMap(({ language, concept, sounds: marked }, entry) => {
    const sounds = withoutBoundaries(marked).map(soundKey);
    return sounds.length > LONGEST
      ? []
      : { entry, language, concept, sounds, classes: sounds.map(soundClass), boundaries: markedBoundaries(marked) };
  });
  const concepts = new Map<string, Stretches>();
  for (const { concept, classes, boundaries } of words)
    obtain(concepts, concept, () => new Stretches()).add(classes, boundaries);
  for (const own of Map.groupBy(words, ({ language }) => language).values()) {
    const language = new Stretches();
    const [counts, all] = [new Map<string, number>(), own.flatMap(({ sounds }) => sounds)];
    for (const { sounds, boundaries } of own) language.add(sounds, boundaries);
    for (const sound of all) tally(counts, sound);
    const expected = (part: readonly string[]) =>
      part.reduce((n, sound) => (n * counts.get(sound)!) / all.length, language.words.size);

    for (const { entry, sounds, classes, boundaries, concept: name } of own) {
      const [concept, types] = [concepts.get(name)!, sounds.map(soundType)];
      const featuresAt = (place: number): Features => {
        if (types.includes('tone'))
          return types[place - 1] === 'tone' ? { 'after a tone': 1 } : { 'within a toned syllable': 1 };
        const features: Features = {
          [`between ${types[place - 1]} and ${types[place]}`]: 1,
          reduplication: repeatedAt(sounds, place),
        };
        for (const edge of EDGES) {
          const part = partOf(sounds, edge, place);
          const length = Math.min(4, part.length - 1);
          const [inLanguage, inConcept] = [language.at(sounds, edge, place), concept.at(classes, edge, place)];
          const others = inLanguage.marked - Number(boundaries.includes(place));
          features[`${edge} is a word`] = length * Number(language.isWord(sounds, edge, place));
          features[`${edge} is a word for the concept elsewhere`] =
            length * Number(concept.isWord(classes, edge, place));
          features[`${edge} recurs`] = Math.max(0, Math.log(inLanguage.words / (2 + expected(part))));
          features[`${edge} is common`] = Math.sqrt((inLanguage.words - 1) / language.words.size) * 4;
          features[`${edge} has many neighbours`] = Math.log(inLanguage.neighbours.size);
          features[`${edge} has many neighbours in the concept`] = length && Math.log(inConcept.neighbours.size);
          features[`${edge} is marked in other words`] = Math.log1p(others);
          features[`${edge} has no vowel`] = Number(!partOf(types, edge, place).includes('vowel'));
          features[`${edge} length`] = Math.log(part.length);
        }
        return features;
      };
      yield { entry, boundaries, places: () => range(sounds.length - 1).map((n) => featuresAt(n + 1)) };
    }
  }
}
