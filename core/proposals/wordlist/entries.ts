import { byId, pairKey } from '../../collections.ts';
import type { Tables, Word } from '../../lexicon/records.ts';
import { orthographies } from '../../phonology/orthography.ts';
import { withoutBoundaries } from '../../phonology/segments.ts';
import type { Decisions } from './detect.ts';
import type { Entry } from './wordlist.ts';

export const WORDLIST_TABLES = ['language', 'word', 'cognateSet', 'member', 'pair'] as const;
export type WordlistTables = Tables<(typeof WORDLIST_TABLES)[number]>;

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
}

/** Each entry's set. A word coded by morpheme alone has all its morphemes' sets as one. */
export function codingOf(
  lexicon: Tables<'cognateSet' | 'member'>,
  entries: readonly WordEntry[],
): (Coding | undefined)[] {
  const sets = byId(lexicon.cognateSet);
  const members = Map.groupBy(
    lexicon.member.toSorted((a, b) => a.slot - b.slot),
    ({ word }) => word,
  );
  return entries.map(({ word, morpheme }) => {
    const all = members.get(word.id) ?? [];
    const own = all.find((member) => member.morpheme === morpheme)?.cognateSet;
    const set =
      own ??
      (morpheme
        ? ''
        : all
            .map(({ cognateSet }) => cognateSet)
            .sort()
            .join());
    return set ? { set, family: sets.get(set)?.loanOf || set } : undefined;
  });
}

/** What the project has decided, and that two morphemes of one word are not cognate with each other. */
export function decisionsOf(
  lexicon: Tables<'cognateSet' | 'member' | 'pair'>,
  entries: readonly WordEntry[],
): Decisions {
  const coding = codingOf(lexicon, entries);
  const decided = lexicon.pair.filter(({ relation }) => relation === 'related' || relation === 'unrelated');
  const verdicts = new Map(decided.map(({ a, b, relation }) => [pairKey(a, b), relation === 'related']));
  const judged = new Set(decided.flatMap(({ a, b }) => [a, b]));
  const hasVerdicts = entries.map(({ word, morpheme }) => !morpheme && judged.has(word.id));
  return {
    setOf: (entry) => coding[entry]?.family,
    verdict(a, b) {
      if (entries[a]!.word === entries[b]!.word) return false;
      return hasVerdicts[a] && hasVerdicts[b]
        ? verdicts.get(pairKey(entries[a]!.word.id, entries[b]!.word.id))
        : undefined;
    },
  };
}
