// Finds the words of two languages that a reader or listener would take for one another.
import { append, range, unique } from '../collections.ts';
import type { Both } from '../meaning/both.ts';
import { haveSamePos, overlap } from '../meaning/gloss-dictionary.ts';
import { soundClass, soundType } from '../phonology/classes.ts';
import { sum } from '../stats/basic.ts';
import { similarity } from '../text/levenshtein.ts';
import { matchKey } from '../text/normalise.ts';
import { likenesses, type WordForm } from './correspondences.ts';
import { typesIn, type ParallelCorpus } from './lemmatised-text.ts';
import type { Lemma } from './vocabulary.ts';

export type Candidate = Lemma & WordForm;

export interface LookAlike<T> {
  words: Both<T>;
  /** From 0 to 1: how readily one word would be taken for the other. */
  likeness: number;
  areTranslations: boolean;
}

/** Letters that orthographies use for the same sounds. */
const VARIANTS: Record<string, string> = { c: 'k', q: 'k', w: 'v', y: 'i', j: 'i', z: 's', x: 's', h: '' };

/** A spelling without the habits of its orthography. */
const outlineOf = (letters: string) =>
  letters.replace(/[cqwyjzxh]/g, (letter) => VARIANTS[letter]!).replace(/(.)\1/g, '$1');

/** Pairs of neighbouring letters, and triples of classes of sounds, in which all vowels are one. */
function gramsOf({ letters, sounds }: WordForm): string[] {
  const classes = sounds.map((sound) => (soundType(sound) === 'vowel' ? 'V' : soundClass(sound))).join('');
  const of = (text: string, size: number) => range(text.length - size + 1).map((i) => text.slice(i, i + size));
  return unique([...of(`^${outlineOf(letters)}$`, 2), ...of(`<${classes.replace(/(.)\1+/g, '$1')}>`, 3)]);
}

/** The words that share most of a word's n-grams, and at least this part, are compared with it by edit distance. */
const LEAST_DICE = 0.34;
const COMPARED = 8;
const KEPT = 3;
const LEAST_SIMILARITY = 0.55;

/** Each word of the first language with the few of the second that are nearest to it. */
function nearestPairs<T extends WordForm>(first: T[], second: T[]): Both<T>[] {
  const lists = new Map<string, number[]>();
  const sizes = Uint16Array.from(second, (word, i) => gramsOf(word).map((gram) => append(lists, gram, i)).length);
  const index = new Map([...lists].map(([gram, words]) => [gram, Uint32Array.from(words)]));
  const outlines = second.map(({ letters }) => outlineOf(letters));
  const shared = new Uint16Array(second.length);
  function sharingGrams(grams: string[]): number[] {
    const [needed, promising] = [Math.max(2, Math.floor(LEAST_DICE * 0.8 * grams.length)), [] as number[]];
    shared.fill(0);
    for (const words of grams.flatMap((gram) => index.get(gram) ?? []))
      for (let k = 0; k < words.length; k++) if (++shared[words[k]!]! === needed) promising.push(words[k]!);
    const dice = (i: number) => (2 * shared[i]!) / (grams.length + sizes[i]!);
    return promising
      .filter((i) => dice(i) >= LEAST_DICE)
      .sort((i, j) => dice(j) - dice(i))
      .slice(0, COMPARED);
  }
  return first.flatMap((a) => {
    const outline = outlineOf(a.letters);
    return sharingGrams(gramsOf(a))
      .map((i) => ({
        b: second[i]!,
        nearness:
          similarity(outline, outlines[i]!) +
          Math.max(similarity(a.letters, second[i]!.letters), similarity(a.sounds, second[i]!.sounds)),
      }))
      .filter(({ nearness }) => nearness >= 2 * LEAST_SIMILARITY)
      .sort((x, y) => y.nearness - x.nearness)
      .slice(0, KEPT)
      .map(({ b }): Both<T> => [a, b]);
  });
}

/** By the dictionary, or else by whether the rarer word mostly has the other in its aligned sentence. */
function areTranslations([a, b]: Both<Candidate>, parallels: ParallelCorpus[]): boolean {
  if (a.entry && b.entry) return haveSamePos(a.entry, b.entry) && overlap(a.entry.glosses, b.entry.glosses) >= 0.2;
  const counts = parallels.map((parallel) => {
    const keys = [a, b].map(({ spelling }, side) => matchKey(spelling, parallel.texts[side]!.text.tag)) as Both<string>;
    return parallel.bitext.overlap(...typesIn(parallel, keys));
  });
  return sum(counts.map(({ both }) => both)) > 0.4 * sum(counts.map(({ first, second }) => Math.min(first, second)));
}

const LEAST_LIKENESS = 0.18;
/** Words that are spelled the same get this much of the way to 1, however short they are. */
const IDENTICAL = 0.4;
/** Other words that have fewer letters in common than this often do so by chance. */
const TELLING_LETTERS = 5.5;

/** Words are recognised by their beginnings, so those that start with different consonants count this much. */
const OTHER_ONSET = 0.5;

const startAlike = (a: WordForm, b: WordForm) =>
  outlineOf(a.letters)[0] === outlineOf(b.letters)[0] ||
  [a, b].some(({ sounds }) => soundType(sounds[0] ?? '') !== 'consonant') ||
  soundClass(a.sounds[0]!) === soundClass(b.sounds[0]!);

/** How hard a pair is pushed back by a word's closer likeness: one that is its true cognate, and any other. */
const RIVALRY = { cognate: 1, other: 0.3 };

/** A word is taken for the one that is most like it, so a pair counts for less where either word has a closer rival. */
export function findLookAlikes<T extends Candidate>(
  first: T[],
  second: T[],
  parallels: ParallelCorpus[],
): LookAlike<T>[] {
  const pairs = nearestPairs(first, second);
  const translations = pairs.map((pair) => areTranslations(pair, parallels));
  const learned = likenesses(pairs, translations);
  const byWord = new Map<T, number[]>();
  pairs.forEach((words, i) => words.forEach((word) => append(byWord, word, i)));
  const lead = (word: T, i: number) =>
    Math.min(
      ...byWord
        .get(word)!
        .map((rival) => (learned[i]! / learned[rival]!) ** RIVALRY[translations[rival] ? 'cognate' : 'other']),
    );
  return pairs.flatMap(([a, b], i) => {
    const own = learned[i]! ** 0.6 * lead(a, i) * lead(b, i) * (startAlike(a, b) ? 1 : OTHER_ONSET);
    const common = similarity(a.letters, b.letters) * Math.max(a.letters.length, b.letters.length);
    const isIdentical = a.spelling.toLowerCase() === b.spelling.toLowerCase();
    const likeness = isIdentical ? own + IDENTICAL * (1 - own) : own * Math.min(1, common / TELLING_LETTERS);
    return likeness >= LEAST_LIKENESS ? { words: [a, b], likeness, areTranslations: translations[i]! } : [];
  });
}
