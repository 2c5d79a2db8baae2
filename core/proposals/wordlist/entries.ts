import { byId, unorderedPairs } from '../../collections.ts';
import type { Tables, Word } from '../../lexicon/records.ts';
import { orthographies } from '../../phonology/orthography.ts';
import { withoutBoundaries } from '../../phonology/segments.ts';
import type { Decisions } from './detect.ts';
import type { Entry } from './wordlist.ts';

export const WORDLIST_TABLES = ['language', 'word', 'cognateSet', 'member', 'pair'] as const;
export type WordlistTables = Tables<(typeof WORDLIST_TABLES)[number]>;

export const UNCODED = { cognateSet: [], member: [], pair: [] };

export interface WordEntry extends Entry {
  word: Word;
  /** Counted from 1, or 0 for the whole word. */
  morpheme: number;
}

/** The words that have a concept and sounds or, for partial cognates, their morphemes. */
export function entriesOf(
  lexicon: Tables<'language' | 'word'>,
  partial = false,
): { entries: WordEntry[]; unreadable: number } {
  const orthographyOf = orthographies(lexicon.language);
  const entries: WordEntry[] = [];
  let unreadable = 0;
  for (const word of lexicon.word) {
    const { language, concept } = word;
    if (!concept) continue;
    const sounds = orthographyOf(language)[partial ? 'sounds' : 'rootSounds'](word);
    if (!withoutBoundaries(sounds).length) unreadable++;
    else if (partial)
      orthographyOf(language)
        .morphemes(word)
        .forEach((part, i) => entries.push({ language, concept, sounds: part, word, morpheme: i + 1 }));
    else entries.push({ language, concept, sounds, word, morpheme: 0 });
  }
  return { entries, unreadable };
}

export interface Coding {
  /** The set, where loans from a set are a set apart. */
  set: string;
  /** The set together with the loans from it. */
  family: string;
  /** Whether it is the whole word that is in the set. */
  isWholeWord: boolean;
}

/**
 * Each entry's set. A word coded by morpheme alone has all its morphemes' sets as one, and a word of one
 * morpheme may stand whole in a set of morphemes.
 */
export function codingOf(
  lexicon: Tables<'cognateSet' | 'member'>,
  entries: readonly WordEntry[],
): (Coding | undefined)[] {
  const sets = byId(lexicon.cognateSet);
  const members = Map.groupBy(
    lexicon.member.toSorted((a, b) => a.slot - b.slot),
    ({ word }) => word,
  );
  const ofMorphemes = new Set(lexicon.member.flatMap(({ cognateSet, morpheme }) => (morpheme ? cognateSet : [])));
  const compounds = new Set(entries.flatMap(({ word, morpheme }) => (morpheme > 1 ? word.id : [])));
  return entries.map(({ word, morpheme }) => {
    const all = members.get(word.id) ?? [];
    const own =
      all.find((member) => member.morpheme === morpheme) ??
      all.find((member) => !member.morpheme && !compounds.has(word.id) && ofMorphemes.has(member.cognateSet));
    const set =
      own?.cognateSet ??
      (morpheme
        ? ''
        : all
            .map(({ cognateSet }) => cognateSet)
            .sort()
            .join());
    return set ? { set, family: sets.get(set)?.loanOf || set, isWholeWord: !own?.morpheme } : undefined;
  });
}

/** What the project has decided, and that two morphemes of one word are not cognate with each other. */
export function decisionsOf(
  lexicon: Tables<'cognateSet' | 'member' | 'pair'>,
  entries: readonly WordEntry[],
): Decisions {
  const byWord = Map.groupBy(entries.keys(), (entry) => entries[entry]!.word.id);
  const wholeWord = (id: string) => byWord.get(id)?.find((entry) => !entries[entry]!.morpheme);
  const judged = lexicon.pair.flatMap(({ a, b, relation }): Decisions['verdicts'] => {
    const [x, y] = [wholeWord(a), wholeWord(b)];
    const isDecided = relation === 'related' || relation === 'unrelated';
    return isDecided && x !== undefined && y !== undefined ? [[x, y, relation === 'related']] : [];
  });
  return {
    sets: codingOf(lexicon, entries).map((coding) => coding?.family),
    verdicts: [...judged, ...withinWords(byWord.values())],
  };
}

/** Verdicts that keep the morphemes of each word apart. */
export const withinWords = (words: Iterable<number[]>): Decisions['verdicts'] =>
  [...words].flatMap((own) => [...unorderedPairs(own)].map(([a, b]): [number, number, boolean] => [a, b, false]));
