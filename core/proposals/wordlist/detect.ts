import { range } from '../../collections.ts';
import { UserError } from '../../errors.ts';
import { ConceptPairs, type DetectionModel } from './chances.ts';
import { cluster } from './cluster.ts';
import { scoreWordlist, type PairScores } from './scoring.ts';
import { encodeWordlist, pairAt, type Entry, type Wordlist } from './wordlist.ts';

/** About 600 varieties of 200 concepts, or more of fewer. */
const MOST_PAIRS = 50_000_000;
const MOST_WORDS_A_CONCEPT = 4000;

export function checkSize({ pairStarts, concepts }: Wordlist): void {
  if (pairStarts.at(-1)! > MOST_PAIRS || concepts.some(({ length }) => length > MOST_WORDS_A_CONCEPT))
    throw new UserError(
      `This list is too large to search at once (over ${MOST_PAIRS / 1e6} million pairs of words, or ${MOST_WORDS_A_CONCEPT} words for one concept). Choose some of its languages.`,
    );
}

/** What is decided already, by entry. */
export interface Decisions {
  /** Entries with the same set are cognate and those with different ones are not. */
  setOf: (entry: number) => string | undefined;
  /** A verdict on two entries, which overrules their sets. */
  verdict: (a: number, b: number) => boolean | undefined;
}

/** For each pair of a list: 1 if it is decided to be cognate, −1 if not to be, and 0 if it is open. */
export function knownPairs(list: Wordlist, { setOf, verdict }: Decisions): Int8Array {
  const known = new Int8Array(list.pairStarts.at(-1)!);
  let at = 0;
  for (const words of list.concepts) {
    const sets = words.map(({ entry }) => setOf(entry));
    for (let i = 0; i < words.length; i++)
      for (let j = 0; j < i; j++, at++) {
        const related =
          verdict(words[i]!.entry, words[j]!.entry) ?? (sets[i] && sets[j] ? sets[i] === sets[j] : undefined);
        if (related !== undefined) known[at] = related ? 1 : -1;
      }
  }
  return known;
}

export interface Group {
  entries: number[];
  /** The mean chance that its least certain open word is cognate with the rest; for a lone word, that it has no kin. */
  confidence: number;
  /** The highest such chance of a word outside it. */
  outside: number;
}

/** The mean chance that a word is cognate with some others. */
export function meanChance(chances: Float32Array, size: number, word: number, others: readonly number[]): number {
  let [total, count] = [0, 0];
  for (const other of others)
    if (other !== word) {
      total += chances[word * size + other]!;
      count++;
    }
  return count && total / count;
}

interface GroupOptions {
  known?: Int8Array | undefined;
  setOf?: Decisions['setOf'] | undefined;
  model?: DetectionModel;
}

/** The cognate sets among one concept's words. Decided sets are neither split nor joined. */
export function groupConcept(
  list: Wordlist,
  scores: PairScores,
  concept: number,
  { known, setOf, model }: GroupOptions = {},
): Group[] {
  const words = list.concepts[concept]!;
  const size = words.length;
  const chances = new ConceptPairs(list, scores, concept).chances(model);
  const apart: [number, number][] = [];
  for (let i = 0; known && i < size; i++)
    for (let j = 0; j < i; j++) {
      const decided = known[list.pairStarts[concept]! + pairAt(i, j)]!;
      if (decided) chances[i * size + j] = chances[j * size + i] = Math.max(0, decided);
      if (decided < 0) apart.push([i, j]);
    }
  const sets = words.map(({ entry }) => setOf?.(entry));
  const given = Map.groupBy(
    range(size).filter((i) => sets[i]),
    (i) => sets[i],
  );
  const groups = cluster(size, chances, [...given.values()], apart);
  return groups.map((group) => {
    const fit = (i: number, others: number[]) => meanChance(chances, size, i, others);
    const rest = groups.filter((other) => other !== group);
    const pulls = group.length > 1 ? rest.flat().map((i) => fit(i, group)) : rest.map((other) => fit(group[0]!, other));
    const outside = Math.max(0, ...pulls);
    const weakest = Math.min(1, ...group.filter((i) => !sets[i]).map((i) => fit(i, group)));
    return {
      entries: group.map((i) => words[i]!.entry),
      confidence: group.length > 1 ? weakest : 1 - outside,
      outside,
    };
  });
}

/** The cognate sets of a whole list, or of one concept in the light of the whole list. */
export function detectCognates(entries: readonly Entry[], concept?: string): Group[] {
  const list = encodeWordlist(entries);
  checkSize(list);
  const scores = scoreWordlist(list);
  return list.concepts.flatMap(([first], n) =>
    concept === undefined || entries[first!.entry]!.concept === concept ? groupConcept(list, scores, n) : [],
  );
}
