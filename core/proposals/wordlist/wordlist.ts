import { memoise, obtain, range, tally, Vocabulary } from '../../collections.ts';
import { soundClass } from '../../phonology/classes.ts';
import { bareSound, BOUNDARY, canonicalSound, isTone, isVowel } from '../../phonology/segments.ts';
import { rootChances } from './affixes.ts';

/** A word, or a morpheme, of a list. It has at least one sound. */
export interface Entry {
  language: string;
  concept: string;
  sounds: readonly string[];
}

/** Sounds past this many are not compared: they weigh next to nothing. */
export const LONGEST = 24;
/** Rarer sounds are known only by their class, so that a code fits in a byte. */
const MOST_SOUNDS = 200;
/** Endings wear away, so each sound counts this much less than the one before it. */
const DECAY = 0.9;
/** What follows a marked boundary is more often a suffix than a root. */
const AFTER_BOUNDARY = 0.6;

export interface Coded {
  /** Its place among the words of its concept. */
  place: number;
  sounds: Uint8Array;
  /** How much each sound counts. */
  weights: number[];
}

/** One language's words, coded by its own inventory, in which consonants keep their diacritics. Code 0 is a gap. */
export interface Variety {
  /** The list's code for each of this variety's. */
  inventory: number[];
  /** Each sound's share of the variety's sounds. */
  share: Float64Array;
  /** Its words for each concept. */
  words: (Coded[] | undefined)[];
}

/** A word list in numbers. It is plain data, so it can be sent to another process. */
export interface Wordlist {
  /** Without diacritics. */
  sounds: string[];
  varieties: Variety[];
  /** The words of each concept. */
  concepts: { entry: number; variety: number; length: number; tones: number }[][];
  /** Where each concept's pairs start in a list of all pairs, and where the last one's end. */
  pairStarts: number[];
}

/** The number of a pair among the pairs of its concept. */
export const pairAt = (i: number, j: number): number => (i > j ? (i * (i - 1)) / 2 + j : (j * (j - 1)) / 2 + i);

interface Sound {
  bare: string;
  full: string;
  tone: boolean;
}

/** Transcribers differ on diphthongs and nasal vowels, so these are taken apart. */
const soundsOf = memoise((segment: string): Sound[] => {
  const bare = bareSound(segment).toLowerCase();
  if (!isVowel(bare)) return [{ bare, full: canonicalSound(segment), tone: isTone(segment) }];
  const nasal = bare.length === 1 && segment.normalize('NFD').includes('\u0303');
  return [...bare, ...(nasal ? 'n' : '')].map((part) => ({ bare: part, full: part, tone: false }));
});

/** A word's sounds with doubled ones made single, and the places where its marked morphemes begin. */
function read(segments: readonly string[]): { sounds: Sound[]; boundaries: number[] } {
  const sounds: Sound[] = [];
  const boundaries = [];
  for (const segment of segments)
    if (segment === BOUNDARY) boundaries.push(sounds.length);
    else
      for (const sound of soundsOf(segment))
        if (sound.bare !== sounds.at(-1)?.bare && sounds.length < LONGEST) sounds.push(sound);
  return { sounds, boundaries };
}

function weightsOf({ sounds, boundaries }: ReturnType<typeof read>, rootChance: number[]): number[] {
  let weight = 1;
  return rootChance.map((chance, i) => {
    // In a tone language each syllable is a morpheme, and the last matters as much as the first.
    if (i && sounds[i - 1]!.tone) weight = 1;
    else if (i > 2 && boundaries.includes(i)) weight *= AFTER_BOUNDARY;
    const own = weight * chance;
    weight *= DECAY ** chance;
    return own;
  });
}

function encodeVariety(
  words: ReturnType<typeof read>[],
  places: { concept: number; place: number }[],
  codes: Map<string, number>,
): Variety {
  const inventory = [0];
  const own = new Map<string, number>();
  const codeOf = ({ bare, full }: Sound) =>
    obtain(own, full, () => {
      const code = codes.get(bare)!;
      if (inventory.length < 255) return inventory.push(code) - 1;
      return Math.max(1, inventory.indexOf(code));
    });
  const coded = words.map(({ sounds }) => new Uint8Array(sounds.map(codeOf)));
  const share = new Float64Array(inventory.length);
  let total = 0;
  for (const word of coded) {
    for (const sound of word) share[sound]!++;
    total += word.length;
  }
  // A short list would make its few sounds seem common.
  for (let sound = 1; sound < share.length; sound++)
    share[sound] = (share[sound]! + 1) / (total + Math.max(30, share.length));
  const chances = rootChances(coded, share);
  const variety: Variety = { inventory, share, words: [] };
  places.forEach(({ concept, place }, i) =>
    (variety.words[concept] ??= []).push({ place, sounds: coded[i]!, weights: weightsOf(words[i]!, chances[i]!) }),
  );
  return variety;
}

export function encodeWordlist(entries: readonly Entry[]): Wordlist {
  const words = entries.map(({ sounds }) => read(sounds));
  const counts = new Map<string, number>();
  for (const { sounds } of words) for (const { bare } of sounds) tally(counts, bare);
  const sounds = new Vocabulary();
  sounds.id('');
  const standIns = new Map<string, string>();
  const codes = new Map(
    [...counts]
      .sort((a, b) => b[1] - a[1])
      .map(([sound], rank) => {
        const standIn = obtain(standIns, soundClass(sound), () => sound);
        return [sound, sounds.id(rank < MOST_SOUNDS ? sound : standIn)];
      }),
  );

  const languages = new Vocabulary();
  const concepts = [...Map.groupBy(range(entries.length), (entry) => entries[entry]!.concept).values()].map((members) =>
    members.map((entry) => ({
      entry,
      variety: languages.id(entries[entry]!.language),
      length: words[entry]!.sounds.length,
      tones: words[entry]!.sounds.filter(({ tone }) => tone).length,
    })),
  );
  const placed = concepts.flatMap((members, concept) =>
    members.map(({ entry, variety }, place) => ({ entry, variety, concept, place })),
  );
  const varieties = [...Map.groupBy(placed, ({ variety }) => variety).values()].map((own) =>
    encodeVariety(
      own.map(({ entry }) => words[entry]!),
      own,
      codes,
    ),
  );
  const pairStarts = [0];
  for (const { length } of concepts) pairStarts.push(pairStarts.at(-1)! + (length * (length - 1)) / 2);
  return { sounds: sounds.items, varieties, concepts, pairStarts };
}
