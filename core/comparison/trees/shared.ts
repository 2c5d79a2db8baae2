// How much of their vocabulary languages share, and the distances that follow.
import { append, unique, Vocabulary } from '../../collections.ts';
import { sum } from '../../stats/basic.ts';
import type { ComparedLexicon } from '../lexicon.ts';

/** A word with the sets that it, or its morphemes, are in. */
export interface CodedWord {
  id: string;
  language: string;
  concept: string;
  sets: string[];
  /** Whether its sets are those of its morphemes. */
  isPartial: boolean;
  /** The words that it was judged unrelated to. */
  unrelated?: string[] | undefined;
}

/** The words that are in a set. A word that is coded as a whole is not also taken by its morphemes. */
export function codedWords({
  words,
  members,
  rejected,
}: Pick<ComparedLexicon, 'words' | 'members' | 'rejected'>): CodedWord[] {
  const unrelated = new Map<string, string[]>();
  for (const { a, b } of rejected)
    for (const [own, other] of [
      [a, b],
      [b, a],
    ] as const)
      append(unrelated, own, other);
  return [...Map.groupBy(members, ({ word }) => word)].flatMap(([id, own]) => {
    const [word, whole] = [words.get(id), own.filter(({ morpheme }) => !morpheme)];
    const sets = unique((whole.length ? whole : own).map(({ cognateSet }) => cognateSet));
    return word
      ? {
          id,
          language: word.language,
          concept: word.concept,
          sets,
          isPartial: !whole.length,
          unrelated: unrelated.get(id),
        }
      : [];
  });
}

/** Two whole words are cognate or not. Words coded by morpheme are so by the share of their morphemes' sets in common. */
export function cognacyOf(a: CodedWord, b: CodedWord): number {
  if (a.unrelated?.includes(b.id)) return 0;
  const common = a.sets.filter((set) => b.sets.includes(set)).length;
  const size = (own: typeof a) => (own.isPartial ? own.sets.length : Math.max(1, common));
  return (2 * common) / (size(a) + size(b));
}

/** One concept: the state of each language, 0 if it has no coded word, and the cognacy of every two states. */
interface Character {
  states: Int32Array;
  size: number;
  cognacy: Float64Array;
}

function characterOf(words: readonly CodedWord[], places: ReadonlyMap<string, number>): Character {
  const [states, names, kinds] = [new Int32Array(places.size), new Vocabulary(), [[]] as CodedWord[][]];
  names.id('');
  for (const [language, own] of Map.groupBy(words, (word) => word.language)) {
    const state = names.id(
      own
        .map(({ id, sets, isPartial, unrelated }) => `${isPartial} ${unrelated ? id : ''} ${sets.toSorted().join()}`)
        .sort()
        .join(';'),
    );
    states[places.get(language)!] = state;
    kinds[state] = own;
  }
  // Of synonyms, the two that are most alike count.
  const cognacy = kinds.flatMap((a) =>
    kinds.map((b) => Math.max(0, ...a.flatMap((x) => b.map((y) => cognacyOf(x, y))))),
  );
  return { states, size: kinds.length, cognacy: Float64Array.from(cognacy) };
}

/** Square tables, a row after a row. */
export interface Shared {
  /** The concepts for which both languages have a coded word, and those of them for which the words are cognate. */
  compared: Float64Array;
  cognate: Float64Array;
}

/** The length of the shortest lists in use for lexicostatistics (Holman et al. 2008). */
const FEWEST_CONCEPTS = 40;

/** Whether most words have no concept, and the others make no word list. */
export function goesBySets(words: readonly CodedWord[]): boolean {
  const listed = words.filter(({ concept }) => concept);
  const coded = new Set(listed.flatMap(({ concept, sets }) => (sets.length ? concept : [])));
  return listed.length * 2 < words.length && coded.size < FEWEST_CONCEPTS;
}

export class CodedVocabulary {
  readonly languages: string[];
  /** Whether sets stand in for concepts, because most words have none. Then two languages are compared on the sets of either. */
  readonly bySets: boolean;
  readonly #characters: Character[];
  /** The words of each concept. */
  readonly concepts = new Map<string, CodedWord[]>();

  constructor(languages: string[], all: readonly CodedWord[]) {
    const places = new Map(languages.map((language, i) => [language, i]));
    const words = all.filter(({ language, sets }) => places.has(language) && sets.length);
    this.languages = languages;
    this.bySets = goesBySets(all);
    for (const word of words)
      if (this.bySets) for (const set of word.sets) append(this.concepts, set, { ...word, sets: [set] });
      else if (word.concept) append(this.concepts, word.concept, word);
    // The order of the concepts decides what a seed draws, so it must not depend on that of the words.
    this.#characters = [...this.concepts.keys()]
      .sort()
      .map((concept) => characterOf(this.concepts.get(concept)!, places));
  }

  /** `weights` say how often each concept counts. */
  shared(weights?: ArrayLike<number>): Shared {
    const n = this.languages.length;
    const [cognate, bothLack] = [new Float64Array(n * n), new Float64Array(n * n)];
    this.#characters.forEach(({ states, size, cognacy }, c) => {
      const weight = weights?.[c] ?? 1;
      const lacking: number[] = [];
      for (let i = 0; weight && i < n; i++) {
        const row = states[i]! * size;
        if (row) for (let j = 0, at = i * n; j <= i; j++) cognate[at + j]! += weight * cognacy[row + states[j]!]!;
        else for (let k = lacking.push(i); k--;) bothLack[i * n + lacking[k]!]! += weight;
      }
    });
    const total = weights ? sum(Array.from(weights)) : this.#characters.length;
    const compared = new Float64Array(n * n);
    for (let i = 0; i < n; i++)
      for (let j = 0; j <= i; j++) {
        const [neither, lacks] = [bothLack[i * n + j]!, bothLack[i * n + i]! + bothLack[j * n + j]!];
        compared[i * n + j] = compared[j * n + i] = this.bySets ? total - neither : total - lacks + neither;
        cognate[j * n + i] = cognate[i * n + j]!;
      }
    return { compared, cognate };
  }
}

/**
 * One less the share of cognates. Two languages with no concept in common are taken to be as far apart as the third
 * language nearest to both is from the further of them (De Soete 1984).
 */
export function distancesOf({ compared, cognate }: Shared): Float64Array {
  const n = Math.sqrt(compared.length);
  const known = cognate.map((value, at) => (at % (n + 1) ? 1 - value / compared[at]! : 0));
  return known.map((distance, at) => {
    if (!Number.isNaN(distance)) return distance;
    const [first, second] = [at - (at % n), (at % n) * n];
    let least = 1;
    for (let k = 0; k < n; k++)
      if (Math.max(known[first + k]!, known[second + k]!) < least)
        least = Math.max(known[first + k]!, known[second + k]!);
    return least;
  });
}
