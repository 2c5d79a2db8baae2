import { obtain, range, tally, Vocabulary } from '../../collections.ts';
import { soundClass, soundScore } from '../../phonology/classes.ts';
import { markedRootChances, rootChances, sharesOf } from './affixes.ts';
import { read, type ComparedSound, type Reading } from './reading.ts';

/** A word, or a morpheme, of a list. It has at least one sound. */
export interface Entry {
  language: string;
  concept: string;
  sounds: readonly string[];
}

/** Rarer sounds are known only by their class, so that a code fits in a byte. */
const MOST_SOUNDS = 200;
/** Endings wear away, so each sound counts this much less than the one before it. */
const DECAY = 0.9;
/** What follows a marked boundary is more often a suffix than a root. */
const AFTER_BOUNDARY = 0.6;

export interface Coded {
  /** Its number among the list's entries, and among the words of its concept. */
  entry: number;
  place: number;
  variety: number;
  /** By its variety's codes, and by the list's. */
  sounds: Uint8Array;
  listSounds: Uint8Array;
  /** For each sound, the chance that it is part of the root, and how much it counts. */
  roots: number[];
  weights: number[];
  /** The score that it reaches with itself: by sound classes, and if all correspondences were perfectly regular. */
  likeness: number;
  information: number;
  tones: number;
}

/** One language's words, coded by its own inventory, in which consonants keep their diacritics. Code 0 is a gap. */
export interface Variety {
  /** The list's code for each of this variety's. */
  inventory: number[];
  isConsonant: boolean[];
  /** Each sound's share of the variety's sounds. */
  share: Float64Array;
  /** Its words for each concept. */
  words: (Coded[] | undefined)[];
}

/** A word list in numbers. */
export interface Wordlist {
  /** Without diacritics. */
  sounds: string[];
  varieties: Variety[];
  /** The words of each concept. */
  concepts: Coded[][];
}

function weightsOf({ sounds, boundaries }: Reading, roots: number[]): number[] {
  let weight = 1;
  return roots.map((chance, i) => {
    // In a tone language each syllable is a morpheme, and the last matters as much as the first.
    if (sounds[i - 1]?.type === 'tone') weight = 1;
    else if (i > 2 && boundaries.includes(i)) weight *= AFTER_BOUNDARY;
    const own = weight * chance;
    weight *= DECAY ** chance;
    return own;
  });
}

/** The list's sounds, the commonest first, and the code of each. */
function codeSounds(words: readonly Reading[]): { sounds: string[]; codes: Map<string, number> } {
  const counts = new Map<string, number>();
  for (const { sounds } of words) for (const { bare } of sounds) tally(counts, bare);
  const sounds = new Vocabulary();
  sounds.id('');
  const standIns = new Map<string, string>();
  const ranked = [...counts].sort((a, b) => b[1] - a[1]);
  const codes = ranked.map(([sound], rank): [string, number] => {
    const standIn = obtain(standIns, soundClass(sound), () => sound);
    return [sound, sounds.id(rank < MOST_SOUNDS ? sound : standIn)];
  });
  return { sounds: sounds.items, codes: new Map(codes) };
}

function codeVariety(words: readonly Reading[], codes: Map<string, number>) {
  const [inventory, isConsonant] = [[0], [false]];
  const own = new Map<string, number>();
  const codeOf = ({ bare, full, type }: ComparedSound) =>
    obtain(own, full, () => {
      const code = codes.get(bare)!;
      if (inventory.length === 255) return Math.max(1, inventory.indexOf(code));
      isConsonant.push(type === 'consonant');
      return inventory.push(code) - 1;
    });
  const coded = words.map(({ sounds }) => new Uint8Array(sounds.map(codeOf)));
  return { coded, inventory, isConsonant, share: sharesOf(coded) };
}

export function encodeWordlist(entries: readonly Entry[]): Wordlist {
  const words = entries.map(({ sounds }) => read(sounds));
  const { sounds, codes } = codeSounds(words);
  const listSounds = words.map((word) => new Uint8Array(word.sounds.map(({ bare }) => codes.get(bare)!)));
  // An affix shows among one variety's words, among those of the whole list, or by its marked boundary.
  const inList = rootChances(listSounds);
  const marked = markedRootChances(
    words,
    entries.map(({ concept }) => concept),
  );
  const conceptIds = new Vocabulary();
  const concepts: Coded[][] = [];
  for (const { concept } of entries) concepts[conceptIds.id(concept)] ??= [];
  const byLanguage = Map.groupBy(range(entries.length), (entry) => entries[entry]!.language);
  const varieties = [...byLanguage.values()].map((own, variety): Variety => {
    const { coded, ...inventory } = codeVariety(
      own.map((entry) => words[entry]!),
      codes,
    );
    const inVariety = rootChances(coded);
    const byConcept: Variety['words'] = [];
    own.forEach((entry, n) => {
      const [reading, concept] = [words[entry]!, conceptIds.id(entries[entry]!.concept)];
      const roots = inVariety[n]!.map((chance, i) => Math.min(chance, inList[entry]![i]!, marked[entry]![i] ?? 1));
      const weights = weightsOf(reading, roots);
      const word = {
        entry,
        place: concepts[concept]!.length,
        variety,
        sounds: coded[n]!,
        listSounds: listSounds[entry]!,
        roots,
        weights,
        likeness: reading.sounds.reduce((total, { bare }, i) => total + weights[i]! * soundScore(bare, bare), 0),
        information: weights.reduce(
          (total, weight, i) => total - weight * Math.log(inventory.share[coded[n]![i]!]!),
          0,
        ),
        tones: reading.sounds.filter(({ type }) => type === 'tone').length,
      };
      concepts[concept]!.push(word);
      (byConcept[concept] ??= []).push(word);
    });
    return { ...inventory, words: byConcept };
  });
  return { sounds, varieties, concepts };
}
