import type { Orthography } from '../phonology/orthography.ts';
import type { CognateSet, Word } from './records.ts';

/** The word that stands for a set: the first of its words to be entered, with its concept or else its gloss. */
export interface FirstWord {
  form: string;
  meaning: string;
}

/** What a set is called: its etymon, its name or number, or else its meaning and a word, as in "night: notte". */
export function setLabel(
  set: Partial<Pick<CognateSet, 'name' | 'etymon' | 'gloss'>> | undefined,
  word: FirstWord | undefined,
): string {
  return (
    set?.etymon || set?.name || [set?.gloss || word?.meaning, word?.form].filter(Boolean).join(': ') || 'empty set'
  );
}

/** Where a set's first word is in it by one morpheme, that morpheme stands for the set, with its gloss if it has one. */
export const asMorpheme = (whole: FirstWord, word: Word, morpheme: number, orthography: Orthography): FirstWord => ({
  form: orthography.morphemes(word)[morpheme - 1]?.join('') ?? whole.form,
  meaning: word.morphemeGlosses[morpheme - 1] || whole.meaning,
});
