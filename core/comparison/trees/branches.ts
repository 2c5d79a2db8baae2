// The sets that speak for and against a group of languages.
import { append } from '../../collections.ts';
import type { CodedVocabulary, CodedWord } from './shared.ts';

export interface SetInGroup {
  set: string;
  words: CodedWord[];
  /** The languages of the group, and the others, that have the set, and those that have another word for its concepts. */
  inside: { have: number; lack: number };
  outside: { have: number; lack: number };
}

/**
 * A set supports a group if most of the group has it and no other language does. It contradicts the group if on both
 * sides some have it and some lack it, which no single gain or loss explains. The clearest come first.
 */
export function setsOnGroup(
  vocabulary: CodedVocabulary,
  group: ReadonlySet<string>,
): Record<'supporting' | 'contradicting', SetInGroup[]> {
  const wordsOf = new Map<string, CodedWord[]>();
  for (const word of [...vocabulary.concepts.values()].flat()) for (const set of word.sets) append(wordsOf, set, word);
  const all = [...wordsOf].map(([set, words]): SetInGroup => {
    const having = new Set(words.map(({ language }) => language));
    const concepts = [...new Set(words.map(({ concept }) => concept))];
    const attested = vocabulary.bySets
      ? vocabulary.languages
      : [...new Set(concepts.flatMap((concept) => vocabulary.concepts.get(concept)!.map(({ language }) => language)))];
    const side = (isInside: boolean) => {
      const own = attested.filter((language) => group.has(language) === isInside);
      const have = own.filter((language) => having.has(language)).length;
      return { have, lack: own.length - have };
    };
    return { set, words, inside: side(true), outside: side(false) };
  });
  const conflict = ({ inside, outside }: SetInGroup) => Math.min(inside.have, inside.lack, outside.have, outside.lack);
  return {
    supporting: all
      .filter(
        ({ inside, outside }) =>
          !outside.have && outside.lack && inside.have > Math.max(inside.lack, Math.min(1, group.size - 1)),
      )
      .sort((a, b) => b.inside.have - a.inside.have || b.outside.lack - a.outside.lack),
    contradicting: all.filter(conflict).sort((a, b) => conflict(b) - conflict(a)),
  };
}
